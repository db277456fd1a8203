"""A game's summary, as the index holds it."""

import json
import os
import zlib
from dataclasses import astuple
from datetime import UTC, date, datetime, timedelta

from gofish_game.arcade.legs import Stars
from gofish_game.arcade.points import Score
from gofish_game.arcade.summary import Summary
from gofish_game.engine import Rules
from gofish_game.match.seats import Seat

_FURTHEST = 2**36  # seconds: a date that leaves room for later ones
EPOCH = datetime.fromtimestamp(0, UTC)


def time_of(seconds: float) -> datetime:
    try:
        return (EPOCH + timedelta(seconds=min(seconds, _FURTHEST))).astimezone()
    except (OverflowError, OSError, ValueError):  # a file can claim any time at all
        return EPOCH


def packed(game: Summary) -> bytes:
    """Compressed for the sake of the checksum: SQLite does not notice damage inside a value."""
    table = game.mode, game.stop, game.rules.switches(), [astuple(seat) for seat in game.seats]
    play = game.books, game.winners, game.asks, game.assisted, list(game.scores.items())
    outing = game.leg, game.stars, game.daily
    return zlib.compress(json.dumps([game.started, *table, *play, *outing], default=str).encode())


def unpacked(id: bytes, time: float, plain: bytes) -> Summary:
    row = json.loads(zlib.decompress(plain))
    started, mode, stop, switches, seats, books, winners, asks, assisted, scores, leg, stars, daily = row
    began, saved = started and datetime.fromisoformat(started), time_of(time)
    # After a clock that was once wrong, files are dated ahead to keep their order. That is no date to show.
    times = began, began if began and saved > datetime.now(UTC) + timedelta(days=1) else saved
    table = mode, stop, Rules(**switches), tuple(Seat(*seat) for seat in seats)
    play = tuple(books), tuple(winners), asks, assisted, {seat: Score(*score) for seat, score in scores}
    outing = leg, Stars(stars), daily and date.fromisoformat(daily)
    return Summary._make((os.fsdecode(id), *times, *table, *play, *outing))
