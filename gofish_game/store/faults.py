"""What can go wrong with a file, as data. `words.files` says it in sentences."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeAlias

_LONGEST_DETAIL = 200


class Fault(Enum):
    MISSING = auto()
    FOLDER = auto()
    NOT_A_FILE = auto()  # a pipe or a device
    UNREADABLE = auto()  # detail: the system's reason
    TOO_BIG = auto()  # number: the limit in bytes
    EMPTY = auto()
    NOT_UTF8 = auto()
    NOT_JSON = auto()  # number: the line, if one is to blame
    TOO_DEEP = auto()
    NEWER = auto()  # number: its format
    MISSING_KEY = auto()  # key
    WRONG_TYPE = auto()  # key; detail: the name of the type that belongs there
    BAD_VALUE = auto()  # key; detail: the value
    UNKNOWN_LEVEL = auto()  # detail: the level
    SEAT_COUNT = auto()  # number: how many it has
    BAD_RULES = auto()  # detail: the engine's reason
    BAD_DEAL = auto()  # detail: the engine's reason
    TOO_MANY_ASKS = auto()  # number: the limit
    NOT_AN_ASK = auto()  # number: which ask, from 1; detail: what stands in its place
    ILLEGAL_ASK = auto()  # number: which ask, from 1; detail: the engine's reason


class BadFile(Exception):
    """A file that cannot be used. `key` is the place in it, such as "seats[1].name"."""

    def __init__(
        self, fault: Fault, *, key: str = "", detail: str = "", number: int = 0, path: Path = Path()
    ) -> None:
        # The detail may quote the file, which may hold megabytes of anything.
        if len(detail) > _LONGEST_DETAIL:
            detail = detail[: _LONGEST_DETAIL // 2] + "…" + detail[-_LONGEST_DETAIL // 2 :]
        super().__init__(fault, key, detail, number)
        self.fault, self.key, self.detail, self.number = fault, key, detail, number
        self.path = path  # `documents.read` fills it in

    @property
    def is_damage(self) -> bool:
        """False if the contents may be sound, though they cannot be used here and now."""
        return self.fault not in (Fault.MISSING, Fault.UNREADABLE, Fault.NEWER)


@dataclass(frozen=True)
class Unusable:
    """A file is damaged, unreadable or from a newer version."""

    error: BadFile
    where: Path | None = None  # it was set aside to; None if it was left alone


@dataclass(frozen=True)
class CannotSave:
    folder: Path
    full: bool  # out of room, rather than closed to writing


Notice: TypeAlias = Unusable | CannotSave
