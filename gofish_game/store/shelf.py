"""Every game there is: on disk, by way of the index, or in memory while the disk refuses it."""

from datetime import UTC, datetime, timedelta

from gofish_game.arcade.summary import Summary, summarise
from gofish_game.arcade.trip import FINISHED, open_waters, starred_stop
from gofish_game.engine import Game
from gofish_game.match.record import Record

from .disk import Disk, sweep
from .games import GameFiles
from .index import Entry, Index, Stamp

# How many finished games that the index lacks a launch may replay, in search of an unfinished one.
_LAUNCH_REPLAYS = 12
_LAUNCH_FILES = 100  # and how many files it may open in all, counting those that it cannot use
_EPOCH = datetime.fromtimestamp(0, UTC)


class Shelf:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._files = GameFiles(disk)
        self._index = Index(disk.folder / "index")
        self._unsaved: dict[str, tuple[Record, Summary]] = {}
        self._branches: dict[str, str] = {}  # where saves go, for a game that another copy also played on
        self._unusable: dict[str, Stamp] = {}
        self._backlog: list[tuple[Stamp, str]] = []  # files that the index lacks, newest last

    def save(self, id: str, record: Record, game: Game | None) -> str:
        summary = summarise(id, record, datetime.now().astimezone(), game)
        self._unsaved.pop(id, None)
        self._unsaved[id] = record, summary
        if self._write(id):
            for waiting in list(self._unsaved):  # the disk may have recovered since these were played
                self._write(waiting)
        return self._branches.get(id, id)

    def load(self, id: str) -> Record | None:
        if id in self._unsaved:
            return self._unsaved[id][0]
        found = self._files.read(id)
        return found[0] if found else None

    def resume(self, id: str) -> tuple[str, Record] | None:
        record = self.load(id)
        if id not in self._unsaved:
            self._branches.pop(id, None)
        return (id, record) if record else None

    def summaries(self) -> list[Summary]:
        self._survey()
        self._work_off(len(self._backlog))
        games = {id: entry.summary for id, entry in self._index.entries.items()}
        games.update((id, summary) for id, (_, summary) in self._unsaved.items())
        return sorted(games.values(), key=lambda game: game.played, reverse=True)

    def newest_unfinished(self) -> Summary | None:
        for _, summary in reversed(self._unsaved.values()):
            if not summary.finished:
                return summary
        stamps = self._files.stamps(but=self._index.finished | self._unsaved.keys())
        replayed: list[Entry] = []
        found = None
        for id in sorted(stamps, key=stamps.__getitem__, reverse=True)[:_LAUNCH_FILES]:
            if not (entry := self._read(id, stamps[id])):
                continue
            if not entry.summary.finished:
                found = entry.summary
                break
            replayed.append(entry)
            if len(replayed) == _LAUNCH_REPLAYS:
                break
        self._index.add(replayed)
        return found

    def open_waters(self) -> tuple[str, ...]:
        stops = {stop for _, summary in self._unsaved.values() if (stop := starred_stop(summary))}
        for id, stop in self._index.starred.items():
            if stop not in stops and self._files.exists(id):
                stops.add(stop)
        return open_waters(dict.fromkeys(stops, FINISHED))

    def catch_up(self, count: int) -> int:
        if not self._backlog:
            self._survey()
        self._work_off(count)
        return len(self._backlog)

    def _write(self, id: str) -> bool:
        record, summary = self._unsaved[id]
        try:
            where, stamp = self._files.write(self._branches.get(id, id), record, summary)
        except OSError as error:
            self._disk.notices.cannot_save(error)
            return False
        del self._unsaved[id]
        if where != id:
            self._branches[id] = where
        if stamp and summary.finished:
            self._index.add([Entry(stamp, summary._replace(id=where, played=_time_of(stamp)))])
        return True

    def _survey(self) -> None:
        """Compare the index with the files that are there now."""
        stamps = self._files.stamps()
        self._index.keep_only(stamps)
        lacking = stamps.keys() - self._index.entries.keys()
        self._backlog = sorted((stamps[id], id) for id in lacking if self._unusable.get(id) != stamps[id])
        if self._backlog:  # a kill in mid-write also leaves its game out of the index
            for folder in (self._files.folder, self._index.folder, self._disk.folder):
                sweep(folder)

    def _work_off(self, count: int) -> None:
        batch = [self._backlog.pop() for _ in range(min(count, len(self._backlog)))]
        self._index.add([entry for stamp, id in batch if (entry := self._read(id, stamp))])

    def _read(self, id: str, stamp: Stamp) -> Entry | None:
        """The stamp is from before the reading, so a file that changes meanwhile will be read again."""
        if self._unusable.get(id) != stamp and (found := self._files.read(id)):
            record, game = found
            return Entry(stamp, summarise(id, record, _time_of(stamp), game))
        self._unusable[id] = stamp
        return None


def _time_of(stamp: Stamp) -> datetime:
    try:
        return (_EPOCH + timedelta(microseconds=stamp[0] // 1000)).astimezone()
    except (OverflowError, OSError, ValueError):  # a file can claim any time at all
        return _EPOCH
