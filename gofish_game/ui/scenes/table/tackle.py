"""A fishing line: dots along an arc."""

import math

from ...art.basics import Panel, sprite
from ...geometry import Box, Point
from ...paint.picture import Picture
from ...theme import WHITE

FLOAT = sprite("scenery/bobber", 68)
HOOK = sprite("scenery/hook", 104)

_DOT = Panel(15, 15, WHITE, 8, line=2.5)


def along(start: Point, end: Point, pond: Box, t: float) -> Point:
    """The line bows out over the water."""
    bow = 4 * t * (1 - t) * min(0.6, math.dist(start, end) / 1500)
    x, y = start.x + (end.x - start.x) * t, start.y + (end.y - start.y) * t
    return Point(
        x + (pond.cx - (start.x + end.x) / 2) * bow, y + (pond.cy - 90 - (start.y + end.y) / 2) * bow
    )


def line(start: Point, end: Point, pond: Box, paid_out: float = 1) -> Picture:
    count = max(3, round(math.dist(start, end) / 30))
    return [_DOT.at(*along(start, end, pond, place / count)) for place in range(math.ceil(count * paid_out))]
