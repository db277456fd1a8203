"""Where any number of boats float, in rows, each as large as there is room for."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ...art.bubbles import plate
from ...geometry import Box, Screen
from ...paint.picture import Item
from ...theme import INK, PAPER, SUN, Theme
from ...world.mooring import Mooring
from ...world.waters import HORIZON

_WIDEST = 2200
_TOP, _FOOT = 170, 918  # of the hats in the back row, and the names in the front
_BOAT, _TALL = 370, 390  # the room that a sailor in a hat needs, in its own units
_NAME = 26  # how far a name reaches below the waterline
_LARGEST, _ROOMY = 1.3, 1.25  # a boat's scale, and its share of a row that has room to spare
_MOST_ROWS = 4


class Place(NamedTuple):
    box: Box
    mooring: Mooring


@lru_cache(maxsize=8)
def places(screen: Screen, count: int) -> tuple[Place, ...]:
    """From the back left. Even the back row is on the water."""
    width = screen.column(0, 0, _WIDEST).w

    def scale_of(rows: int) -> float:
        return min(_LARGEST, width / ceil(count / rows) / _BOAT, ((_FOOT - _TOP) / rows - _NAME) / _TALL)

    if not count:
        return ()
    rows = max(range(1, _MOST_ROWS + 1), key=scale_of)
    scale, columns = round(scale_of(rows), 2), ceil(count / rows)
    w, h = min(width / columns, _BOAT * scale * _ROOMY + _NAME), _TALL * scale + _NAME
    last = _FOOT - min(h / 4, _FOOT - _TOP - rows * h)
    first = max(last - (rows - 1) * h, HORIZON + 2 * _NAME)
    step = (last - first) / (rows - 1) if rows > 1 else h
    found = []
    for number in range(count):
        row, column = divmod(number, columns)
        x = screen.box.cx + (column - (min(columns, count - row * columns) - 1) / 2) * w
        foot = first + row * step
        found.append(
            Place(Box(x - w / 2, foot - step, w, step), Mooring(round(x), round(foot - _NAME), scale))
        )
    return tuple(found)


@lru_cache(maxsize=80)
def name_tag(name: str, place: Place, screen: Screen, theme: Theme, *, lit: bool) -> Item:
    """It keeps to its own place, unless it is `lit`."""
    widest = max(place.box.w, 2 * _BOAT) if lit else place.box.w - 6
    tag = plate(name, theme, widest, min(widest, 110), max(25, round(34 * place.mooring.scale)))
    box = Box.around(place.box.cx, place.mooring.y + 2, tag.w, tag.h).kept_in(screen.box)
    return replace(tag, fill=SUN if lit else PAPER, colour=INK).over(box)
