"""Thick, outlined curves, made by stringing beads closely. A moving one is too slow to draw from SVG."""

import math
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import TypeAlias

import pygame

from ..theme import INK
from .brush import Brush

_FINE = 4  # places that a bead can take within a pixel, each way: on whole pixels a tube looks lumpy
_RIPPLE = 0.16  # pixels: how far a tube's edge may dip between two beads

# A straight part of a tube: its two ends, its width inside the outline, and its colour.
Length: TypeAlias = tuple[tuple[float, float], tuple[float, float], float, str]


def tube(brush: Brush, surface: pygame.Surface, lengths: Sequence[Length], outline: float) -> None:
    """Onto a clear surface, in units from its centre."""
    fine, ink, string = brush.scale * _FINE, brush.theme.colour(INK), []
    for (x0, y0), (x1, y1), width, colour in lengths:
        beads = _beads(width / 2 * fine, (width / 2 + outline) * fine, colour, ink)
        size = beads[0][0].width
        count = math.ceil(math.hypot(x1 - x0, y1 - y0) / math.sqrt(4 * width * _RIPPLE / brush.scale)) or 1
        left = x0 * fine + (surface.width - size) * _FINE / 2 + 0.5
        top = y0 * fine + (surface.height - size) * _FINE / 2 + 0.5
        across, down = (x1 - x0) * fine / count, (y1 - y0) * fine / count
        for step in range(count + 1):
            x, y = int(left + across * step), int(top + down * step)
            string.append((beads[x % _FINE][y % _FINE], (x // _FINE, y // _FINE)))
    surface.fblits(string, pygame.BLEND_RGBA_MAX)


@lru_cache(maxsize=96)
def _beads(inner: float, outer: float, colour: str, ink: str) -> list[list[pygame.Surface]]:
    """One for each place within a pixel. The radii are in those same fine steps."""
    # The lightest of the beads shows wherever they overlap, so in no channel may the colour be below the ink.
    fill = bytes(map(max, pygame.Color(ink), pygame.Color(colour)))[:3].hex()
    size = 2 * math.ceil(outer / _FINE) + 2
    side = size * _FINE
    at, sheet = f'cx="{side / 2 + _FINE}" cy="{side / 2 + _FINE}"', side + _FINE
    circles = f'<circle {at} r="{outer}" fill="{ink}"/><circle {at} r="{inner}" fill="#{fill}"/>'
    svg = BytesIO(f'<svg width="{sheet}" height="{sheet}">{circles}</svg>'.encode())
    large = pygame.image.load_sized_svg(svg, (sheet, sheet)).convert_alpha()
    large.fill(pygame.Color(ink)[:3], special_flags=pygame.BLEND_RGB_MAX)  # clear pixels are black
    shifts = range(_FINE, 0, -1)
    return [
        [pygame.transform.smoothscale(large.subsurface(x, y, side, side), (size, size)) for y in shifts]
        for x in shifts
    ]
