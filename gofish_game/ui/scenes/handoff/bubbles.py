"""What each seat did, in a bubble by its boat: whom it asked, for what and how that went, then its books."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gofish_game.engine import Booked
from gofish_game.match.past import Exchange
from gofish_game.match.seats import Seat

from ...art.animals import Mood, head
from ...art.basics import Panel, heading, icon
from ...art.bubbles import Bubble, spoken
from ...art.cards import PackArt
from ...art.faces import FaceArt, SuitSign
from ...art.outcomes import outcome
from ...geometry import Box, Point
from ...paint.picture import Item, Picture
from ...theme import CREAM, MIST
from ...world import rig
from .layout import Bank
from .recap import Deed

_ROW_HEIGHTS = range(112, 12, -2)  # the tallest that fits is taken
_PICTURE, _WORD = 1.1, 2.1  # how wide a set is, in heights of its row
_HEAD, _OUTCOME = 0.8, 0.8
_PAD, _GAP, _CAPTION = 10, 10, 44
_SMALLEST_OUTCOME = 30
_LOST = "#ffd5cc"


class Grid(NamedTuple):
    row: int
    cell: float
    columns: int  # at most


class Bubbles(NamedTuple):
    seats: Sequence[Seat]
    pack_art: PackArt
    next_up: int
    caption: str = ""

    def along(self, bank: Bank, deeds: Mapping[int, list[Deed]]) -> list[Picture]:
        """Each is level with its speaker, unless a longer one has pushed it along."""
        told = {seat: deeds[seat] for seat in bank.moorings if seat in deeds}
        room, grid = bank.room, self._grid([len(each) for each in told.values()], bank.room)
        sizes = [self._size(len(each), grid) for each in told.values()]
        top, bubbles = room.y, []
        for place, (seat, (w, h)) in enumerate(zip(told, sizes, strict=True)):
            mooring = bank.moorings[seat]
            face, below = mooring.point(*rig.FACE), sum(h + _GAP for _, h in sizes[place + 1 :])
            free = Box(room.x, top, room.w, room.bottom - below - top)
            box = Box.around(face.x, face.y + 20, w, h).kept_in(free)
            bubbles.append(self._bubble(told[seat], box, grid, face))
            top = box.bottom + _GAP
        return bubbles

    def under(self, speaker: Point, deeds: list[Deed], room: Box) -> Picture:
        grid = self._grid([len(deeds)], room)
        return self._bubble(deeds, Box.around(*room.centre, *self._size(len(deeds), grid)), grid, speaker)

    @property
    def _set_width(self) -> float:
        return _WORD if self.pack_art.wordy else _PICTURE

    def _grid(self, counts: list[int], room: Box) -> Grid:
        for row in _ROW_HEIGHTS:
            cell = row * (_HEAD + self._set_width + _OUTCOME)
            grid = Grid(row, cell, int((room.w - 2 * _PAD) / cell))
            if grid.columns and sum(self._size(count, grid)[1] + _GAP for count in counts) <= room.h + _GAP:
                break
        return grid

    def _size(self, count: int, grid: Grid) -> tuple[float, float]:
        rows = -(-count // grid.columns)
        h = rows * grid.row + 2 * _PAD + (_CAPTION if self.caption else 0)
        return round(-(-count // rows) * grid.cell + 2 * _PAD), h

    def _bubble(self, deeds: list[Deed], box: Box, grid: Grid, speaker: Point) -> Picture:
        picture, inside = [spoken(Bubble(box.w, box.h, " ", 24), box, speaker)], box.inset(_PAD)
        if self.caption:
            picture.append(heading(inside._replace(h=_CAPTION), self.caption, 32))
            inside = Box(inside.x, inside.y + _CAPTION, inside.w, inside.h - _CAPTION)
        columns = round(inside.w / grid.cell)
        for deed, cell in zip(deeds, inside.grid(columns, round(inside.h / grid.row)), strict=False):
            if isinstance(deed, Booked):
                picture += self._book(deed, cell)
            else:
                picture += self._ask(deed, cell, ruled=columns > 1)
        return picture

    def _ask(self, ask: Exchange, cell: Box, *, ruled: bool) -> Picture:
        h, lost = cell.h, bool(ask.caught) and ask.target == self.next_up
        picture = [_plate(cell, _LOST if lost else f"{MIST}88")] if lost or ruled else []
        asked = head(self.seats[ask.target], h * _HEAD, Mood.DROOP if lost else Mood.IDLE)
        wanted = FaceArt(h * self._set_width, h * 0.9, self.pack_art.emblem(ask.want[0]))
        sign = outcome(ask, max(_SMALLEST_OUTCOME, round(h * 0.52)))
        picture += [
            asked.at(cell.x + asked.w / 2 + h * 0.05, cell.cy),
            wanted.over(cell),
            sign.at(cell.right - max(h * _OUTCOME, sign.w) / 2 - h * 0.03, cell.cy),
        ]
        if suit := ask.want[1:]:
            pip = max(16, h * 0.3)
            picture.append(SuitSign(pip, pip, suit).at(cell.cx - wanted.w / 2 + pip / 3, cell.y + pip * 0.7))
        return picture

    def _book(self, book: Booked, cell: Box) -> Picture:
        h = cell.h
        laid = self.pack_art.book(book.rank, round(h * (self._set_width - 0.2)), round(h * 0.84))
        return [
            _plate(cell, CREAM),
            icon("book", h * 0.6).at(cell.x + h * _HEAD / 2 + h * 0.05, cell.cy),
            laid.over(cell),
            icon("tick", h * 0.52).at(cell.right - h * _OUTCOME / 2 - h * 0.03, cell.cy),
        ]


def _plate(cell: Box, fill: str) -> Item:
    return Panel(round(cell.w) - 4, cell.h - 3, fill, cell.h * 0.22, None).over(cell)
