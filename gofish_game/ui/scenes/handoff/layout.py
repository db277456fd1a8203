"""Where the boats float at a handoff, and where there is room for what each has to tell."""

from typing import NamedTuple

from ...geometry import Box, Screen
from ...world import rig
from ...world.mooring import Mooring

_WIDE, _SPREAD = 1800, 0.8  # on a screen wider than this, the boats keep to this share of it
_MARGIN, _TAIL = 16, 46
_TITLE_TOP, _TITLE_HEIGHT, _CORNER = 6, 128, 124  # the corner is the pause button's
_TOP, _FOOT = 146, 828  # of the room between the title and the door
_JETTY = 0.54  # of the width
_LARGEST = 1.62  # the next player's scale, given room
_NAME = 254  # the widest that a far boat's name can be

# For one, two or three boats down one side: each one's waterline and scale, from the farthest.
_BANKS = (
    ((470, 0.8),),
    ((470, 0.66), (790, 0.74)),
    ((440, 0.56), (670, 0.6), (910, 0.64)),
)
_MIDDLE_SHARES = (0.36, 0.3, 0.27)  # of the width, kept for the next player


class Bank(NamedTuple):
    """One side of the water."""

    moorings: dict[int, Mooring]  # by seat, from the farthest
    room: Box  # for their bubbles
    beside: bool  # the room is beside the boats, and not below


class Layout(NamedTuple):
    title: Box
    middle: Mooring
    sign: Box  # under the boat in the middle
    banks: tuple[Bank, ...]
    footnote: Box  # on the jetty, and as wide as its far edge


def reveal_box(screen: Screen) -> Box:
    return Box.around(screen.box.cx, 928, 700, 176)


def lay_out(screen: Screen, players: int, seat: int, sign_height: float) -> Layout:
    """The others keep their order round the table, clockwise from the next player's left."""
    others = [(seat + step) % players for step in range(1, players)]
    left, right = others[: players // 2][::-1], others[players // 2 :]
    whole = Box.around(
        screen.box.cx,
        screen.box.cy,
        min(max(screen.width * _SPREAD, _WIDE), screen.width) - 2 * _MARGIN,
        screen.box.h,
    )
    middle = whole.w * _MIDDLE_SHARES[len(left) - 1]
    sign = Box(whole.cx - middle / 2, _FOOT - sign_height, middle, sign_height)
    scale = round(min(_LARGEST, middle / rig.OUTLINE.w, (sign.y - _TOP - 14) / rig.OUTLINE.h), 2)
    side = (whole.w - middle) / 2 - _MARGIN
    sides = ((left, whole.x, 1), (right, whole.right, -1))
    return Layout(
        Box(_CORNER, _TITLE_TOP, screen.width - 2 * _CORNER, _TITLE_HEIGHT),
        Mooring(whole.cx, min(sign.y - 20 - rig.OUTLINE.bottom * scale, 730), scale),
        sign,
        tuple(_bank(seats, edge, side, facing) for seats, edge, facing in sides if seats),
        Box.around(whole.cx, 1050, whole.w * _JETTY, 52),
    )


def _bank(seats: list[int], edge: float, w: float, facing: int) -> Bank:
    berths, beside = _BANKS[len(seats) - 1], len(seats) > 1
    boats = max(_NAME, rig.OUTLINE.w * berths[-1][1]) if beside else w
    x = edge + facing * boats / 2
    moorings = {seat: Mooring(x, *berth, facing) for seat, berth in zip(seats, berths, strict=True)}
    top = _TOP if beside else berths[0][0] + 20 + _TAIL
    across = w - boats if beside else w
    room = Box.around(edge + facing * (w - across / 2), (top + _FOOT) / 2, across, _FOOT - top)
    return Bank(moorings, room, beside)
