"""Which lines the table has: the rows that a search finds, under their weeks or sheets."""

from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from gofish_game.packs.editing.deck import Deck
from gofish_game.packs.importing.entries import Entry
from gofish_game.packs.importing.grouping import label
from gofish_game.packs.limits import MOST_ROWS
from gofish_game.packs.text import bare

_LONG = 30  # rows, past which a deck with groups opens with them folded


class Heading(NamedTuple):
    group: str
    rows: list[int]
    folded: bool


Listed: TypeAlias = Heading | int  # a row, by its index in the deck


class Listing(NamedTuple):
    lines: list[Listed]
    rows: list[int]  # all that were found, folded away or not
    unsearched: int  # how many lines there would be with no search


def listing(deck: Deck, query: str, folded: Set[str]) -> Listing:
    groups: dict[str, list[int]] = {}
    for index in deck.living:
        groups.setdefault(deck.rows[index].now.group, []).append(index)
    headed, wanted = len(groups) > 1, _bare(query.strip())
    lines: list[Listed] = []
    found: list[int] = []
    unsearched = 0
    for group, every in groups.items():
        shut = headed and group in folded
        unsearched += headed + (0 if shut else len(every))
        rows = [index for index in every if _has(deck.rows[index].now, wanted)] if wanted else every
        found += rows
        if rows and headed:
            lines.append(Heading(group, rows, shut and not wanted))
        if wanted or not shut:
            lines += rows
    return Listing(lines, found, unsearched)


def folded_at_first(deck: Deck) -> frozenset[str]:
    """So that this week is one press away, however long the year's list is."""
    return frozenset(row.now.group for row in deck.rows if row.now.group and len(deck.living) > _LONG)


def _has(entry: Entry, wanted: str) -> bool:
    return wanted in _bare("\n".join((entry.group, *map(label, entry.cells.values()))))


_bare = lru_cache(maxsize=MOST_ROWS)(bare)  # capitals and accents are slow to type
