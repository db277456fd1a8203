"""The data folder's plumbing: whole writes, taking turns, fresh names, and what becomes of a bad file."""

import errno
import itertools
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .faults import BadFile, CannotSave, Fault, Notice, Unusable

SCRAP = ".part"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_PATIENCE, _SHORT_PATIENCE, _POLL = 2.0, 0.1, 0.004  # seconds


class Disk:
    """What the parts of a `Home` share. A long wait that was in vain is not repeated at every ask."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[Notice] = []  # what the player has yet to be told
        self.refusal: CannotSave | None = None  # why a write last failed
        self.patient = True  # with a file that is busy
        self._had_turn = True
        self._told: set[Path] = set()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Keeps other copies out. Where no lock can be had the work goes ahead: each write is atomic."""
        from fasteners import InterProcessLock  # not before the first frame

        with ExitStack() as stack:
            with suppress(OSError, RuntimeError):  # the second, where the file system has no locks
                lock = InterProcessLock(self.folder / "lock")
                self._had_turn = lock.acquire(delay=_POLL, max_delay=0, timeout=_PATIENCE * self._had_turn)
                if self._had_turn:
                    stack.callback(lock.release)
            yield

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A write that fails in here becomes a notice."""
        try:
            yield
        except OSError as error:
            self.refusal = CannotSave(self.folder, full=error.errno in _NO_ROOM)
            self._tell(self.folder, self.refusal)

    def write(self, path: Path, data: bytes, *, flush: bool = False, dated: float | None = None) -> None:
        """Leave the old file or the new one, never part of either. `flush` waits for the drive itself."""
        path.parent.mkdir(parents=True, exist_ok=True)
        scrap = path.with_name(f".{token()}{SCRAP}")
        try:
            with scrap.open("xb") as file:
                file.write(data)
                if flush:
                    file.flush()
                    _flush(file.fileno())
            if dated is not None:
                with suppress(OSError, OverflowError):
                    os.utime(scrap, (dated, dated))
            self._replace(scrap, path)
        except OSError:
            with suppress(OSError):
                scrap.unlink()
            raise
        if flush:  # the new name as well, where a folder can be opened
            with suppress(OSError), ExitStack() as stack:
                stack.callback(os.close, folder := os.open(path.parent, os.O_RDONLY))
                _flush(folder)

    def clear_away(self, error: BadFile) -> bool:
        """Set a damaged file aside, and leave any other alone. True if its name is now free.

        Hold the turn from reading the file until here, or another copy's good file might be moved.
        """
        if error.fault is Fault.MISSING:
            return True
        if error.is_damage:
            with suppress(OSError):
                where = fresh_path(self.folder / "damaged", error.path.stem, error.path.suffix)
                where.parent.mkdir(exist_ok=True)
                error.path.rename(where)
                self._tell(where, Unusable(error, where))
                return True
        self._tell(error.path, Unusable(error))
        return False

    def _replace(self, scrap: Path, path: Path) -> None:
        """Windows refuses while a virus scanner or an indexer has either file open."""
        patience, self.patient = _PATIENCE if self.patient else _SHORT_PATIENCE, False
        for _ in range(round(patience / _POLL)):
            with suppress(PermissionError):
                scrap.replace(path)
                break
            time.sleep(_POLL)
        else:
            scrap.replace(path)
        self.patient = True

    def _tell(self, about: Path, notice: Notice) -> None:
        if about not in self._told:
            self._told.add(about)
            self.notices.append(notice)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":  # whose fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive may not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def fresh_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first of "stem", "stem 2", "stem 3"... that is not taken."""
    stems = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    return next(path for name in stems if not os.path.lexists(path := folder / (name + suffix)))


def token() -> str:
    return os.urandom(4).hex()


def fresh_name() -> str:
    """Sorts by time, and is unlike any that another copy makes."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{token()}"
