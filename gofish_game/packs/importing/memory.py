"""Remembers the last few readings, for as long as the files behind them stay the same."""

import os
import threading
import zlib
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from ..limits import LIST_BYTES
from ..photos import names_picture

T = TypeVar("T")
Stamps = Mapping[Path, Hashable]


def stamps_of(paths: Iterable[Path]) -> dict[Path, Hashable]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> Hashable:
    """A clock can be too coarse to tell two saves apart, so a list's text counts too."""
    try:
        if path.is_dir():
            return frozenset(os.listdir(path))  # noqa: PTH208 - the names are all that is wanted
        status, checksum = path.stat(), 0
        if path.is_file() and not names_picture(path.name):
            with path.open("rb") as file:
                checksum = zlib.crc32(file.read(LIST_BYTES))
    except (OSError, ValueError):
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, checksum


class Memory(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: dict[Hashable, tuple[T, Stamps]] = {}
        self._lock = threading.Lock()

    def recall(self, key: Hashable) -> T | None:
        with self._lock:
            kept = self._kept.get(key)
        return kept[0] if kept and stamps_of(kept[1]) == kept[1] else None

    def keep(self, key: Hashable, value: T, stamps: Stamps) -> None:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = value, stamps
            if len(self._kept) > self._size:
                del self._kept[next(iter(self._kept))]
