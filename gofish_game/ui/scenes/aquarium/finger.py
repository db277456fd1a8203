"""A press on the water calls the creatures, and so does a drag that begins on one of them."""

import math

from ...geometry import Point
from ...input.inputs import Phase, Pointer

_DRAG = 40
_LINGERING = 1.6  # seconds that a tap goes on calling


class Finger:
    def __init__(self) -> None:
        self.lure: Point | None = None
        self._down: Pointer | None = None
        self._left = 0.0

    def press(self, pointer: Pointer, *, on_water: bool) -> None:
        self._down, self.lure, self._left = pointer, pointer.at if on_water else None, _LINGERING

    def follow(self, pointer: Pointer) -> bool:
        """Whether this move or release is part of a call, and so presses nothing."""
        if (down := self._down) is None or down.finger != pointer.finger:
            return False
        if self.lure or math.dist(down.at, pointer.at) > _DRAG:
            self.lure = pointer.at
        if pointer.phase is Phase.UP:
            self._down = None
        return self.lure is not None

    def lift(self) -> None:
        self._down = self.lure = None

    def update(self, dt: float, *, still: bool) -> None:
        """With reduced motion nothing lingers, since nothing may change by itself."""
        if self._down is None:
            self._left -= dt
            if still or self._left <= 0:
                self.lure = None
