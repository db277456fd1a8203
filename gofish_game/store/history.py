"""What one player's games have left, read from the index."""

import os
from collections.abc import Mapping, Sequence
from datetime import date

from gofish_game.arcade.statistics import PLACES, BestScore, Tally, best_scores
from gofish_game.arcade.summary import Summary
from gofish_game.match.players import player_id
from gofish_game.match.seats import GUEST
from gofish_game.opponents import LEVELS

from .index import Index
from .rows import unpacked

_GAME = "id, games.time, summary"
_SEATS = "seats CROSS JOIN games ON id = game"  # CROSS keeps SQLite to this order
_BEST = f"seats.counts = 1 AND points > 0 ORDER BY points DESC, seats.time LIMIT {PLACES}"


class History:
    """Apart from the trip, the daily pond and Continue, it sees finished games only, and each deal once."""

    def __init__(self, index: Index, ids: Sequence[str]) -> None:
        self._index, self._ids = index, ids
        self._theirs = f"player IN ({_slots(ids)})"

    def count(self) -> int:
        return sum(self._index.select(f"games FROM tallies WHERE {self._theirs}", int, *self._ids))

    def last_game(self) -> str | None:
        """Its id."""
        query = f"game FROM seats WHERE {self._theirs} AND counts = 1 ORDER BY time DESC LIMIT 1"
        return next(iter(self._index.select(query, os.fsdecode, *self._ids)), None)

    def deeds(self, game: str) -> dict[str, int]:
        """What one game added, which is nothing unless it counts."""
        query = f"name, value FROM deeds WHERE game = ? AND {self._theirs} AND counts = 1"
        return dict(self._index.select(query, _pair, os.fsencode(game), *self._ids))

    def totals(self) -> dict[str, int]:
        """The deeds of all their games."""
        query = f"name, sum(total) FROM totals WHERE {self._theirs} AND total > 0 GROUP BY name"
        return dict(self._index.select(query, _pair, *self._ids))

    def newest_unfinished(self) -> Summary | None:
        """Theirs or anyone's, and not finished since under another name."""
        ended = "SELECT 1 FROM games AS other WHERE deal = games.deal AND finished"
        query = f"""{_GAME} FROM {_SEATS} WHERE waits_for = ? AND listed AND NOT EXISTS ({ended})
            ORDER BY seats.time DESC LIMIT 1"""
        rows = [row for id in (*self._ids, GUEST) for row in self._index.select(query, _dated, id)]
        return max(rows, key=lambda row: row[0])[1] if rows else None

    def best_scores(self) -> list[BestScore]:
        games = self._index.select(
            f"{_GAME} FROM {_SEATS} WHERE {self._theirs} AND {_BEST}", unpacked, *self._ids
        )
        return best_scores(_once(games), lambda seat: player_id(seat) in self._ids)

    def tallies(self) -> Mapping[str, Tally]:
        """For every level, easiest first."""
        return _by_level(self._index, "sum(games), sum(wins)", self._theirs, self._ids)

    def best_of_trip(self) -> list[Summary]:
        """For each leg, a game for each set of stars that it has given."""
        each = f"SELECT game FROM seats WHERE {self._theirs} AND stars > 0 GROUP BY stop, leg, stars"
        return self._index.select(f"{_GAME} FROM games WHERE id IN ({each})", unpacked, *self._ids)

    def first_tries(self, first: date, last: date) -> dict[date, Summary]:
        """At each daily pond between these dates, the first begun that was not for fun, finished or not."""
        query = f"{_GAME} FROM {_SEATS} WHERE {self._theirs} AND daily BETWEEN ? AND ?"
        games = self._index.select(query, unpacked, *self._ids, first.isoformat(), last.isoformat())
        games.sort(
            key=lambda game: ((game.started or game.played).timestamp(), not game.finished, game.played)
        )
        return {game.daily: game for game in reversed(games) if game.daily}

    def first_daily(self) -> date | None:
        query = f"daily FROM seats WHERE {self._theirs} AND daily IS NOT NULL ORDER BY daily LIMIT 1"
        return next(iter(self._index.select(query, date.fromisoformat, *self._ids)), None)


def best_of_all(index: Index, but: Sequence[str]) -> list[BestScore]:
    """The best scores of everyone `but` these players."""
    games = index.select(
        f"{_GAME} FROM {_SEATS} WHERE player NOT IN ({_slots(but)}) AND {_BEST}", unpacked, *but
    )
    return best_scores(_once(games), lambda seat: player_id(seat) not in but)


def tallies_of_all(index: Index, but: Sequence[str]) -> Mapping[str, Tally]:
    """Likewise. A party is one game, which any person may win."""
    return _by_level(index, "sum(led), sum(led_wins)", f"player NOT IN ({_slots(but)})", but)


def _by_level(index: Index, counts: str, whose: str, ids: Sequence[str]) -> Mapping[str, Tally]:
    query = f"level, {counts}, max(streak) FROM tallies WHERE {whose} AND games > 0 GROUP BY level"
    found = dict(index.select(query, lambda level, *tally: (level, Tally(*tally)), *ids))
    return {level: found.get(level, Tally()) for level in LEVELS}


def _slots(values: Sequence[str]) -> str:
    return ", ".join("?" * len(values))


def _pair(name: str, value: int) -> tuple[str, int]:
    return name, value


def _dated(id: bytes, time: float, plain: bytes) -> tuple[float, Summary]:
    return time, unpacked(id, time, plain)


def _once(games: Sequence[Summary]) -> list[Summary]:
    """A party has a row for each person."""
    return list({game.id: game for game in games}.values())
