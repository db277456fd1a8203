"""Draws what a scene will soon show, a little in each frame, so that no one frame has it all to draw."""

from time import perf_counter

from .paint.painter import Painter
from .paint.picture import Picture
from .stack import Stack

_ALLOWANCE = 0.005  # seconds of a frame; more on a larger screen
_IF_PATIENT = 0.8  # of that, since a wave’s frames are the dearest
_ASK_EVERY = 1.0  # seconds. Asking again also keeps the drawings from being thought unused


class Rehearsal:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._to_draw: Picture = []
        self._until_asking = 0.0

    def work(self, painter: Painter, dt: float, began: float) -> None:
        """It takes what the frame has left of its allowance, or all of it behind a wave that cannot wait."""
        allowance = _ALLOWANCE * max(1, painter.screen.scale**2)
        if curtain := self._stack.curtain:
            self._to_draw, self._until_asking = [], 0
            coming = self._stack.coming()
            left = began + allowance * _IF_PATIENT - perf_counter()
            curtain.rehearsed = painter.rehearse(coming, left if curtain.patient else allowance)
            return
        self._until_asking -= dt
        if self._until_asking <= 0 and not self._to_draw:
            self._to_draw, self._until_asking = self._stack.top.coming()[::-1], _ASK_EVERY
        while self._to_draw and perf_counter() < began + allowance:
            painter.rehearse([self._to_draw.pop()], allowance)
