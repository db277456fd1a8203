"""A row for each game's file, so that no list need read or replay one. The files have the last word."""

import json
import os
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gofish_game.arcade.statistics import outcome
from gofish_game.arcade.summary import Summary
from gofish_game.engine import Game
from gofish_game.match.players import player_id
from gofish_game.match.record import Record
from gofish_game.match.roster import FIRST
from gofish_game.match.seats import GUEST, Seat

from . import schema
from .games import Stamp
from .rows import EPOCH, packed, time_of, unpacked

if TYPE_CHECKING:
    from .database import Database, Values

T = TypeVar("T")

_BATCH = 200  # stamps


class Index:
    def __init__(self, folder: Path) -> None:
        self._path = folder / f"games-{schema.FORMAT}.sqlite"
        self.data_folder = folder.parent

    @cached_property
    def database(self) -> "Database":
        from .database import Database  # so that the first frame does not wait for SQLite

        return Database(self._path, schema.TABLES)

    def count(self) -> int:
        return sum(self.select("count(*) FROM games WHERE listed = 1", int))

    def games(self, start: int = 0, count: int = -1) -> list[Summary]:
        """Unfinished ones first, and within each the last played first."""
        query = "id, time, summary FROM games WHERE listed = 1 ORDER BY finished, time DESC LIMIT ? OFFSET ?"
        return self.select(query, unpacked, count, start)

    def people(self) -> dict[str, Seat]:
        """Every player id that a game names, with its seat in one such game."""
        found = self.database.read(schema.PEOPLE, (), lambda seat, *game: unpacked(*game).seats[seat])
        return {id: seat for seat in found if (id := player_id(seat))}

    def latest(self, but: str) -> datetime:
        """When any other game was last played."""
        query = "time FROM games WHERE id != ? ORDER BY time DESC LIMIT 1"
        return max(self.select(query, time_of, os.fsencode(but)), default=EPOCH)

    def stamps(self) -> Iterator[dict[str, Stamp]]:
        """By id, a batch at a time."""
        for start in range(0, sum(self.select("count(*) FROM games", int)), _BATCH):
            query = f"id, time, size FROM games LIMIT {_BATCH} OFFSET {start}"
            yield dict(self.select(query, lambda id, time, size: (os.fsdecode(id), (time, size))))

    def add(self, record: Record, game: Game, summary: Summary, stamp: Stamp) -> None:
        from . import practice_rows  # not before the first frame

        # A game is still the same one after its player has changed their name or their hat.
        seats = [
            seat.computer or (seat.name if seat.player == GUEST else player_id(seat)) for seat in record.seats
        ]
        pack, id = (record.pack or {}).get("title"), os.fsencode(summary.id)
        deal = _digest(record.started, record.rules.switches(), seats, pack, record.deck)
        row = id, *stamp, deal, _digest(record.asks), summary.finished, bool(summary.people), packed(summary)
        self.forget(summary.id, but_for=deal)
        self.database.write(
            (schema.FORGET, [id]),
            (schema.PUT_GAME, row),
            *_seat_rows(record, game, summary, stamp[0]),
            *((schema.PUT_PRACTICE, (id, *row)) for row in practice_rows.rows(self.data_folder, record)),
            (schema.CHOOSE, {"deal": deal}),
        )

    def forget(self, id: str, but_for: bytes = b"") -> None:
        """Unless its deal is this one."""
        for deal in self.select(
            "deal FROM games WHERE id = ? AND deal != ?", bytes, os.fsencode(id), but_for
        ):
            self.database.write((schema.FORGET, [os.fsencode(id)]), (schema.CHOOSE, {"deal": deal}))

    def select(self, query: str, make: Callable[..., T], *values: object) -> list[T]:
        return self.database.read(f"SELECT {query}", values, make)


def _seat_rows(record: Record, game: Game, summary: Summary, time: float) -> Iterator[tuple[str, "Values"]]:
    from gofish_game.arcade.deeds import deeds_in  # not before the first frame

    # Anyone may go on with a game of guests, or with a party from before there were players.
    people = [record.seats[seat] for seat in summary.people]
    anyones = all(seat.player in (GUEST, None) and not FIRST.owns(seat) for seat in people)
    leader = max(summary.people, key=lambda seat: seat in summary.winners, default=None)
    daily = record.daily.isoformat() if record.daily and not record.for_fun else None
    for seat in summary.people:
        player = player_id(record.seats[seat])
        who = os.fsencode(summary.id), seat, player
        waits_for = GUEST if anyones else None if player == GUEST else player
        points, (level, won, streak) = summary.scores[seat].points, outcome(summary, seat)
        if not record.is_scored:
            points, level = 0, None
        scored = (
            points,
            level or "",
            won,
            streak,
            seat == leader,
            summary.stop,
            summary.leg,
            int(summary.stars),
            daily,
        )
        yield schema.PUT_SEAT, (*who, time, None if summary.finished else waits_for, *scored)
        if summary.finished and player != GUEST:
            yield from ((schema.PUT_DEED, (*who, *deed)) for deed in deeds_in(record, game, seat).items())


def _digest(*values: object) -> bytes:
    from hashlib import sha256  # not before the first frame

    return sha256(json.dumps(values, default=str).encode()).digest()[:12]
