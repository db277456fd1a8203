"""What is known of each game's file, so that it need not be replayed. The files always have the last word."""

import json
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from gofish_game.arcade.points import Score
from gofish_game.arcade.summary import Summary
from gofish_game.arcade.trip import starred_stop
from gofish_game.engine import Rules
from gofish_game.engine.rules import SWITCHES
from gofish_game.match.seats import Seat

from .journal import Journal

Stamp: TypeAlias = tuple[int, int]  # a file's time in nanoseconds, and its size


class Entry(NamedTuple):
    stamp: Stamp
    summary: Summary


class Index:
    """A journal of every summary, and two short ones, which are all that a launch or a deal reads."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._summaries = Journal(folder, "summaries")
        self._finished = Journal(folder, "finished")
        self._starred = Journal(folder, "starred")
        self._lately: dict[str, Entry] = {}

    @cached_property
    def finished(self) -> set[str]:
        ids = set(self._finished.read())
        if self._finished.untidy:
            self._finished.rewrite(sorted(ids))
        return ids

    @cached_property
    def starred(self) -> dict[str, str]:
        """By id, the stop of each game that earned a star."""
        return dict(self._starred.read())

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {row[0]: _entry(row) for row in self._summaries.read()} | self._lately

    def add(self, entries: Collection[Entry]) -> None:
        known = vars(self).get("entries", self._lately)  # adding must not be what loads them all
        known.update((entry.summary.id, entry) for entry in entries)
        self._summaries.add([_row(entry) for entry in entries])
        ids = [id for id in _finished_ids(entries) if id not in self.finished]
        self.finished.update(ids)
        self._finished.add(ids)
        stops = sorted(_starred_stops(entries).items() - self.starred.items())
        self.starred.update(stops)
        self._starred.add(stops)

    def keep_only(self, stamps: Mapping[str, Stamp]) -> None:
        """Forget the files that have gone or changed, given the stamps of those there now."""
        for id in [id for id, entry in self.entries.items() if stamps.get(id) != entry.stamp]:
            del self.entries[id]
        if self._summaries.untidy:
            self._summaries.rewrite([_row(entry) for entry in self.entries.values()])
        if (ids := _finished_ids(self.entries.values())) != self.finished:
            self.finished = ids
            self._finished.rewrite(sorted(ids))
        if (stops := _starred_stops(self.entries.values())) != self.starred or self._starred.untidy:
            self.starred = stops
            self._starred.rewrite(sorted(stops.items()))


def _starred_stops(entries: Iterable[Entry]) -> dict[str, str]:
    return {summary.id: stop for _, summary in entries if (stop := starred_stop(summary))}


def _finished_ids(entries: Iterable[Entry]) -> set[str]:
    return {summary.id for _, summary in entries if summary.finished}


def _row(entry: Entry) -> list[Any]:
    """Flat, since making lists is most of the cost of reading thousands."""
    game = entry.summary
    seats = [(seat.name, seat.animal, seat.computer, seat.helper) for seat in game.seats]
    return [
        game.id,
        *entry.stamp,
        game.started and game.started.isoformat(),
        game.played.isoformat(),
        json.dumps([game.mode, game.stop, list(game.rules.switches().values()), seats]),
        game.books,
        game.winners,
        game.asks,
        game.assisted,
        *((seat, *score) for seat, score in game.scores.items()),
    ]


def _entry(row: list[Any]) -> Entry:
    id, time, size, started, played, table, books, winners, asks, assisted, *scores = row
    summary = Summary(
        id,
        started and datetime.fromisoformat(started),
        datetime.fromisoformat(played),
        *_table(table),
        tuple(books),
        tuple(winners),
        asks,
        assisted,
        {seat: Score(points, streak, best) for seat, points, streak, best in scores},
    )
    return Entry((time, size), summary)


@lru_cache(maxsize=512)
def _table(text: str) -> tuple[str, str | None, Rules, tuple[Seat, ...]]:
    """Thousands of games share a few of these, so each is decoded once."""
    mode, stop, values, seats = json.loads(text)
    return mode, stop, Rules(**dict(zip(SWITCHES, values, strict=True))), tuple(Seat(*seat) for seat in seats)
