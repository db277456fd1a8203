"""How far a long list has scrolled, in rows. It eases to where it is sent, and rests on a whole row."""

import math
from dataclasses import dataclass

from ....geometry import Box, Point

_EASE = 16  # each second, the distance left shrinks by this power of e
_ARRIVED = 0.01
_SLOP = 28  # a press that wanders less than this is no drag
_FLING = 0.3  # seconds for which a list that is let go carries on
_SHORTEST_THUMB = 72


@dataclass
class _Grip:
    start: float  # the pointer's y
    top: float  # the list's, at that moment
    by_thumb: bool
    dragging: bool = False


class Scroller:
    def __init__(self) -> None:
        self.top = 0.0  # the row at the top, with how much of it has gone
        self.goal = 0
        self._count = self._room = 1
        self._grip: _Grip | None = None
        self._speed = self._last_top = 0.0

    @property
    def moving(self) -> bool:
        return self.top != self.goal

    @property
    def showing(self) -> range:
        return range(int(self.top), min(self._count, math.ceil(self.top) + self._room))

    @property
    def last(self) -> int:
        return max(0, self._count - self._room)

    def fit(self, count: int, room: int) -> None:
        self._count, self._room = count, room
        self.top, self.goal = min(self.top, self.last), min(self.goal, self.last)

    def go(self, top: float, *, at_once: bool = False) -> None:
        self.goal = max(0, min(round(top), self.last))
        if at_once:
            self.top = max(0, min(top, self.last))

    def show(self, row: int) -> None:
        """It is on screen at once, so that it can take the focus, and eases the rest of the way."""
        self.go(max(row + 1 - self._room, min(self.goal, row)))
        self.top = max(0, row + 0.2 - self._room, min(self.top, row + 0.8))

    def update(self, dt: float, *, eased: bool) -> None:
        if self._grip and self._grip.dragging:
            if dt:
                self._speed = (self._speed + (self.top - self._last_top) / dt) / 2
        elif eased and abs(self.goal - self.top) > _ARRIVED:
            self.top = self.goal + (self.top - self.goal) * math.exp(-_EASE * dt)
        else:
            self.top = self.goal
        self._last_top = self.top

    def thumb(self, track: Box) -> Box:
        h = round(max(_SHORTEST_THUMB, track.h * self._room / max(self._count, self._room)))
        return track._replace(y=track.y + (track.h - h) * self.top / max(self.last, 1), h=h)

    def take_hold(self, at: Point, rows: Box, track: Box) -> None:
        self._speed, self._grip = 0, None
        if track.holds(at):
            if not self.thumb(track).holds(at):
                self.go(self.top + self._along(track, at.y - self.thumb(track).cy), at_once=True)
            self._grip = _Grip(at.y, self.top, by_thumb=True, dragging=True)
        elif rows.holds(at) and self.last:
            self._grip = _Grip(at.y, self.top, by_thumb=False)

    def drag(self, at: Point, rows: Box, track: Box) -> bool:
        """Whether the pointer is now scrolling, rather than pressing."""
        if (grip := self._grip) is None:
            return False
        down = at.y - grip.start
        grip.dragging |= abs(down) > _SLOP
        if grip.dragging:
            moved = self._along(track, down) if grip.by_thumb else -down * self._room / rows.h
            self.go(grip.top + moved, at_once=True)
        return grip.dragging

    def let_go(self, *, fling: bool) -> None:
        if fling and self._grip and self._grip.dragging and not self._grip.by_thumb:
            self.go(self.top + self._speed * _FLING)
        self._grip = None

    def _along(self, track: Box, down: float) -> float:
        return down * self.last / max(1, track.h - self.thumb(track).h)
