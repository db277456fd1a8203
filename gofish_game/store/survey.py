"""Brings the index into line with games/, in steps so small that a frame can spare some."""

import time
from collections.abc import Callable, Container, Iterator

from gofish_game.arcade.summary import summarise

from .faults import BadFile
from .games import GameFiles, Stamp
from .index import Index
from .records import read_slowly
from .rows import time_of


class Survey:
    def __init__(
        self, files: GameFiles, index: Index, unsaved: Container[str], done: Callable[[], None]
    ) -> None:
        """`done` is called whenever the index has caught up."""
        self._files, self._index, self._unsaved, self._done = files, index, unsaved, done
        self._steps: Iterator[None] | None = self._round()
        self.backlog: list[tuple[float, str]] = []  # files that the index has wrong, the next one last

    @property
    def under_way(self) -> bool:
        return self._steps is not None or self._index.database.emptied

    def look_again(self) -> None:
        if not self.backlog:  # a rebuild is not begun twice
            self._steps = self._round()

    def work(self, seconds: float) -> None:
        """At least one step."""
        deadline = time.perf_counter() + seconds
        while self.under_way:
            if self._index.database.emptied:
                self._index.database.emptied, self._steps = False, self._round()
            if self._steps and next(self._steps, True):
                self._steps = None
            if time.perf_counter() >= deadline:
                return

    def _round(self) -> Iterator[None]:
        known: dict[str, Stamp] = {}
        for batch in self._index.stamps():
            known |= batch
            yield
        changed = []
        for id in self._files.ids():
            if (stamp := self._files.stamp(id)) and stamp != known.pop(id, None):
                changed.append((stamp[0], id))
            yield
        self.backlog = sorted(changed) + [(0, id) for id in known]  # those that have gone, then the newest
        while self.backlog:
            yield from self._read(self.backlog[-1][1])
            self.backlog.pop()
            yield
        self._done()

    def _read(self, id: str) -> Iterator[None]:
        stamp = self._files.stamp(id)
        try:
            for record, game in read_slowly(self._files.path(id)):  # noqa: B007 (the last is wanted)
                yield
        except BadFile as error:
            self._files.clear_away(id, error, stamp)
            if id not in self._unsaved and self._files.stamp(id) in (stamp, None):
                self._index.forget(id)
        else:  # between two steps it may have been played on, and then the index knows better
            if stamp and id not in self._unsaved and self._files.stamp(id) == stamp:
                self._index.add(record, game, summarise(id, record, time_of(stamp[0]), game), stamp)
