import pygame
import pytest

from gofish_game.ui.paint.brush import Brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.tubes import tube
from gofish_game.ui.theme import INK, Theme


@pytest.mark.parametrize("scale", [0.55, 1, 2])
@pytest.mark.parametrize(("width", "colour"), [(4, "#f0c987"), (24, "#ffc93c")])
def test_a_tube_is_as_smooth_as_the_same_stroke_in_svg(launch, scale, width, colour):
    launch()
    brush = Brush(scale, Theme(), SurfaceCache(1 << 20))
    strung = brush.sheet(200, 100).surface
    tube(brush, strung, [((-70, -20), (71.3, 17.6), width, colour)], 4)
    strokes = "".join(
        f'<path d="M-70 -20L71.3 17.6" stroke="{paint}" stroke-width="{across}"/>'
        for paint, across in ((INK, width + 8), (colour, width))
    )
    found, wanted = (
        pygame.image.tobytes(each.premul_alpha(), "RGBA")
        for each in (strung, brush.shapes(strokes, 200, 100))
    )
    assert max(abs(a - b) for a, b in zip(found, wanted, strict=True)) < 255 * 0.4  # of a pixel, at any edge
