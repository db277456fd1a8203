"""What a player did, whichever device they did it with."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import TypeAlias

from ..geometry import Point


class Key(StrEnum):
    """Keys with a meaning. Any other key is its own letter or digit."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    ERASE = auto()
    DELETE = auto()
    HOME = auto()
    END = auto()
    PASTE = auto()
    UNDO = auto()
    CONTROLS = auto()
    FULL_SCREEN = auto()
    OTHER = auto()  # it means nothing, but is a press
    PAUSE = "p"
    MUTE = "m"
    HINT = "h"
    SONAR = "s"
    LOG = "l"
    HIDE = "x"


@dataclass(frozen=True)
class Press:
    key: str
    writes: bool = False  # the same keystroke also arrives as `Typed`
    pad: int | None = field(default=None, compare=False)
    printed: str = field(default="", compare=False)  # the key's own letter, which may be of any script


@dataclass(frozen=True)
class Release:
    key: str


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()


class Phase(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()
    MENU = auto()


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    at: Point
    finger: int | None = None  # None is the mouse, or the first finger


@dataclass(frozen=True)
class Scroll:
    lines: int  # whole notches; positive is down
    pages: int  # 1 or -1, once in each flick, and otherwise 0


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far, in place of what it had before. It ends as `Typed`, or as nothing."""

    text: str


@dataclass(frozen=True)
class Dropped:
    """Files and folders, or some text, dropped on the window together."""

    what: tuple[Path, ...] | str
    at: Point


Input: TypeAlias = Press | Release | Pointer | Scroll | Typed | Composing | Dropped


def is_a_press(input: Input) -> bool:
    """A key, button or finger going down, or the wheel turning. A finger that rests is none."""
    pointing = isinstance(input, Pointer) and input.phase in (Phase.DOWN, Phase.MENU)
    return pointing or isinstance(input, Press | Scroll)
