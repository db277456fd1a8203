"""The water is a toy: a tap makes rings, a fish jumps, an animal giggles, a duckling follows."""

import math
from collections.abc import Callable, Iterable
from itertools import count

from ..art.basics import Sprite
from ..geometry import Point
from ..paint.picture import Item
from . import rig
from .antics import Antic
from .effects import Effects
from .layers import Layer, Placed
from .line import arc
from .sailor import Sailor
from .waters import HORIZON

_SHORE = HORIZON + 40
_FISH_EVERY, _DUCKLING_AFTER = 3, 2  # taps
_FISH, _JUMP, _JUMP_HEIGHT, _JUMP_SECONDS = 96, 150, 150, 0.7
_DUCKLING, _PADDLING, _CLOSE = (84, 66), 260, 50  # its size, its speed, and how near it comes


class Toys:
    """None of it changes a game, or knows anything of one."""

    def __init__(self, play: Callable[[str], None]) -> None:
        self._play, self._taps = play, count(1)
        self._duckling: Point | None = None
        self._called_to = Point(0, 0)

    @property
    def moving(self) -> bool:
        return self._duckling is not None and math.dist(self._duckling, self._called_to) > _CLOSE

    def tap(self, at: Point, sailors: Iterable[Sailor], effects: Effects) -> None:
        if sailor := next((each for each in sailors if each.mooring.box(rig.OUTLINE).holds(at)), None):
            self._play(f"giggle-{sailor.seat.animal}")
            if not effects.still:
                sailor.perform(Antic.GIGGLE)
        elif at.y > _SHORE:
            tap = next(self._taps)
            self._play("ripple")
            effects.rings(at, 220)
            if not effects.still:
                self._call_duckling(at, tap)
                if tap % _FISH_EVERY == 0:
                    self._jump(at, -1 if tap % 2 else 1, effects)

    def put_away(self) -> None:
        self._duckling = None

    def update(self, dt: float) -> None:
        if self._duckling and self.moving:
            share = min(1, _PADDLING * dt / math.dist(self._duckling, self._called_to))
            self._duckling = arc(self._duckling, self._called_to, 0, share)
            if not self.moving:
                self._play("peep")

    def placed(self, clock: float) -> list[Placed]:
        if (at := self._duckling) is None:
            return []
        duckling = Sprite(*_DUCKLING, "scenery/duckling", mirrored=self._called_to.x < at.x)
        bob = round(2 * math.sin(clock * (14 if self.moving else 2)))
        return [Placed(Layer.AFLOAT, at.y, duckling.at(at.x, at.y - _DUCKLING[1] * 0.3 + bob))]

    def _call_duckling(self, to: Point, tap: int) -> None:
        self._called_to = to
        if self._duckling is None and tap >= _DUCKLING_AFTER:
            self._duckling = Point(-_DUCKLING[0], to.y)

    def _jump(self, start: Point, way: int, effects: Effects) -> None:
        end, fish = (
            Point(start.x + way * _JUMP, start.y),
            Sprite(_FISH, _FISH, "creatures/fish", mirrored=way > 0),
        )

        def jumping(t: float) -> Item:
            return fish.at(*arc(start, end, _JUMP_HEIGHT, t), angle=way * round(4 - 8 * t) * 15)

        self._play("jump")
        effects.splash(start, 0.5)
        effects.add(jumping, _JUMP_SECONDS, Layer.AFLOAT, start.y)
        effects.splash(end, 0.5, after=_JUMP_SECONDS)
