"""Past games for tests, and what the lists would say of them."""

import math
import os
import zlib
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from gofish_game.store.records import encode


def own(id, record):
    """The record as a game of its own, and not a copy of one with another id."""
    return replace(
        record, started=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(0, 0, zlib.crc32(id.encode()))
    )


def put(folder, id, what, dated=None):
    """Put a record, or any bytes, among the games behind the store's back."""
    path = folder / "games" / f"{id}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(what if isinstance(what, bytes) else encode(what))
    if dated:
        os.utime(path, (dated, dated))
    return path


def caught_up(home):
    home.survey.look_again()
    home.survey.work(math.inf)
    return home


def listed(home):
    """Last played first."""
    return sorted(caught_up(home).index.games(), key=lambda game: game.played, reverse=True)


def ids(home):
    return [game.id for game in listed(home)]


def counted(home):
    return caught_up(home).history().count()
