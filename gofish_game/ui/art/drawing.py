"""What can be told from a shipped drawing: where it lies, and its bare shape."""

import re
from functools import cache

import pygame

from ..geometry import Box
from ..paint.brush import source


@cache
def view_box(name: str) -> Box:
    found = re.search(r'viewBox="([^"]+)"', source(name))
    assert found, f"{name} has no view box"
    return Box(*map(float, found[1].split()))


def silhouette(surface: pygame.Surface, colour: str) -> pygame.Surface:
    """The colour may end in two digits of opacity."""
    flat = surface.copy()
    flat.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    flat.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return flat
