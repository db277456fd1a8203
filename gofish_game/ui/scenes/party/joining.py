"""Who joins: a player, a guest by their animal, a new player, or a computer by its level. One press picks."""

from collections.abc import Callable
from functools import partial

from gofish_game.match.party import Way
from gofish_game.match.players import Player
from gofish_game.match.seats import Seat
from gofish_game.opponents import LEVELS
from gofish_game.words import labels, screens
from gofish_game.words import party as words
from gofish_game.words.players import NEW_PLAYER

from ...art.animals import head
from ...art.basics import icon, side_by_side
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...theme import MINT
from ...widgets import alike, button, door
from ...world import rig
from ...world.light import Wake
from ...world.mooring import Mooring
from ..crew import Berth, fitting
from ..page import WIDTH, PagedPage
from ..players.newcomer import NewcomerScene
from .gathering import Gathering

_ACROSS = 6
_ROWS = (((640, 1.05),), ((430, 0.66), (716, 0.72)))  # for one row or two: each one's waterline and scale
_PAGER = 800
_DOOR = (240, 210)  # at the most


class JoiningScene(PagedPage):
    title = words.WHO_JOINS
    per_page = 2 * _ACROSS
    jetty_top = 846

    def __init__(self, context: Context, picked: Callable[[Seat], None], instead_of: Seat | None) -> None:
        super().__init__(context)
        gathering, self._picked = Gathering(context), picked
        self._people = gathering.candidates(instead_of)
        self._free_animals = gathering.free_animals(instead_of)
        together = gathering.way is Way.TOGETHER
        self._computers = [] if together else [gathering.computer(level, instead_of) for level in LEVELS]

    def count(self) -> int:
        return len(self._people) + 1  # the last place is for a new player

    def choices(self) -> list[Choice]:
        boats = [
            Choice(_id(seat), at.box(rig.OUTLINE), labels.seat_name(seat), partial(self._pick, seat))
            for seat, at in self._moorings()
        ]
        new = [door("new", box, NEW_PLAYER, "plus", self._welcome, MINT) for box in self._free_berth()]
        boxes = self.screen.column(886, 160, WIDTH + 200).across(len(LEVELS), 20)
        computers = [
            button(
                f"computer:{level}",
                box,
                labels.LEVELS[level],
                side_by_side(head(seat, 104), icon("computer", 48), gap=-26),
                partial(self._pick, seat),
                note=screens.LEVEL_NOTES[level],
            )
            for level, seat, box in zip(LEVELS, self._computers, boxes, strict=False)
        ]
        return [*boats, *new, *self.pager(self.screen.box.cx, _PAGER), *alike(computers)]

    def berths(self) -> list[Berth]:
        berths = [Berth(seat, at, name=labels.seat_name(seat), rod=False) for seat, at in self._moorings()]
        return [each.greeting() if _id(each.seat) == self.controller.focus else each for each in berths]

    def content(self) -> Picture:
        wakes = [Wake(box.w + 70, 70).at(box.cx, box.bottom - 6) for box in self._free_berth()]
        return wakes + self.page_number(self.screen.box.cx, _PAGER)

    def _moorings(self) -> list[tuple[Seat, Mooring]]:
        return list(zip(self._people[self.shown], self._places(), strict=False))

    def _free_berth(self) -> list[Box]:
        """Only the last page has one."""
        w, h = _DOOR
        spare = self._places()[len(self._people[self.shown]) :]
        return [Box.around(at.x, at.y - h / 2 + 10, min(w, 360 * at.scale), h) for at in spare]

    def _places(self) -> list[Mooring]:
        count = len(range(self.count())[self.shown])
        rows = [count] if count <= _ACROSS else [count - count // 2, count // 2]
        return [
            Mooring(column.cx, y, fitting(column.w, largest))
            for row, (y, largest) in zip(rows, _ROWS[len(rows) - 1], strict=True)
            for column in self.screen.column(0, 0, min(1860, 440 * row)).across(row)
        ]

    def _welcome(self) -> None:
        def made(player: Player) -> None:
            self.context.stack.pop()
            self._pick(player.seat())

        self.context.stack.push(NewcomerScene(self.context, made, self._free_animals))

    def _pick(self, seat: Seat) -> None:
        self.context.stack.dismiss(self)  # with no wave, so that the boat is seen to arrive
        self._picked(seat)


def _id(seat: Seat) -> str:
    return f"who:{seat.name}"
