"""Practise: before asking for a card, pick its name from four."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from gofish_game.engine import RANKS, Rank
from gofish_game.engine.cards import Cards
from gofish_game.words import NOTHING
from gofish_game.words.cast import set_name

from ....art.buttons import Button
from ....geometry import Box
from ....input.choice import Choice
from ....paint.brush import Brush, Sheet
from ....paint.picture import Art, art
from ....widgets import button
from ..table import Table
from .prompter import TURN_ROW

SIZE = (720, 160)


def choices(table: Table, picked: Cards, room: Box, name: Callable[[Rank], None]) -> list[Choice]:
    face = table.pack.face_of(picked[0])
    ranks = four(table, picked[0], lambda rank: (face in table.pack.set_of(rank).faces,))  # right too, if so
    return buttons(table, ranks, room, name)


@art
class WordButton(Button):
    """A child has to read it, so it is large, and in the cards' own letters."""

    def _words(
        self, brush: Brush, sheet: Sheet, x: float, y: float, w: float, h: float, *, centred: bool
    ) -> None:
        sheet.put(brush.text(self.text, w, h, h * 0.72), x, y)


def four(table: Table, right: str, unfit: Callable[[Rank], tuple[bool, ...]]) -> list[Rank]:
    """The rank of the `right` card, among the three others that are least `unfit`."""
    view = table.board.view
    rng = Random(f"{right}{len(view.history)}")
    others = [rank for rank in RANKS[: view.rules.ranks] if rank != right[0]]
    rng.shuffle(others)
    others.sort(key=unfit)
    return rng.sample([right[0], *others[:3]], 4)


def buttons(
    table: Table, ranks: Sequence[Rank], room: Box, name: Callable[[Rank], None], *, silent: bool = False
) -> list[Choice]:
    choices = [
        button(
            f"name:{place}",
            box,
            set_name(table.pack, table.pack.set_of(rank)),
            "question",
            partial(name, rank),
            said=NOTHING if silent else None,
            row=TURN_ROW,
        )
        for place, (rank, box) in enumerate(zip(ranks, room.grid(2, 2, 16), strict=True))
    ]
    return [replace(each, look=_to_read(each.look)) for each in choices]


def _to_read(look: Art | None) -> Art:
    assert isinstance(look, Button)
    return WordButton(look.w, look.h, look.text, look.picture)
