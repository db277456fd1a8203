"""Thick, outlined curves, made by stringing beads closely. A moving one is too slow to draw from SVG."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import pygame

from ..theme import INK
from .brush import Brush
from .picture import Art, art

_FINE = 4  # places that a bead can take within a pixel, each way: on whole pixels a tube looks lumpy
_RIPPLE = 0.16  # pixels: how far a tube's edge may dip between two beads

# A straight part of a tube: its two ends, its width inside the outline, and its colour.
Length: TypeAlias = tuple[tuple[float, float], tuple[float, float], float, str]


@art
class Beads(Art):
    """One bead at each place within a pixel, in a grid."""

    colour: str
    outline: float

    def draw(self, brush: Brush) -> pygame.Surface:
        inner, outer = self.w / 2 * brush.scale, (self.w / 2 + self.outline) * brush.scale
        cell = 2 * math.ceil(outer) + 2
        # The lightest of the beads shows wherever they overlap, so the rim must be darker in every channel.
        rim = bytes(map(min, pygame.Color(brush.theme.colour(INK)), pygame.Color(self.colour)))[:3].hex()
        places = [cell // 2 + step * (cell + 1 / _FINE) for step in range(_FINE)]
        body = "".join(
            f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'
            for x in places
            for y in places
            for radius, fill in ((outer, f"#{rim}"), (inner, self.colour))
        )
        side = cell * _FINE
        return brush.svg(f'<svg width="{side}" height="{side}">{body}</svg>', *[side / brush.scale] * 2)


def tube(brush: Brush, surface: pygame.Surface, lengths: Sequence[Length], outline: float) -> None:
    """Onto a clear surface, in units from its centre."""
    fine, string = brush.scale * _FINE, []
    for (x0, y0), (x1, y1), width, colour in lengths:
        beads = _cut_out(brush.part(_beads(width, width, colour, outline)))
        size = beads[0][0].width
        count = math.ceil(math.hypot(x1 - x0, y1 - y0) / math.sqrt(4 * width * _RIPPLE / brush.scale)) or 1
        left = x0 * fine + (surface.width - size) * _FINE / 2 + 0.5
        top = y0 * fine + (surface.height - size) * _FINE / 2 + 0.5
        across, down = (x1 - x0) * fine / count, (y1 - y0) * fine / count
        for step in range(count + 1):
            x, y = int(left + across * step), int(top + down * step)
            string.append((beads[x % _FINE][y % _FINE], (x // _FINE, y // _FINE)))
    surface.fblits(string, pygame.BLEND_RGBA_MAX)


_beads = lru_cache(maxsize=96)(Beads)  # the very same art is found sooner than an equal one


@lru_cache(maxsize=96)
def _cut_out(grid: pygame.Surface) -> list[list[pygame.Surface]]:
    size = grid.width // _FINE
    edges = range(0, grid.width, size)
    return [[grid.subsurface(x, y, size, size) for y in edges] for x in edges]
