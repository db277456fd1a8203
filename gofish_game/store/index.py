"""A row for each game's file, so that no list need read or replay one. The files have the last word."""

import json
import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gofish_game.arcade.points import Score
from gofish_game.arcade.statistics import PLACES, BestScore, Tally, best_scores, outcome
from gofish_game.arcade.summary import Summary
from gofish_game.arcade.trip import STOP_BY_ID, stars_won
from gofish_game.engine import Rules
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat
from gofish_game.opponents import LEVELS

from .games import Stamp

if TYPE_CHECKING:
    from .database import Database

T = TypeVar("T")

# Raise this when rows change, or the points in them do. Versions that share a folder keep an index each.
FORMAT = 2
_SCHEMA = """
CREATE TABLE IF NOT EXISTS games (
    id PRIMARY KEY, time, size,
    deal, play,  -- the same for every copy and branch of a game; the same for every exact copy
    finished, people, points, level, won, streak, stop, stars, summary, listed, counts);
CREATE INDEX IF NOT EXISTS by_deal ON games (deal, play, time);
CREATE INDEX IF NOT EXISTS by_time ON games (time);
CREATE INDEX IF NOT EXISTS by_place ON games (listed, finished, time DESC);
CREATE INDEX IF NOT EXISTS by_points ON games (counts, points DESC, time);
CREATE INDEX IF NOT EXISTS by_level ON games (counts, level, won, streak);
CREATE INDEX IF NOT EXISTS by_stop ON games (stop, stars);
"""
# Of exact copies the first is listed, and of a deal's plays the first that a person finished counts.
_CHOOSE = """
UPDATE games AS this SET
    listed = id = (SELECT id FROM games WHERE deal = :deal AND play = this.play ORDER BY time, id),
    counts = id IS (SELECT id FROM games WHERE deal = :deal AND finished AND people ORDER BY time, id)
WHERE deal = :deal
"""
_PUT = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_BATCH = 200  # stamps
_FURTHEST = 2**36  # seconds: a date that leaves room for later ones
_EPOCH = datetime.fromtimestamp(0, UTC)


class Index:
    def __init__(self, folder: Path) -> None:
        self._path = folder / f"games-{FORMAT}.sqlite"

    @cached_property
    def database(self) -> "Database":
        from .database import Database  # so that the first frame does not wait for SQLite

        return Database(self._path, _SCHEMA)

    def count(self) -> int:
        return sum(self._select("count(*) FROM games WHERE listed = 1", int))

    def games(self, start: int = 0, count: int = -1) -> list[Summary]:
        """Unfinished ones first, and within each the last played first."""
        return self._summaries("listed = 1 ORDER BY finished, time DESC LIMIT ? OFFSET ?", count, start)

    def newest_unfinished(self) -> Summary | None:
        """With a person in it, and not finished since under another name."""
        ended = "SELECT 1 FROM games WHERE deal = this.deal AND finished"
        where = f"listed = 1 AND finished = 0 AND people AND NOT EXISTS ({ended}) ORDER BY time DESC LIMIT 1"
        return next(iter(self._summaries(where)), None)

    def best_scores(self) -> list[BestScore]:
        return best_scores(self._summaries("counts = 1 ORDER BY points DESC, time LIMIT ?", PLACES))

    def tallies(self) -> Mapping[str, Tally]:
        """For every level, easiest first."""
        query = "count(*), sum(won), max(streak) FROM games WHERE counts = 1 AND level = ? GROUP BY level"
        return {level: next(iter(self._select(query, Tally, level)), Tally()) for level in LEVELS}

    def best_of_trip(self) -> list[Summary]:
        """At each stop, a game that won the most stars."""
        where = "stop = ? AND stars > 0 ORDER BY stars DESC LIMIT 1"
        return [game for stop in STOP_BY_ID for game in self._summaries(where, stop)]

    def latest(self, but: str) -> datetime:
        """When any other game was last played."""
        query = "time FROM games WHERE id != ? ORDER BY time DESC LIMIT 1"
        return max(self._select(query, time_of, os.fsencode(but)), default=_EPOCH)

    def stamps(self) -> Iterator[dict[str, Stamp]]:
        """By id, a batch at a time."""
        for start in range(0, sum(self._select("count(*) FROM games", int)), _BATCH):
            query = f"id, time, size FROM games LIMIT {_BATCH} OFFSET {start}"
            yield dict(self._select(query, lambda id, time, size: (os.fsdecode(id), (time, size))))

    def add(self, record: Record, game: Summary, stamp: Stamp) -> None:
        pack, seats = (record.pack or {}).get("title"), [astuple(seat) for seat in record.seats]
        deal = _digest(record.started, record.rules.switches(), seats, pack, record.deck)
        points = max((score.points for score in game.scores.values()), default=0)
        facts = game.finished, bool(game.people), points, *outcome(game), game.stop, stars_won(game)
        row = os.fsencode(game.id), *stamp, deal, _digest(record.asks), *facts, _plain(game), 0, 0
        self.forget(game.id, but_for=deal)
        self.database.write((_PUT, row), (_CHOOSE, {"deal": deal}))

    def forget(self, id: str, but_for: bytes = b"") -> None:
        """Unless its deal is this one."""
        for deal in self._select(
            "deal FROM games WHERE id = ? AND deal != ?", bytes, os.fsencode(id), but_for
        ):
            self.database.write(
                ("DELETE FROM games WHERE id = ?", [os.fsencode(id)]), (_CHOOSE, {"deal": deal})
            )

    def _summaries(self, where: str, *values: object) -> list[Summary]:
        return self._select(f"id, time, summary FROM games AS this WHERE {where}", _summary, *values)

    def _select(self, query: str, make: Callable[..., T], *values: object) -> list[T]:
        return self.database.read(f"SELECT {query}", values, make)


def time_of(seconds: float) -> datetime:
    try:
        return (_EPOCH + timedelta(seconds=min(seconds, _FURTHEST))).astimezone()
    except (OverflowError, OSError, ValueError):  # a file can claim any time at all
        return _EPOCH


def _digest(*values: object) -> bytes:
    from hashlib import sha256  # not before the first frame

    return sha256(json.dumps(values, default=str).encode()).digest()[:12]


def _plain(game: Summary) -> bytes:
    """Compressed for the sake of the checksum: SQLite does not notice damage inside a value."""
    table = game.mode, game.stop, game.rules.switches(), [astuple(seat) for seat in game.seats]
    play = game.books, game.winners, game.asks, game.assisted, list(game.scores.items())
    return zlib.compress(json.dumps([game.started, *table, *play], default=str).encode())


def _summary(id: bytes, time: float, plain: bytes) -> Summary:
    row = json.loads(zlib.decompress(plain))
    started, mode, stop, switches, seats, books, winners, asks, assisted, scores = row
    began, saved = started and datetime.fromisoformat(started), time_of(time)
    # After a clock that was once wrong, files are dated ahead to keep their order. That is no date to show.
    times = began, began if began and saved > datetime.now(UTC) + timedelta(days=1) else saved
    table = mode, stop, Rules(**switches), tuple(Seat(*seat) for seat in seats)
    play = tuple(books), tuple(winners), asks, assisted, {seat: Score(*score) for seat, score in scores}
    return Summary._make((os.fsdecode(id), *times, *table, *play))
