"""The files in games/: reading one, and replacing one without losing what it held."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

from gofish_game.arcade.summary import Summary
from gofish_game.match.record import Record

from . import paths
from .disk import SCRAP, Disk, token
from .documents import MAX_BYTES, read_bytes
from .faults import BadFile
from .records import MAX_ASKS, encode, read_record

Stamp: TypeAlias = tuple[float, int]  # a file's time and its size

_SUFFIX = ".json"
_SCRAP_AGE = 3600  # seconds; a younger one may be another copy's write in progress
_BRANCH = "+"  # when two copies play on from one save, the second's id is the first's, this, and more


class GameFiles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "games"
        self._written: bytes | None = None  # the last write, which needs no second look

    def path(self, id: str) -> Path:
        return self._folder / (id + _SUFFIX)

    def stamp(self, id: str) -> Stamp | None:
        with suppress(OSError):
            status = self.path(id).stat()
            return status.st_mtime, status.st_size
        return None

    def ids(self) -> Iterator[str]:
        """Of every game's file. What killed writes have left is swept up on the way."""
        for folder in (self._disk.folder, self._folder):
            with suppress(OSError), os.scandir(folder) as files:
                for file in files:
                    if not file.name.startswith("."):
                        if folder is self._folder and file.name.endswith(_SUFFIX):
                            yield file.name.removesuffix(_SUFFIX)
                    elif file.name.endswith(SCRAP):
                        with suppress(OSError):
                            if time.time() - file.stat().st_mtime > _SCRAP_AGE:
                                Path(file).unlink()

    def clear_away(self, id: str, error: BadFile, stamp: Stamp | None) -> None:
        """Unless another copy has put a good file there since the bad one had this `stamp`."""
        with self._disk.turn() if error.is_damage else nullcontext():
            if self.stamp(id) == stamp:
                self._disk.clear_away(error)

    def write(self, id: str, record: Record, summary: Summary) -> tuple[str, Stamp | None]:
        """The id that the record is under, and the file's stamp if it was written. May raise `OSError`.

        If another copy has played on differently under `id`, that play stays, and this becomes a branch.
        """
        data = encode(paths.with_paths(record, partial(paths.stored, self._disk.folder)))
        if len(data) > MAX_BYTES or len(record.asks) > MAX_ASKS:  # it could never be read back
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with self._disk.turn():
            try:
                there = None if self._is_own(id) else read_record(self.path(id))
            except BadFile as error:
                free = self._disk.clear_away(error)
            else:
                free = there is None or _leads_to(there, record)
                if there and not free and _leads_to(record, there):
                    return id, None
            if not free:
                id = id.partition(_BRANCH)[0] + _BRANCH + token()
            self._disk.write(self.path(id), data, flush=summary.finished, dated=summary.played.timestamp())
            self._written = data
            return id, self.stamp(id)

    def _is_own(self, id: str) -> bool:
        with suppress(BadFile):
            return read_bytes(self.path(id)) == self._written
        return False


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether both are the same play, and `later` has got at least as far."""
    first, second = ((each.rules, each.deck, len(each.seats)) for each in (earlier, later))
    return first == second and later.asks[: len(earlier.asks)] == earlier.asks
