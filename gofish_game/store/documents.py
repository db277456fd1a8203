"""A stored document is one JSON object with a format number. Nothing in it is trusted until checked."""

import json
import stat
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from .faults import BadFile, Fault

T = TypeVar("T")

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 32


@dataclass(frozen=True, slots=True)
class Field:
    """A value from a file, and where in the file it was. Each way to read it may raise `BadFile`."""

    value: Any
    key: str = ""

    def of(self, kind: type[T]) -> T:
        if type(self.value) is not kind:  # not isinstance, to which True is an int
            raise BadFile(Fault.WRONG_TYPE, key=self.key, detail=kind.__name__)
        return self.value

    def among(self, kind: type[T], allowed: Container[T]) -> T:
        if self.of(kind) not in allowed:
            raise self.bad_value()
        return self.of(kind)

    def __getitem__(self, name: str) -> "Field":
        if name not in self.of(dict):
            raise BadFile(Fault.MISSING_KEY, key=self._key_of(name))
        return self.get(name)

    def get(self, name: str, default: object = None) -> "Field":
        """An optional key, for which null is as good as absent."""
        value = self.of(dict).get(name)
        return Field(default if value is None else value, self._key_of(name))

    def maybe(self, kind: type[T]) -> T | None:
        return None if self.value is None else self.of(kind)

    def each(self) -> Iterator["Field"]:
        return (Field(value, f"{self.key}[{place}]") for place, value in enumerate(self.of(list)))

    def entries(self) -> Iterator[tuple[str, "Field"]]:
        return ((name, self[name]) for name in self.of(dict))

    def bad_value(self) -> BadFile:
        return BadFile(Fault.BAD_VALUE, key=self.key, detail=repr(self.value))

    def _key_of(self, name: str) -> str:
        return f"{self.key}.{name}" if self.key else name


def dump(document: Mapping[str, Any]) -> bytes:
    # A path may hold lone surrogates. Python's escape for one is also JSON's.
    return (json.dumps(document, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")


def read(path: Path, newest_format: int, decode: Callable[[Field], T], most_bytes: int = MAX_BYTES) -> T:
    """Check the file and decode it, or raise `BadFile`."""
    try:
        document = Field(_parse(read_bytes(path, most_bytes)))
        number = document["format"].of(int)
        if number > newest_format:
            raise BadFile(Fault.NEWER, number=number)
        if number < 1:
            raise document["format"].bad_value()
        _check_depth(document.value)
        return decode(document)
    except BadFile as error:
        error.path = path
        raise


def read_bytes(path: Path, most_bytes: int = MAX_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise BadFile(Fault.FOLDER if stat.S_ISDIR(status.st_mode) else Fault.NOT_A_FILE)
        if status.st_size > most_bytes:
            raise BadFile(Fault.TOO_BIG, number=most_bytes)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last is for a NUL in the path
        raise BadFile(Fault.MISSING) from None
    except OSError as error:
        raise BadFile(Fault.UNREADABLE, detail=error.strerror or "") from None


def _parse(data: bytes) -> object:
    if not data.strip():
        raise BadFile(Fault.EMPTY)
    try:
        return json.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadFile(Fault.NOT_UTF8) from None
    except RecursionError:
        raise BadFile(Fault.TOO_DEEP) from None
    except ValueError as error:  # a number thousands of digits long has no line
        raise BadFile(Fault.NOT_JSON, number=getattr(error, "lineno", 0)) from None


def _check_depth(value: object, depth: int = 0) -> None:
    if isinstance(value, dict | list):
        if depth >= MAX_DEPTH:
            raise BadFile(Fault.TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, depth + 1)
