"""The transition between scenes: a wave that rises over the old picture and falls from the new."""

from collections.abc import Callable

from .art.basics import veil
from .art.wave import Crest, Flood
from .geometry import Screen
from .motion.easing import hump
from .paint.picture import Picture, Zoom
from .theme import DEEP, Theme

_SECONDS, _FIRST_FRAME = 0.5, 0.04  # a frame that wakes from waiting lasts a thirtieth
_STRIP = 180
_CREST = 90
_DEEP = 140  # a tail or a turned corner reaches out of its box, but not so far


class Curtain:
    patient = False  # whether it will stay up until what it hides has been drawn

    def __init__(self, old: Picture) -> None:
        self.old, self.rehearsed = old, True
        self._progress = 0.0

    @property
    def just_begun(self) -> bool:
        return self._progress * _SECONDS < _FIRST_FRAME

    @property
    def rising(self) -> bool:
        return self._progress < 0.5

    @property
    def done(self) -> bool:
        return self._progress >= 1

    def update(self, dt: float) -> None:
        self._progress += dt / _SECONDS

    def over(self, new: Callable[[], Picture], screen: Screen, theme: Theme) -> Picture:
        under, whole, height = self.old if self.rising else new(), screen.whole, hump(self._progress)
        if theme.reduced_motion:
            return under + veil(whole, screen.scale, DEEP, height)
        top = whole.bottom + _CREST - (whole.h + 2 * _CREST) * height
        flood = Flood(whole.w + 4, _STRIP + 4)
        strips = [
            flood.at(whole.cx, y + _STRIP / 2) for y in range(round(top) + 20, round(whole.bottom), _STRIP)
        ]
        # What is deep under water need not be drawn yet.
        ground, *rest = under
        seen = (item for item in rest if item.box.y < top + _DEEP or type(item.art) is Zoom)
        return [ground, *seen, Crest(whole.w + 4, _CREST).at(whole.cx, top), *strips]
