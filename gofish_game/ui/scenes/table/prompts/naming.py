"""Practise: before asking for a card, pick its name from four."""

from collections.abc import Callable
from functools import partial
from random import Random

from gofish_game.engine import RANKS, Rank
from gofish_game.engine.cards import Cards
from gofish_game.words.cast import set_name

from ....geometry import Box
from ....input.choice import Choice
from ....widgets import button
from ..table import Table
from .prompter import TURN_ROW

SIZE = (720, 160)


def choices(table: Table, picked: Cards, room: Box, name: Callable[[Rank], None]) -> list[Choice]:
    view, card = table.board.view, picked[0]
    face = table.pack.face_of(card)
    rng = Random(f"{card}{len(view.history)}")
    others = [rank for rank in RANKS[: view.rules.ranks] if rank != card[0]]
    rng.shuffle(others)
    others.sort(key=lambda rank: face in table.pack.set_of(rank).faces)  # those would be right too
    ranks = rng.sample([card[0], *others[:3]], 4)
    boxes = room.grid(2, 2, 16)
    return [
        button(
            f"name:{place}",
            box,
            set_name(table.pack, table.pack.set_of(rank)),
            "question",
            partial(name, rank),
            row=TURN_ROW,
        )
        for place, (rank, box) in enumerate(zip(ranks, boxes, strict=True))
    ]
