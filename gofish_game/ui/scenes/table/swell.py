"""The water's own motion: what floats bobs, and rocks when something splashes."""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache

from ...geometry import Point
from ...memo import Memo
from ...world.layers import Placed
from .pieces.kinds import GroupCount, Halo, HandCard, OneMore, Piece, PondCard

_BOB, _HOP = 2.4, 20
_WAVE_SPEED, _WAVE_REACH, _WAVE_HEIGHT, _WAVE_SECONDS = 700, 420, 13, 0.7
_TILT = 6  # degrees


class Swell:
    def __init__(self) -> None:
        self._splash: Point | None = None
        self.between_beats = False
        self._age = self._elapsed = 0.0  # of the wave: as of the last beat, and in truth
        self._placed = Memo(self._place)

    @property
    def moving(self) -> bool:
        return self._splash is not None

    def splash(self, at: Point) -> None:
        self._splash, self._age, self._elapsed = at, 0, 0

    def calm(self) -> None:
        self._splash = None

    def update(self, dt: float) -> None:
        self._elapsed += dt
        self._age = self._age if self.between_beats else self._elapsed
        if self._age > _WAVE_SECONDS + _WAVE_REACH / _WAVE_SPEED:
            self.calm()

    def placed(
        self, pieces: Mapping[Piece, Placed], clock: float, wiggling: str, bouncing: Collection[str]
    ) -> list[Placed]:
        """The cards in hand whose rank is `wiggling` ask to be picked, and those `bouncing` to be laid."""
        return self._placed(pieces, clock, wiggling, bouncing, self._splash and self._age)

    def _place(
        self,
        pieces: Mapping[Piece, Placed],
        clock: float,
        wiggling: str,
        bouncing: Collection[str],
        wave_age: object,
    ) -> list[Placed]:
        hop = -round(_HOP * abs(math.sin(clock * 5)))
        wiggle = round(2 * math.sin(clock * 11) * max(0, math.sin(clock * 2.2))) * 3 if wiggling else 0
        found = []
        for piece, placed in pieces.items():
            if type(piece) is PondCard:
                wave = self._wave(placed.item.centre) if self._splash else 0
                down = round(_BOB * math.sin(clock * 1.1 + piece.spot * 1.7) + wave * _WAVE_HEIGHT)
                placed = _shifted(placed, down, round(wave * 1.4) * _TILT)
            elif wiggle and wiggling == _rank_of(piece):
                placed = _shifted(placed, 0, wiggle)
            elif bouncing and _rank_of(piece) in bouncing:
                placed = _shifted(placed, hop, 0)
            found.append(placed)
        return found

    def _wave(self, at: Point) -> float:
        assert self._splash
        distance = math.dist(at, self._splash)
        age = self._age - distance / _WAVE_SPEED
        if not 0 < age < _WAVE_SECONDS or distance > _WAVE_REACH:
            return 0
        return -math.sin(age * 15) * (1 - age / _WAVE_SECONDS) * (1 - distance / _WAVE_REACH)


def _rank_of(piece: Piece) -> str:
    match piece:
        case HandCard(card) | Halo(card) | GroupCount(card):
            return card[0]
        case OneMore(rank):
            return rank
    return ""


# The very same item comes back each time, which spares the painter from looking at it.
@lru_cache(maxsize=512)
def _shifted(placed: Placed, down: int, turn: int) -> Placed:
    item = placed.item
    return placed.showing(item._replace(y=item.y + down, angle=item.angle + turn))
