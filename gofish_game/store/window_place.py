"""Where the window was left, as the settings keep it."""

from typing import NamedTuple

from .documents import Field
from .faults import BadFile

_POSITIONS, _SIDES = range(-(2**15), 2**15), range(1, 2**14 + 1)


class WindowPlace(NamedTuple):
    """In the desktop's units, as it is when neither full screen nor maximised."""

    x: int
    y: int
    w: int
    h: int
    maximised: bool = False


def read_place(given: Field) -> WindowPlace | None:
    """A bad one counts as none. Nobody need be told that the window opens in the usual place."""
    try:
        x, y = (given[key].among(int, _POSITIONS) for key in "xy")
        w, h = (given[key].among(int, _SIDES) for key in "wh")
        return WindowPlace(x, y, w, h, given.get("maximised", False).of(bool))
    except BadFile:
        return None
