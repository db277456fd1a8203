"""What each player tried in a game, as rows of the index."""

import json
import zlib
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from gofish_game.arcade.practice import Tries, tries_of
from gofish_game.match.players import player_id
from gofish_game.match.record import Record
from gofish_game.match.seats import GUEST

from . import paths
from .parts import drawable
from .rows import time_of


def rows(folder: Path, record: Record) -> Iterator[tuple[object, ...]]:
    """A seat, its player, the deck, and what was tried: compressed for the sake of the checksum."""
    pack = record.pack or {}
    for seat in record.people:
        if (player := player_id(record.seats[seat])) != GUEST and (tries := tries_of(record, seat)):
            plain = json.dumps([drawable(str(pack.get("title"))), tries])
            yield seat, player, deck_key(folder, str(pack.get("id"))), zlib.compress(plain.encode())


def deck_key(folder: Path, deck: str) -> bytes:
    """The same whether the record comes from the table or from its file."""
    return paths.stored(folder, paths.found(folder, deck)).encode(errors="backslashreplace")


def read_row(deck: bytes, time: float, plain: bytes) -> tuple[str, str, date, list[Tries]]:
    title, tries = json.loads(zlib.decompress(plain))
    return deck.decode(), title, time_of(time).date(), [Tries(*each) for each in tries]
