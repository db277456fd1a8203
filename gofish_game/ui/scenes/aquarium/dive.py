"""The way into the aquarium: the player leaps in, the jetty slides up, and the deep water clears."""

from collections.abc import Callable

from ...art.basics import veil
from ...art.wave import Crest, Flood
from ...curtain import Curtain
from ...geometry import Screen
from ...motion.easing import clamp, fall, hump, mix
from ...paint.picture import Art, Picture
from ...theme import WATER, Theme
from .props import AirBubble
from .swimmer import DEPTH

_SLOWER = 2.2  # than a wave
_PATIENCE, _ALMOST_UP = 0.6, 0.499  # seconds; and of its time
_CLEAR = 0.8  # of its time: by then the water has cleared
_FIRST_FRAME = 0.02
_STRIP, _CREST = 180, 90
_BUBBLES = tuple(AirBubble(size, size, 4) for size in (36, 64, 48, 92, 28))
_FROM_BELOW, _LEAP = 1200, 560  # where the diver starts, and how high above its path it leaps
_COUNT, _GOLDEN = 26, 0.618  # which spreads them evenly


class Swell(Curtain):
    """A wave that stays up a little longer, if that saves showing a sketch of the next room."""

    patient = True

    def __init__(self, old: Picture, ready: Callable[[], bool]) -> None:
        super().__init__(old)
        self._ready, self._patience = ready, _PATIENCE

    def update(self, dt: float) -> None:
        was_rising = self.rising
        super().update(dt)
        if was_rising and not self.rising and self._patience > 0 and not (self.rehearsed and self._ready()):
            self._progress, self._patience = _ALMOST_UP, self._patience - dt


class Dive(Swell):
    def __init__(self, old: Picture, ready: Callable[[], bool], diver: Art) -> None:
        super().__init__(old, ready)
        self._diver, self._patience = diver, _PATIENCE / _SLOWER

    def update(self, dt: float) -> None:
        super().update(dt / _SLOWER)

    def over(self, new: Callable[[], Picture], screen: Screen, theme: Theme) -> Picture:
        whole, t = screen.whole, self._progress
        if t < _FIRST_FRAME:  # which has had a scene to make
            return self.old
        if self.rising:
            gone = (whole.h + _CREST) * fall(clamp(t * 2.2))
            surface, flood = whole.bottom - gone, Flood(whole.w + 4, _STRIP + 4)
            picture = [item.moved(0, -gone) for item in self.old]
            picture.append(Crest(whole.w + 4, _CREST).at(whole.cx, surface - 10))
            tops = range(round(surface), round(whole.bottom), _STRIP)
            picture += [flood.at(whole.cx, top + _STRIP / 2) for top in tops]
        else:
            picture = new() + veil(whole, screen.scale, WATER, clamp((_CLEAR - t) / (_CLEAR - 0.5)))
        if t < _CLEAR:
            leapt = clamp(t * 2)
            picture.append(self._diver.at(whole.cx, mix(_FROM_BELOW, DEPTH, leapt) - _LEAP * hump(leapt)))
        for place in range(_COUNT):
            bubble = _BUBBLES[place % len(_BUBBLES)]
            up = (t - 0.2 - 0.35 * place / _COUNT) / 0.45
            if 0 < up < 1:
                y = whole.bottom + bubble.h - up * (whole.h + 2 * bubble.h)
                picture.append(bubble.at(whole.w * (place * _GOLDEN % 1), y))
        return picture
