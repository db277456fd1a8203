"""Who joins: a player, a guest by their animal, or a computer by its level. One press picks."""

from collections.abc import Callable
from functools import partial

from gofish_game.match.party import Way
from gofish_game.match.seats import Seat
from gofish_game.opponents import LEVELS
from gofish_game.words import labels, screens
from gofish_game.words import party as words

from ...art.animals import head
from ...art.basics import icon, side_by_side
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...widgets import alike, button
from ...world import rig
from ...world.mooring import Mooring
from ..crew import Berth, fitting
from ..page import WIDTH, PagedPage
from .gathering import Gathering

_ACROSS = 6
_ROWS = (((640, 1.05),), ((430, 0.66), (716, 0.72)))  # for one row or two: each one's waterline and scale
_PAGER = 800


class JoiningScene(PagedPage):
    title = words.WHO_JOINS
    per_page = 2 * _ACROSS
    jetty_top = 846

    def __init__(self, context: Context, picked: Callable[[Seat], None], instead_of: Seat | None) -> None:
        super().__init__(context)
        gathering, self._picked = Gathering(context), picked
        self._people = gathering.candidates(instead_of)
        together = gathering.way is Way.TOGETHER
        self._computers = [] if together else [gathering.computer(level, instead_of) for level in LEVELS]

    def count(self) -> int:
        return len(self._people)

    def choices(self) -> list[Choice]:
        boats = [
            Choice(_id(seat), at.box(rig.OUTLINE), labels.seat_name(seat), partial(self._pick, seat))
            for seat, at in self._moorings()
        ]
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
        return [*boats, *self.pager(self.screen.box.cx, _PAGER), *alike(computers)]

    def berths(self) -> list[Berth]:
        berths = [Berth(seat, at, name=labels.seat_name(seat), rod=False) for seat, at in self._moorings()]
        return [each.greeting() if _id(each.seat) == self.controller.focus else each for each in berths]

    def content(self) -> Picture:
        return self.page_number(self.screen.box.cx, _PAGER)

    def _moorings(self) -> list[tuple[Seat, Mooring]]:
        people = self._people[self.shown]
        half = -(-len(people) // 2)
        rows = [people] if len(people) <= _ACROSS else [people[:half], people[half:]]
        found = []
        for row, (y, largest) in zip(rows, _ROWS[len(rows) - 1], strict=True):
            columns: list[Box] = self.screen.column(0, 0, min(1860, 440 * len(row))).across(len(row) or 1)
            found += [
                (seat, Mooring(column.cx, y, fitting(column.w, largest)))
                for seat, column in zip(row, columns, strict=False)
            ]
        return found

    def _pick(self, seat: Seat) -> None:
        self.context.stack.dismiss(self)  # with no wave, so that the boat is seen to arrive
        self._picked(seat)


def _id(seat: Seat) -> str:
    return f"who:{seat.name}"
