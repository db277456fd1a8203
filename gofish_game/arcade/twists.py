"""A twist is the one way in which a short game, on the trip or the daily pond, departs from the usual."""

from dataclasses import replace
from enum import Enum
from typing import Any

from gofish_game.engine import Rules

_USUAL = Rules(empty_hand="draw_and_ask")  # in a short game, nobody should lose a turn for doing well


class Twist(Enum):
    """Each is a switch and its value."""

    FOURS = "book_size", 4
    PAIRS = "book_size", 2
    JOKERS = "jokers", True
    NAME_THE_CARD = "ask_for", "card"
    FIRST_OUT = "ending", "first_out"
    JUST_ONE = "give", "one"
    ASKED_NEXT = "next_turn", "asked"
    NO_LUCK = "lucky_draw", False

    def rules(self, ranks: int) -> Rules:
        switch: dict[str, Any] = dict([self.value])
        return replace(_USUAL, ranks=ranks, **switch)


def twist_of(rules: Rules) -> Twist:
    return next(twist for twist in reversed(Twist) if getattr(rules, twist.value[0]) == twist.value[1])
