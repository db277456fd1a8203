"""The daily pond: one deal, table and twist for each date, the same on every machine.

Changing a table here, or the order of the throws, changes every date's pond.
"""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from gofish_game.engine import Card, Rules
from gofish_game.match.dealing import shuffled
from gofish_game.match.dice import Dice

from .summary import Summary
from .twists import Twist

# Eight of them, so that none comes twice running, or keeps to one day of the week. Each has its ranks.
_TWISTS = (
    (Twist.PAIRS, 10),
    (Twist.JOKERS, 9),
    (Twist.NAME_THE_CARD, 5),
    (Twist.ASKED_NEXT, 9),
    (Twist.FIRST_OUT, 11),
    (Twist.JUST_ONE, 7),
    (Twist.JOKERS, 7),
    (Twist.NO_LUCK, 8),
)
# No shark: he tells asks apart by the last digit of a sum, which differs between versions of Python.
_TABLES = (
    ("perch",),
    ("pike",),
    ("minnow", "perch"),
    ("perch", "perch"),
    ("minnow", "pike"),
    ("minnow", "minnow", "perch"),
)
_WATERS = ("puddle", "pond", "stream", "river", "lake", "lagoon", "reef", "deep-sea")


class Pond(NamedTuple):
    twist: Twist
    rules: Rules
    opponents: tuple[str, ...]
    water: str
    deck: tuple[Card, ...]


class Place(NamedTuple):
    number: int  # equal points share one
    game: Summary


def today() -> date:
    """By the local clock."""
    return datetime.now().astimezone().date()


def pond_of(day: date) -> Pond:
    twist, ranks = _TWISTS[day.toordinal() % len(_TWISTS)]
    dice, rules = Dice(f"{day}/deal"), twist.rules(ranks)
    opponents, water = dice.choice(_TABLES), dice.choice(_WATERS)
    return Pond(twist, rules, opponents, water, shuffled(rules, 1 + len(opponents), dice))


def points(game: Summary) -> int:
    return game.scores[game.people[0]].points


def ranking(first_tries: Iterable[Summary]) -> list[Place]:
    """Of one day's, those that are finished."""
    games = sorted((game for game in first_tries if game.finished), key=points, reverse=True)
    return [Place(1 + sum(points(other) > points(game) for other in games), game) for game in games]
