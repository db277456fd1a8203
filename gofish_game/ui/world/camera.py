"""The camera, which pushes in and shakes a little for the big moments."""

import math

from ..geometry import NOWHERE, Box, Screen
from ..motion.easing import mix, smooth
from ..paint.picture import Picture, Zoom
from .layers import Layer, Placed

_PUSH_SECONDS = 0.35
_SHAKE_SECONDS, _SHAKE_RATE = 0.28, 52


class Camera:
    def __init__(self) -> None:
        self.still = False  # for reduced motion
        self.reset()

    @property
    def moving(self) -> bool:
        return self._pushed > 0 or self._pushing or self._shaking > 0

    def reset(self) -> None:
        self._on, self._zoom = NOWHERE, 1.0
        self._pushing, self._pushed = False, 0.0
        self._shaking = self._shake = 0.0

    def push_in(self, on: Box, zoom: float) -> None:
        """By as much of `zoom` as keeps all of `on` in sight."""
        if not self.still:
            self._on, self._zoom, self._pushing = on, zoom, True

    def pull_out(self) -> None:
        self._pushing = False

    def shake(self, reach: float) -> None:
        if not self.still:
            self._shake, self._shaking = reach, 1

    def update(self, dt: float) -> None:
        self._pushed = max(0, min(self._pushed + (dt if self._pushing else -dt) / _PUSH_SECONDS, 1))
        self._shaking = max(0, self._shaking - dt / _SHAKE_SECONDS)

    def coming(self) -> Picture:
        return [] if self.still else [Zoom(1, 1).at(0, 0)]

    def placed(self, screen: Screen) -> list[Placed]:
        if not (self._pushed or self._shaking):
            return []
        whole, on, reach = screen.whole, self._on, self._shake * self._shaking
        share = min(1, max(1 / self._zoom, on.w / whole.w, on.h / whole.h))
        close = Box.around(*on.centre, whole.w * share, whole.h * share).kept_in(whole)
        seen = Box(*(mix(far, near, smooth(self._pushed)) for far, near in zip(whole, close, strict=True)))
        # Drawing in by the reach of the shake keeps the edge of the world out of sight.
        seen = seen.inset(reach * whole.w / whole.h, reach)
        turn = self._shaking * _SHAKE_SECONDS * _SHAKE_RATE
        lens = Zoom(seen.w, seen.h).at(
            seen.cx + reach * math.cos(turn * 0.7), seen.cy + reach * math.sin(turn)
        )
        return [Placed(Layer.CAMERA, 0, lens)]
