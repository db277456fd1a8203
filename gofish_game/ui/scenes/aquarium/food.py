"""A sprinkle of food has a flake for everyone, so the snail is fed as surely as the swordfish."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from ...geometry import Point
from ...motion.easing import mix
from ...paint.picture import Picture
from ...theme import CORAL, SUN
from .creature import Creature
from .layout import WATERLINE
from .props import Flake

_FLAKES = tuple(Flake(32, 32, colour) for colour in (SUN, CORAL, "#8fdc6a"))
_FALLING, _SINKING = 420, 170  # units a second
_SPRINKLE = 200  # how far above the screen a flake may start
_SECONDS_AWAY = 0.8  # at its eater's top speed
_BITE, _MOST_EACH = 44, 3


@dataclass
class _Morsel:
    flake: Flake
    at: Point
    settles: float  # how far down


class Food:
    def __init__(self) -> None:
        self._morsels: dict[Creature, list[_Morsel]] = {}
        self._rng = Random(0)

    def __bool__(self) -> bool:
        return any(self._morsels.values())

    def sprinkle(self, eaters: Iterable[Creature], top: float) -> None:
        rng = self._rng
        for eater in eaters:
            if len(own := self._morsels.setdefault(eater, [])) < _MOST_EACH:
                away = rng.choice((-1, 1)) * rng.uniform(0.5, 1) * _SECONDS_AWAY * eater.top_speed
                x, y = eater.within_patch(Point(mix(eater.at.x, eater.home.x, 0.5) + away, eater.home.y))
                own.append(_Morsel(rng.choice(_FLAKES), Point(x, top - rng.uniform(0, _SPRINKLE)), y))

    def next_for(self, eater: Creature) -> Point | None:
        own = self._morsels.get(eater)
        return own[0].at if own else None

    def update(self, dt: float) -> list[Creature]:
        """Returns those who have just eaten."""
        fed = []
        for eater, own in self._morsels.items():
            for morsel in own:
                x, y = morsel.at
                morsel.at = Point(x, min(morsel.settles, y + dt * (_FALLING if y < WATERLINE else _SINKING)))
            if own and math.dist(own[0].at, eater.at) < _BITE + eater.box.h / 4:
                del own[0]
                fed.append(eater)
        return fed

    def picture(self) -> Picture:
        morsels = (morsel for own in self._morsels.values() for morsel in own)
        return [each.flake.at(each.at.x + 10 * math.sin(each.at.y / 30), each.at.y) for each in morsels]


def served(eater: Creature) -> Picture:
    """For reduced motion: its flake, simply there."""
    return [_FLAKES[0].at(eater.box.x, eater.at.y)]
