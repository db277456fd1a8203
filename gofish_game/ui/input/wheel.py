"""The wheel, or two fingers on a touchpad. One flick of those is dozens of events."""

import math

import pygame

from .inputs import Scroll

_QUIET = 0.15  # seconds with no turning, which end a flick
_AGAIN = 1.5  # for turning that never stops, seconds from one page to the next. A flick coasts for less


class Wheel:
    def __init__(self) -> None:
        self._part = 0.0  # of a notch
        self._way = 0
        self._turned = False  # in this frame
        self._since_turn = self._since_page = math.inf

    def update(self, dt: float) -> None:
        """After a frame's events. One that has any is not quiet, however long the last page took to draw."""
        self._since_turn = 0 if self._turned else self._since_turn + dt
        self._since_page = math.inf if self._since_turn > _QUIET else self._since_page + dt
        self._turned = False

    def read(self, event: pygame.Event) -> Scroll:
        down = -(getattr(event, "precise_y", 0) or event.y)
        self._turned = True
        self._part = round(down + (self._part if down * self._part >= 0 else 0), 6)
        lines = int(self._part)
        self._part -= lines
        way = (lines > 0) - (lines < 0)
        if not way or (way == self._way and self._since_page < _AGAIN):
            return Scroll(lines, 0)
        self._way, self._since_page = way, 0
        return Scroll(lines, way)
