"""Where the boats float for the count and for the crown, each with room below for its log and its notes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...geometry import HEIGHT, Box, Screen
from ...world import rig
from ...world.jetty import jetty
from ...world.layers import Placed
from ...world.mooring import Mooring

AWARD, POINTS = 96, 34  # their heights, under a log

_TOP, _FLOOR, _MARGIN = 132, 848, 26  # the floor is clear of the largest door's focus
_NOTES = AWARD + POINTS
_CROWNED = 420  # how far up a crown goes, in the boat's units
_LOG, _LOWEST_LOG = 96, 70  # its height in the boat's units, and the least on screen
_NAME_HANGS = 30  # how far below the waterline a name on two lines may come
_WINNERS_SHARE, _PAWS = 1.7, 50  # of the width that another seat has; and the room that a cheer takes
_WIDEST_COLUMN, _ROOMY_COLUMN, _CROWDED_COLUMN, _NARROWEST_COLUMN = 440, 300, 258, 204
_LARGEST_EQUAL, _LARGEST_OTHER = 1.04, 0.86  # scales: when nobody has won, and beside a winner
_BEHIND, _FAR_BEHIND = 50, 200 + POINTS  # how much further off than the front a boat may float

_DOORS_FOOT, _DOOR_GAP = 1034, 30
_DOOR, _MAIN_DOOR = (232, 150), (300, 170)
_BOARD, _NARROWEST_BOARD, _BOARD_TOP = 530, 400, 882
_JETTY_REACH, _LONG_JETTY_REACH = 560, 760  # from the middle: under the doors, and under a board too


class Finish(NamedTuple):
    mooring: Mooring
    log: Box
    notes: Box


def berths(screen: Screen, order: Sequence[int], winners: Collection[int]) -> dict[int, Finish]:
    """The seats in one row, with any winners large in the middle. A crowded row zigzags."""
    others, middle = [seat for seat in order if seat not in winners], [s for s in order if s in winners]
    half, room = (len(others) + 1) // 2, screen.width - 2 * _MARGIN
    row: list[int | None] = [*others[:half], *middle, *others[half:]]
    share = min(_WINNERS_SHARE, (room / _NARROWEST_COLUMN - len(others)) / max(1, len(middle)))
    shares = len(others) + share * len(middle)
    if middle and len(others) % 2 and room / (shares + 1) >= _ROOMY_COLUMN:
        row, shares = [*row, None], shares + 1  # an empty place keeps the winners in the middle
    column = min(room / shares, _WIDEST_COLUMN)
    x, found = screen.box.cx - column * shares / 2, {}
    for place, seat in enumerate(row):
        won = seat in middle
        w = column * share if won else column
        if w >= _CROWDED_COLUMN:
            back = _BEHIND if middle and not won else 0
        elif middle and column * share >= _CROWDED_COLUMN:  # those next to the winners give way to them
            back = _FAR_BEHIND * ((half - place if place < half else place - half - len(middle) + 1) % 2)
        else:
            back = _FAR_BEHIND * ((place - half) % 2)
        if seat is not None:
            largest = (w - _PAWS) / rig.OUTLINE.w if won else _LARGEST_OTHER if middle else _LARGEST_EQUAL
            facing = -1 if x + w / 2 > screen.box.cx + 1 else 1
            found[seat] = _berth(Box(x, _TOP, w, _FLOOR - back - _TOP), largest, facing, won=won)
        x += w
    return found


def _berth(column: Box, largest: float, facing: int, *, won: bool) -> Finish:
    above = _CROWNED if won else -rig.OUTLINE.y
    tall = above + rig.OUTLINE.bottom + _LOG
    scale = round(min(largest, column.w / rig.OUTLINE.w, (column.h - _NOTES) / tall), 2)
    notes = Box(column.x, column.bottom - _NOTES, column.w, _NOTES)
    h = max(_LOWEST_LOG, round(_LOG * scale))
    log = Box(column.x + 8, notes.y - h, column.w - 16, h)
    return Finish(Mooring(column.cx, log.y - _NAME_HANGS, scale, facing), log, notes)


def doors(screen: Screen, count: int, *, board: bool) -> list[Box]:
    """The first is the largest, and the last, the way home, stands on its left. They move up for a board."""
    sizes = [_MAIN_DOOR, *[_DOOR] * (count - 1)]
    room = screen.width - 2 * _MARGIN - _DOOR_GAP * count - (_NARROWEST_BOARD if board else 0)
    squeeze = min(1, room / sum(w for w, _ in sizes))
    sizes = [(round(w * squeeze), h) for w, h in sizes]
    across = sum(w + _DOOR_GAP for w, _ in sizes) + (_BOARD if board else -_DOOR_GAP)
    x, boxes = max(_MARGIN, screen.box.cx - across / 2), {}
    for door in (count - 1, *range(count - 1)):
        w, h = sizes[door]
        boxes[door] = Box(x, _DOORS_FOOT - h, w, h)
        x += w + _DOOR_GAP
    return [boxes[door] for door in range(count)]


def planks(screen: Screen, *, board: bool) -> tuple[Placed, ...]:
    reach = _LONG_JETTY_REACH if board else _JETTY_REACH
    return jetty(screen, screen.box.cx - reach, screen.box.cx + reach)


def board(screen: Screen, count: int) -> Box:
    """The most room that a board may take, beside so many doors."""
    x = max(door.right for door in doors(screen, count, board=True)) + _DOOR_GAP
    return Box(x, _BOARD_TOP, min(_BOARD, screen.width - _MARGIN - x), HEIGHT - 6 - _BOARD_TOP)
