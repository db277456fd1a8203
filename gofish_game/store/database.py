"""An SQLite file that never fails, since all that it holds can be worked out again."""

import os
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Values: TypeAlias = Sequence[object] | Mapping[str, object]

_REFUSALS = tuple(f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "READONLY"))
_PATIENCE = 0.25  # seconds, with another copy that is writing


class Database:
    """A damaged one is begun afresh, and one that cannot be written goes on in memory."""

    def __init__(self, path: Path, schema: str) -> None:
        self._path, self._schema = path, schema
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self.emptied = False  # until its owner has noticed

    def read(self, query: str, values: Values, make: Callable[..., T]) -> list[T]:
        if not self._connection and not os.path.exists(self._path):  # noqa: PTH110 (Path's can raise)
            return []  # only looking makes no file
        return self._run(lambda connection: [make(*row) for row in connection.execute(query, values)])

    def write(self, *statements: tuple[str, Values]) -> None:
        """As one transaction."""
        self._run(lambda connection: [connection.execute(*statement) for statement in statements])

    def detach(self) -> None:
        """What is written from now on is for this run alone."""
        if not self._in_memory:
            self._move_to_memory(keep=True)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._in_memory = None, False

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        for recover in (self._mend, lambda _: self._move_to_memory(keep=False)):
            try:
                with self._connected() as connection:
                    return work(connection)
            except (
                Exception
            ) as error:  # a damaged row can raise anything; a mistake is raised by the last try
                recover(error)
        with self._connected() as connection:
            return work(connection)

    def _connected(self) -> sqlite3.Connection:
        if not self._connection:
            self._path.parent.mkdir(exist_ok=True)
            self._connection = sqlite3.connect(self._path, _PATIENCE, isolation_level="IMMEDIATE")
            self._connection.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = TRUNCATE;")
            self._connection.executescript(self._schema)
        return self._connection

    def _mend(self, error: Exception) -> None:
        is_refusal = getattr(error, "sqlite_errorname", "").startswith(_REFUSALS)
        if is_refusal or isinstance(error, OSError) or self._in_memory:
            self.detach()
        else:
            self.close()
            self.emptied = True
            with suppress(OSError):
                self._path.unlink()

    def _move_to_memory(self, *, keep: bool) -> None:
        memory, kept = sqlite3.connect(":memory:"), False
        with suppress(sqlite3.Error, OSError, ValueError):
            if keep:
                # Reading first fails if the file is locked, where a backup would wait for ever.
                self._connected().executescript("BEGIN; SELECT count(*) FROM sqlite_master;")
                self._connected().backup(memory)
                kept = True
        self.close()
        self._connection, self._in_memory = memory, True
        self.emptied |= not kept
        memory.executescript(self._schema)
