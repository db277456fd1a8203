import numpy as np
import pygame
import pytest

from gofish_game.ui.paint.brush import Brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.tubes import tube
from gofish_game.ui.theme import INK, Theme

START, END, OUTLINE = (-70, -20), (71.3, 17.6), 4
OUT = 0.4  # of a pixel, at most


def covered(surface, scale, radius):
    """How much of each pixel lies within so many units of the line."""
    start, along = np.multiply(START, scale), np.subtract(END, START) * scale
    pixels = np.dstack(np.indices(surface.size)) + 0.5 - np.divide(surface.size, 2) - start
    nearest = np.clip(pixels @ along / (along @ along), 0, 1)[..., None] * along
    return np.clip(radius * scale + 0.5 - np.linalg.norm(pixels - nearest, axis=2), 0, 1)


@pytest.mark.parametrize("scale", [0.55, 1, 2])
@pytest.mark.parametrize(("width", "colour"), [(4, "#f0c987"), (24, "#ffc93c")])
def test_both_edges_of_a_tube_are_true_to_its_line(launch, scale, width, colour):
    launch()
    brush = Brush(scale, Theme(), SurfaceCache(0))
    surface = brush.sheet(200, 100).surface
    tube(brush, surface, [(START, END, width, colour)], OUTLINE)
    solid, dark = pygame.surfarray.array_alpha(surface) / 255, pygame.Color(INK).r
    coloured = (
        solid * (pygame.surfarray.array_red(surface).astype(int) - dark) / (pygame.Color(colour).r - dark)
    )
    assert abs(solid - covered(surface, scale, width / 2 + OUTLINE)).max() < OUT
    assert abs(coloured - covered(surface, scale, width / 2)).max() < OUT
