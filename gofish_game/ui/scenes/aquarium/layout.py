"""Every room has one shape: air, a ledge, water and a floor. Each creature has its home in one of them."""

from collections.abc import Mapping
from enum import Enum, auto

from ...geometry import Box, Point, Screen

WATERLINE, LEDGE_TOP, FLOOR = 268, 232, 944  # the last two are where feet stand
LEDGE = (-560, -20)  # its ends, from the middle of the screen
KNOB_ROW, KNOB = 1018, 96

_WIDEST, _EDGE = 2200, 30
_DEEPEST = 760  # for a swimmer, which leaves the floor to those who walk
_SCORE = 330  # the width of the corner that the count takes
_TAB_STEP = 124
_ONE_ROW = 4  # swimmers


class Zone(Enum):
    AIR = auto()
    LEDGE = auto()
    SURFACE = auto()
    WATER = auto()
    FLOOR = auto()


def stage(screen: Screen) -> Box:
    return Box.around(*screen.box.centre, min(screen.width, _WIDEST) - 2 * _EDGE, screen.box.h)


def span(zone: Zone, screen: Screen) -> Box:
    """All that a creature of this zone may cover. One that stands or floats does so on its bottom."""
    wide, middle = stage(screen), screen.box.cx
    if zone is Zone.LEDGE:
        return Box(middle + LEDGE[0], 0, LEDGE[1] - LEDGE[0], LEDGE_TOP)
    if zone in (Zone.AIR, Zone.SURFACE):
        left, bottom = middle + LEDGE[1] + _EDGE, WATERLINE + (26 if zone is Zone.SURFACE else -14)
        return Box(left, 10, min(wide.right, screen.width - _SCORE) - left, bottom - 10)
    top, bottom = WATERLINE + 24, FLOOR if zone is Zone.FLOOR else _DEEPEST
    return Box(wide.x, top, wide.w, bottom - top)


def homes(zone: Zone, sizes: Mapping[str, Point], screen: Screen) -> dict[str, Point]:
    """The centre of each of a zone's creatures, given its width and height. Swimmers zigzag."""
    room, found = span(zone, screen), {}
    zigzag = zone is Zone.WATER and len(sizes) > _ONE_ROW
    step = room.w / (len(sizes) + zigzag)
    for place, (id, (_, h)) in enumerate(sizes.items()):
        if zone is Zone.WATER:
            y = room.cy + (1 if place % 2 else -1) * room.h / (4 if zigzag else 7)
        else:
            y = room.cy if zone is Zone.AIR else room.bottom - h / 2
        found[id] = Point(room.x + step * (place + (1 if zigzag else 0.5)), y)
    return found


def tab(screen: Screen, place: int, count: int) -> Box:
    return Box.around(screen.box.cx + (place - (count - 1) / 2) * _TAB_STEP, KNOB_ROW, KNOB, KNOB)


def score(screen: Screen) -> Box:
    return Box(screen.width - _SCORE, 20, _SCORE - 20, 100)
