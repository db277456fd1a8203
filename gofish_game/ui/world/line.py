"""A fishing line: a curve through the air, drawn as short strands, so that no frame draws a large sheet."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from ..art.basics import Sprite
from ..geometry import Point
from ..paint.brush import Brush
from ..paint.picture import Art, Item, art
from ..theme import INK, WHITE

FLOAT = Sprite(64, 64, "scenery/float")

_STRAND = 90  # about how long one is
_WIDTH = 3
_EDGE = "#3d7fa3"


@art
class Strand(Art):
    """A straight piece, from one corner of its box to the opposite one."""

    rising: bool

    quick = True

    def draw(self, brush: Brush) -> pygame.Surface:
        width = brush.px(_WIDTH)
        w, h, edge = self.w * brush.scale, self.h * brush.scale, 2 * width
        surface = pygame.Surface((round(w) + 2 * edge, round(h) + 2 * edge), pygame.SRCALPHA)
        ends = ((edge, edge + h * self.rising), (edge + w, edge + h * (not self.rising)))
        surface.fill(f"{_EDGE}00")  # so that the soft rim fades to its own colour, not to black
        pygame.draw.aaline(
            surface, brush.theme.colour(INK) if brush.theme.high_contrast else _EDGE, *ends, edge
        )
        pygame.draw.aaline(surface, WHITE, *ends, width)
        return surface


def arc(start: Point, end: Point, height: float, t: float) -> Point:
    """The way of a thrown thing. A line that sags has a height below nothing."""
    return Point(start.x + (end.x - start.x) * t, start.y + (end.y - start.y) * t - 4 * height * t * (1 - t))


@lru_cache(maxsize=4)
def line(start: Point, end: Point, sag: float) -> tuple[Item, ...]:
    count = max(4, round(math.dist(start, end) / _STRAND))
    points = [Point(*map(round, arc(start, end, -sag, step / count))) for step in range(count + 1)]
    return tuple(
        Strand(abs(b.x - a.x), abs(b.y - a.y), (b.x - a.x) * (b.y - a.y) < 0).at(
            (a.x + b.x) / 2, (a.y + b.y) / 2
        )
        for a, b in pairwise(points)
    )
