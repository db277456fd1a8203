"""Two ways to offer a choice: a small menu beside a button, and a page for when there are many."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gofish_game.words import NOTHING, Line, Text, labels

from ....art.basics import icon
from ....art.signboard import FRAME
from ....context import Context
from ....geometry import Box, Point
from ....input.choice import Choice, Offer
from ....paint.picture import Picture
from ....widgets import alike, button
from ...crew import Berth, onlookers
from ...page import TOP, WIDTH, PagedPage
from ...popup import Entry, Popup

_ACROSS, _DOWN, _ROW, _GAP = 4, 6, 100, 16
_ENTRY = 104  # of a menu, with its share of the frame


def open_menu(context: Context, entries: list[Entry], beside: Box) -> None:
    """Above it, or below where there is no room."""
    h = len(entries) * _ENTRY
    foot = beside.y if beside.y > h + TOP else beside.bottom + h
    context.stack.push(Popup(context, entries, Point(beside.cx, foot), quiet=False))


class Option(NamedTuple):
    value: str
    text: Text
    note: Text = ""


class PickingScene(PagedPage):
    """One of many. With a way to `hear` the choice it stays open, so that others can be tried."""

    per_page = _ACROSS * _DOWN

    def __init__(
        self,
        context: Context,
        title: Line,
        picture: str,
        options: Sequence[Option],
        chosen: str | None,
        pick: Callable[[str], None],
        hear: Callable[[Box], Choice] | None = None,
    ) -> None:
        super().__init__(context)
        self.title, self._picture, self._options = title, picture, options
        self._chosen, self._pick, self._hear = chosen, pick, hear
        for place, option in enumerate(options):
            if option.value == chosen:
                self.page, self.start = place // self.per_page, f"pick:{chosen}"

    def count(self) -> int:
        return len(self._options)

    def offer(self) -> Offer:
        offer = super().offer()
        return offer if any(each.id == offer.focus for each in offer.choices) else offer._replace(focus=None)

    def choices(self) -> list[Choice]:
        boxes = self.boards()[0].inset(FRAME + 4).grid(_ACROSS, self._rows, _GAP)
        choices = alike(
            [
                button(
                    f"pick:{option.value}",
                    box,
                    option.text,
                    icon(self._picture, 48),
                    partial(self._choose, option.value),
                    note=option.note,
                    ticked=option.value == self._chosen,
                    said=NOTHING,
                )
                for option, box in zip(self._options[self.shown], boxes, strict=False)
            ]
        )
        left, _, right = self.screen.column(936, 112, WIDTH).across(3, 30)
        choices += self.pager(self.screen.box.cx, left.cy)
        if self._hear:
            done = button("done", right, labels.DONE, "tick", self.context.stack.pop, main=True)
            choices += [self._hear(left), done]
        return choices

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, self._rows * (_ROW + _GAP) + 2 * FRAME - 8, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, self.boards()[0])

    def content(self) -> Picture:
        return self.page_number(self.screen.box.cx, 992)

    @property
    def _rows(self) -> int:
        return -(-len(self._options[self.shown]) // _ACROSS)

    def _choose(self, value: str) -> None:
        self._chosen = value
        if not self._hear:
            self.context.stack.pop()
        self._pick(value)
