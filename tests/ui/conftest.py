from functools import lru_cache
from io import BytesIO

import pygame
import pytest

SMALL = 40_000  # pixels


@pytest.fixture(autouse=True, scope="session")
def each_svg_drawn_once():
    """Every launch draws the same things, and the same text at the same size gives the same pixels."""
    real = pygame.image.load_sized_svg
    small, large = (lru_cache(kept)(lambda svg, size: real(BytesIO(svg), size)) for kept in (4000, 60))

    def load(file, size):
        if not isinstance(file, BytesIO):
            return real(file, size)
        return (small if size[0] * size[1] < SMALL else large)(file.getvalue(), size).copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", load)
        yield
