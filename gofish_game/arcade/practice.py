"""How well a player knows each set, from the names that they picked in Practise."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from gofish_game.engine import RANKS, Rank
from gofish_game.match.record import Naming, Record
from gofish_game.packs.saved import set_names
from gofish_game.packs.text import bare

RIGHT_TO_KNOW = 2  # one could be a guess
_REST = 2  # times round the deck that a known set sits out


class Standing(StrEnum):
    SHAKY = "shaky"
    NEW = "new"
    KNOWN = "known"


class Tries(NamedTuple):
    """At one set, in one game."""

    name: str
    right: int
    missed: int


class Practised(NamedTuple):
    """One set, over all of a player's games."""

    name: str
    right: int = 0
    missed: int = 0
    since_missed: int = 0  # right answers, in later games than the last miss
    last: date | None = None

    @property
    def standing(self) -> Standing:
        if self.since_missed >= RIGHT_TO_KNOW:
            return Standing.KNOWN
        return Standing.SHAKY if self.missed else Standing.NEW

    def after(self, tries: Tries, day: date) -> "Practised":
        """In the game of a miss the name has just been shown, so getting it right proves little."""
        run = 0 if tries.missed else self.since_missed + tries.right
        last = day if tries.right or tries.missed else self.last
        return Practised(self.name, self.right + tries.right, self.missed + tries.missed, run, last)


def by_need(each: Practised) -> tuple[int, int, str]:
    """For sorting: what most wants practice comes first."""
    return list(Standing).index(each.standing), -each.missed, bare(each.name)


def tries_of(record: Record, seat: int) -> list[Tries]:
    """For every set of the game, or for none if this seat named nothing."""
    own = [each for each in record.named if each.seat == seat]
    if not record.named and record.people == (seat,):  # the first release kept only misses, and not whose
        own = [Naming(seat, rank, False) for rank in record.missed]
    names = set_names(record.pack) if own else []
    return [
        Tries(name, own.count(Naming(seat, rank, True)), own.count(Naming(seat, rank, False)))
        for rank, name in zip(RANKS[: record.rules.ranks], names, strict=False)
    ]


def missed_by(record: Record) -> dict[int, list[Rank]]:
    """For each seat that missed any, the most often missed first."""
    misses = Counter((each.seat, each.rank) for each in record.named if not each.right)
    found: dict[int, list[Rank]] = {}
    for (seat, rank), _ in misses.most_common():
        found.setdefault(seat, []).append(rank)
    return dict(sorted(found.items()))


def practised(games: Iterable[tuple[date, Sequence[Tries]]]) -> dict[str, Practised]:
    """By name, from one deck's games, oldest first."""
    sets: dict[str, Practised] = {}
    for day, game in games:
        for tries in game:
            sets[tries.name] = sets.get(tries.name, Practised(tries.name)).after(tries, day)
    return sets


def queue(played: Mapping[str, int], players: Sequence[Mapping[str, Practised]]) -> dict[str, int]:
    """The counts by which sets take turns.

    One that anyone finds shaky is next, and one that all know waits.
    """
    counts, lead = dict(played), max(played.values(), default=0) + 1
    for name in {name for sets in players for name in sets}:
        standings = {sets.get(name, Practised(name)).standing for sets in players}
        if Standing.SHAKY in standings:
            counts[name] = played.get(name, 0) - lead
        elif standings == {Standing.KNOWN}:
            counts[name] = played.get(name, 0) + _REST
    return counts
