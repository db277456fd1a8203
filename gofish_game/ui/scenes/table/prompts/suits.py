"""With `ask_for=card`: the four cards of the picked set, to choose one from."""

from collections.abc import Callable
from functools import partial

from gofish_game.engine import SUITS, Rank, View
from gofish_game.words import prompts

from ....geometry import Box
from ....input.choice import Choice
from ....widgets import button
from ..table import Table
from .prompter import TURN_ROW

SIZE = (620, 190)


def choices(table: Table, view: View, rank: Rank, row: Box, pick: Callable[[str], None]) -> list[Choice]:
    wanted = {ask.want for ask in view.legal_asks}
    found = []
    for suit, box in zip(SUITS, row.across(len(SUITS), 20), strict=True):
        card = rank + suit
        reason = prompts.ALREADY_YOURS if card in view.hand else prompts.ALREADY_BOOKED
        act = partial(pick, suit) if card in wanted else reason
        face = table.board.pack_art.front(card, 116)
        name = table.cast.card(card)
        id = f"suit:{suit}"
        found.append(button(id, box, name, face, act, wordless=True, row=TURN_ROW, arrows=callable(act)))
    return found
