"""Where the menu's boats float, and where its doors stand."""

from collections.abc import Sequence

from ...geometry import Box, Screen
from ...world.mooring import Mooring

DOOR_FOOT = 1016  # all the doors stand on this line, so Left and Right go through them
DOOR_TOP = 696  # of the tallest

_WIDEST = 1920  # on a wider screen, things keep together
_ROOMY = 1700
_DOOR, _NARROWEST, _LOWEST = 316, 206, 236
_DOOR_SHAPE = 0.86  # its height, to its width
_GAP, _EDGE = 28, 40
_OFF_CENTRE = 0.3  # the share of any spare jetty that is on the side of the boat


def stage(screen: Screen) -> Box:
    return Box.around(*screen.box.centre, min(screen.width, _WIDEST), screen.box.h)


def own_mooring(screen: Screen) -> Mooring:
    scale = 1.0 if screen.width > _ROOMY else 0.84
    return Mooring(stage(screen).x + 216 * scale, 1004, scale)


def duck_mooring(screen: Screen) -> Mooring:
    return Mooring(screen.box.cx - stage(screen).w * 0.27, 590, 0.76)


def bear_mooring(screen: Screen) -> Mooring:
    return Mooring(screen.box.cx + stage(screen).w * 0.31, 640, 0.94, -1)


def jetty_ends(screen: Screen, *, crowded: bool) -> tuple[float, float]:
    left = stage(screen).x + 20 if crowded else own_mooring(screen).point(190, 0).x
    return left, stage(screen).right - 76


def door_boxes(screen: Screen, sizes: Sequence[float]) -> list[Box]:
    """For doors of these relative sizes. They keep clear of the player's boat, if they can."""
    gaps = _GAP * (len(sizes) - 1)
    left, right = own_mooring(screen).point(226, 0).x, stage(screen).right - _EDGE
    if (right - left - gaps) / sum(sizes) < _NARROWEST:
        left = stage(screen).x + _EDGE
    unit = int(min(_DOOR, (right - left - gaps) / sum(sizes)))
    spare = right - left - gaps - unit * sum(sizes)
    x, boxes = left + spare * _OFF_CENTRE, []
    for size in sizes:
        h = round(min(max(_LOWEST, unit * _DOOR_SHAPE) * size, DOOR_FOOT - DOOR_TOP))
        boxes.append(Box(x, DOOR_FOOT - h, round(unit * size), h))
        x += unit * size + _GAP
    return boxes
