"""The legs of the trip: three short games at each water, each with its twist, its table and its goal."""

from collections.abc import Mapping
from enum import IntFlag
from random import Random
from typing import NamedTuple

from gofish_game.engine import Card, Game, GameOver, Rules, View
from gofish_game.match.contest import books_in, unless_drawn
from gofish_game.match.dealing import shuffled
from gofish_game.match.record import Record

from .goals import Aim, Goal, is_fair, progress
from .twists import Twist

_WHALE, _STARFISH, _CRAB, _OCTOPUS = "4", "5", "7", "8"  # their ranks among the pond creatures
_MINNOW, _PERCH, _PIKE, _SHARK = ("minnow",), ("perch",), ("pike",), ("shark",)


class Stars(IntFlag):
    """Each is won by itself, so a child who loses can still land the Whale."""

    NONE = 0
    FINISHED = 1
    WON = 2
    GOAL = 4


class Leg(NamedTuple):
    twist: Twist
    ranks: int
    opponents: tuple[str, ...]  # their levels
    goal: Goal

    @property
    def rules(self) -> Rules:
        return self.twist.rules(self.ranks)


# After a change, `python tools/run.py measure_trip` says whether the waters still get harder.
# A game's stars are worked out from its goal here, so a goal that has shipped must not be made harder.
LEGS: Mapping[str, tuple[Leg, Leg, Leg]] = {
    "puddle": (
        Leg(Twist.PAIRS, 5, _MINNOW, Goal(Aim.LAND, rank=_WHALE)),
        Leg(Twist.JOKERS, 5, _MINNOW, Goal(Aim.JOKER_BOOK)),
        Leg(Twist.FOURS, 5, _MINNOW, Goal(Aim.CATCHES, 3)),
    ),
    "pond": (
        Leg(Twist.FOURS, 7, _MINNOW, Goal(Aim.FIRST_BOOK)),
        Leg(Twist.PAIRS, 8, _MINNOW * 2, Goal(Aim.EVERYONE)),
        Leg(Twist.JUST_ONE, 5, _MINNOW, Goal(Aim.STREAK, 3)),
    ),
    "stream": (
        Leg(Twist.FIRST_OUT, 8, _MINNOW * 2, Goal(Aim.LISTEN)),
        Leg(Twist.NAME_THE_CARD, 4, _MINNOW, Goal(Aim.LAND, rank=_STARFISH)),
        Leg(Twist.FOURS, 7, _MINNOW * 2, Goal(Aim.BIG_CATCH, 3)),
    ),
    "river": (
        Leg(Twist.ASKED_NEXT, 7, _MINNOW + _PERCH, Goal(Aim.LAND, rank=_CRAB)),
        Leg(Twist.PAIRS, 9, _PERCH, Goal(Aim.STREAK, 3)),
        Leg(Twist.JOKERS, 8, _MINNOW + _PERCH, Goal(Aim.FIRST_BOOK)),
    ),
    "lake": (
        Leg(Twist.NO_LUCK, 7, _PERCH * 2, Goal(Aim.LISTEN, 3)),
        Leg(Twist.NAME_THE_CARD, 5, _PERCH, Goal(Aim.LAST_BOOK)),
        Leg(Twist.FIRST_OUT, 9, _PERCH * 2, Goal(Aim.BOOKS, 3)),
    ),
    "lagoon": (
        Leg(Twist.PAIRS, 10, _PERCH * 3, Goal(Aim.EVERYONE)),
        Leg(Twist.JUST_ONE, 6, _PIKE * 2, Goal(Aim.CATCHES, 5)),
        Leg(Twist.JOKERS, 8, _PERCH + _PIKE, Goal(Aim.LAND, rank=_OCTOPUS)),
    ),
    "reef": (
        Leg(Twist.ASKED_NEXT, 8, _PIKE * 2, Goal(Aim.STREAK, 4)),
        Leg(Twist.FIRST_OUT, 10, _PIKE * 2, Goal(Aim.FIRST_BOOK)),
        Leg(Twist.NAME_THE_CARD, 5, _PERCH + _PIKE, Goal(Aim.BOOKS, 2)),
    ),
    "deep-sea": (
        Leg(Twist.JOKERS, 9, _PIKE * 3, Goal(Aim.FIRST_BOOK)),
        Leg(Twist.NO_LUCK, 9, _PIKE * 3, Goal(Aim.LISTEN, 3)),
        Leg(Twist.FOURS, 10, _PIKE + _SHARK, Goal(Aim.LAND, rank=_WHALE)),
    ),
}
# The first release had one game at each water, whose goal was so many books.
_FIRST_GOALS = dict(zip(LEGS, (10, 6, 5, 7, 7, 7, 7, 6), strict=True))


def goal_of(record: Record) -> Goal | None:
    if record.stop is None:
        return None
    return (
        LEGS[record.stop][record.leg - 1].goal if record.leg else Goal(Aim.BOOKS, _FIRST_GOALS[record.stop])
    )


def fair_deck(leg: Leg, rng: Random) -> tuple[Card, ...]:
    """One that gives the first seat a chance of the goal."""
    players = 1 + len(leg.opponents)
    while True:
        deck = shuffled(leg.rules, players, rng)
        if is_fair(leg.goal, Game.deal(leg.rules, players, deck).view(0)):
            return deck


def stars(goal: Goal, end: View, seat: int) -> Stars:
    over = end.history[-1]
    assert isinstance(over, GameOver)
    won = Stars.WON if seat in unless_drawn(over.winners, books_in(end)) else Stars.NONE
    return Stars.FINISHED | won | (Stars.GOAL if progress(goal, end, seat).met else Stars.NONE)


def stars_of(record: Record, view: View) -> Stars:
    """Those of the person who did best. There are none off the trip, or before the end."""
    if (goal := goal_of(record)) is None or view.turn is not None:
        return Stars.NONE
    return max((stars(goal, view, seat) for seat in record.people), key=int.bit_count, default=Stars.NONE)
