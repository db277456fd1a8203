"""The files in games/: reading one, and replacing one without losing what it held."""

import errno
import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from gofish_game.arcade.summary import BRANCH, Summary
from gofish_game.engine import Game
from gofish_game.match.record import Record

from .disk import Disk, token, write_whole
from .documents import MAX_BYTES, read_bytes
from .faults import BadFile
from .index import Stamp
from .records import MAX_ASKS, encode, read_game

_SUFFIX = ".json"


class GameFiles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.folder = disk.folder / "games"
        self._written = b""  # the last write, which the next may replace without a second look

    def stamps(self, but: Container[str] = ()) -> dict[str, Stamp]:
        """By id, for every game's file but these."""
        stamps = {}
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                id = file.name.removesuffix(_SUFFIX)
                if id not in but and id != file.name and not file.name.startswith("."):
                    try:  # noqa: SIM105 (`suppress` is slow to enter 5,000 times)
                        stamps[id] = _stamp(file.stat())
                    except OSError:
                        pass
        return stamps

    def exists(self, id: str) -> bool:
        return os.path.exists(self._path(id))  # noqa: PTH110 (Path's raises for a folder that is shut)

    def read(self, id: str) -> tuple[Record, Game] | None:
        """None if the file is missing or bad. A bad one is set aside or left alone, with a notice."""
        try:
            return read_game(self._path(id))
        except BadFile as error:
            if not error.is_damage:
                self._disk.clear_away(error)
                return None
        with self._disk.lock.held():
            try:  # again, as another copy may have just put a good file there
                return read_game(self._path(id))
            except BadFile as error:
                self._disk.clear_away(error)
                return None

    def write(self, id: str, record: Record, summary: Summary) -> tuple[str, Stamp | None]:
        """The id that the record is under, and the file's stamp if it was written. May raise `OSError`.

        If another copy has played on differently under `id`, that play stays, and this becomes a branch.
        """
        data = encode(record)
        if len(data) > MAX_BYTES or len(record.asks) > MAX_ASKS:  # it could never be read back
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with self._disk.lock.held():
            try:
                there = self._foreign_record(id)
            except BadFile as error:
                free = self._disk.clear_away(error)
            else:
                free = there is None or _leads_to(there, record)
                if there and not free and _leads_to(record, there):
                    return id, None
            if not free:
                id = id.partition(BRANCH)[0] + BRANCH + token()
            # Games are ordered by their files' times, and the file system's own clock ticks too slowly.
            status = write_whole(
                self._path(id), data, flush=summary.finished, dated=summary.played.timestamp()
            )
        self._written = data
        return id, _stamp(status)

    def _foreign_record(self, id: str) -> Record | None:
        """What the file holds, unless that is this copy's own last write."""
        with suppress(BadFile):
            if self._written and read_bytes(self._path(id)) == self._written:
                return None
        return read_game(self._path(id))[0]

    def _path(self, id: str) -> Path:
        return self.folder / (id + _SUFFIX)


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether both are the same play, and `later` has got at least as far."""
    same_deal = (earlier.rules, earlier.deck, len(earlier.seats)) == (
        later.rules,
        later.deck,
        len(later.seats),
    )
    return same_deal and later.asks[: len(earlier.asks)] == earlier.asks


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_size
