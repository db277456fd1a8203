"""Curves from 0 to 1, and blending along them."""

import math
from collections.abc import Callable
from typing import TypeAlias

from ..paint.picture import Item

Ease: TypeAlias = Callable[[float], float]


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def brake(t: float) -> float:
    return 1 - (1 - t) ** 3


def fall(t: float) -> float:
    return t * t


def spring(t: float) -> float:
    """Overshoots a little, then settles."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def bounce(t: float) -> float:
    """Overshoots twice as far as a spring."""
    return 1 + 3.6 * (t - 1) ** 3 + 2.6 * (t - 1) ** 2


def snap(t: float) -> float:
    """A spring that is there in half the time."""
    return spring(min(1, 2 * t))


def flourish(t: float) -> float:
    """Holds back, and then sweeps a little too far."""
    return spring(t * t)


def hump(t: float) -> float:
    """Up to 1 and back."""
    return math.sin(math.pi * t)


def clamp(t: float) -> float:
    return max(0.0, min(t, 1.0))


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def between(start: Item, end: Item, t: float) -> Item:
    """The end's art, part of the way there."""
    start = start.showing(end.art)
    return Item(end.art, *(mix(a, b, t) for a, b in zip(start[1:], end[1:], strict=True)))
