"""What each player has practised: its rows in the index, and reading them back. Unfinished games count."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gofish_game.arcade.practice import Practised, Tries, by_need, practised, tries_of
from gofish_game.match.players import Player, player_id
from gofish_game.match.record import Record
from gofish_game.match.seats import GUEST
from gofish_game.packs.text import bare

from . import paths
from .parts import drawable
from .rows import time_of
from .spreadsheet import as_csv

if TYPE_CHECKING:
    from .index import Index

_HEADINGS = ("player", "deck", "set", "status", "right", "missed", "last_practised")
# Of a game's copies and branches, one counts.
_THE_ONE = "SELECT id FROM games AS other WHERE deal = games.deal ORDER BY counts DESC, time DESC, id"


class DeckPractice(NamedTuple):
    id: str  # as it is stored
    title: str
    sets: Mapping[str, Practised]


def rows(folder: Path, record: Record) -> Iterator[tuple[object, ...]]:
    """A seat, its player, the deck, and what was tried: compressed for the sake of the checksum."""
    pack = record.pack or {}
    for seat in record.people:
        if (player := player_id(record.seats[seat])) != GUEST and (tries := tries_of(record, seat)):
            plain = json.dumps([drawable(str(pack.get("title"))), tries])
            yield seat, player, _key(folder, str(pack.get("id"))), zlib.compress(plain.encode())


def practice_of(index: "Index", player: Player, deck: str | None = None) -> list[DeckPractice]:
    """In each deck, by title, or only in the one with this id."""
    where = f"player IN ({', '.join('?' * len(player.ids))})" + " AND deck = ?" * (deck is not None)
    query = f"""deck, games.time, tries FROM practice CROSS JOIN games ON id = game
        WHERE {where} AND id = ({_THE_ONE}) ORDER BY games.time"""
    only = [] if deck is None else [_key(index.data_folder, deck)]
    titles, games = dict[str, str](), dict[str, list[tuple[date, Sequence[Tries]]]]()
    for id, title, day, tries in index.select(query, _game, *player.ids, *only):
        titles[id] = title
        games.setdefault(id, []).append((day, tries))
    decks = (DeckPractice(id, titles[id], practised(games[id])) for id in games)
    return sorted(decks, key=lambda each: bare(each.title))


def sets_of(index: "Index", player: Player, deck: str) -> Mapping[str, Practised]:
    return next((each.sets for each in practice_of(index, player, deck)), {})


def report(index: "Index", players: Sequence[Player], deck: str | None = None) -> str:
    """As CSV, whose headings and standings are the same in every language."""
    table: list[Sequence[str | int]] = [_HEADINGS]
    for player in players:
        table += [
            (
                player.name,
                each.title,
                one.name,
                one.standing.value,
                one.right,
                one.missed,
                str(one.last or ""),
            )
            for each in practice_of(index, player, deck)
            for one in sorted(each.sets.values(), key=by_need)
        ] or [(player.name, *[""] * (len(_HEADINGS) - 1))]
    return as_csv(table)


def _key(folder: Path, deck: str) -> bytes:
    """The same whether the record comes from the table or from its file."""
    return paths.stored(folder, paths.found(folder, deck)).encode(errors="backslashreplace")


def _game(deck: bytes, time: float, plain: bytes) -> tuple[str, str, date, list[Tries]]:
    title, tries = json.loads(zlib.decompress(plain))
    return deck.decode(), title, time_of(time).date(), [Tries(*each) for each in tries]
