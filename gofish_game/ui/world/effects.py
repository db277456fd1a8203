"""Splashes, rings and sparkles. They carry no information, so reduced motion does without them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ..art.basics import Ring, Sprite, sprite
from ..geometry import Point
from ..motion.easing import brake, hump
from ..paint.picture import Item
from ..theme import WHITE
from .layers import Layer, Placed

SPRAY = Sprite(260, 170, "scenery/spray")
_FLAT = 0.3  # how a circle on the water looks from the jetty
_DROPS_FROM = 0.7  # a smaller splash throws none
_STEPS = 12  # of a swell or a fade: each is one more drawing to keep


@dataclass
class _Passing:
    pose: Callable[[float], Item]
    seconds: float
    layer: Layer
    depth: float
    elapsed: float


class Effects:
    """Each plays by itself once begun, and nothing waits for it."""

    def __init__(self) -> None:
        self.still = False  # for reduced motion
        self._passing: list[_Passing] = []
        self._rng = Random(0)  # it knows nothing of the cards

    @property
    def moving(self) -> bool:
        return bool(self._passing)

    def add(
        self,
        pose: Callable[[float], Item],
        seconds: float,
        layer: Layer = Layer.AIR,
        depth: float = 0,
        after: float = 0,
    ) -> None:
        """`pose` says how it looks, from 0 to 1 of its time."""
        self._passing.append(_Passing(pose, seconds, layer, depth, -after))

    def rings(self, at: Point, width: float = 170, after: float = 0) -> None:
        def ring(t: float) -> Item:
            t = _stepped(t)
            w = round(width * (0.2 + 0.8 * brake(t)))
            return Ring(w, w * _FLAT, WHITE, 4, round(0.9 * (1 - t), 2)).at(*at)

        for delay in () if self.still else (0, 0.16):
            self.add(ring, 0.7, Layer.SURFACE, at.y, after + delay)

    def splash(self, at: Point, size: float = 1, after: float = 0) -> None:
        def spray(t: float) -> Item:
            scale = size * (0.25 + 0.5 * hump(_stepped(t)))
            return SPRAY.at(at.x, at.y - SPRAY.h * 0.38 * scale, 0, scale, min(1, 3 - 3 * _stepped(t)))

        if not self.still:
            self.add(spray, 0.42, Layer.SPRAY, after=after)
            self.rings(at, 200 * size, after)
        if size >= _DROPS_FROM and not after:
            self.scatter(at, "scenery/drop", round(4 * size), 170 * size, upwards=True)

    def scatter(self, at: Point, drawing: str, count: int, reach: float, *, upwards: bool = False) -> None:
        def flying(heading: float, size: float) -> Callable[[float], Item]:
            art = sprite(drawing, size)

            def pose(t: float) -> Item:
                far = reach * brake(t)
                y = at.y - far * math.sin(heading) + 70 * t * t
                return art.at(at.x + far * math.cos(heading), y, alpha=min(1, 2.5 - 2.5 * _stepped(t)))

            return pose

        turn = math.pi if upwards else math.tau
        for place in range(0 if self.still else count):
            heading = (place + self._rng.random()) / count * turn
            self.add(flying(heading, self._rng.choice((22, 30) if upwards else (34, 50))), 0.6, depth=2000)

    def update(self, dt: float) -> None:
        for each in self._passing:
            each.elapsed += dt
        self._passing = [each for each in self._passing if each.elapsed < each.seconds]

    def clear(self) -> None:
        self._passing = []

    def placed(self) -> list[Placed]:
        begun = (each for each in self._passing if each.elapsed >= 0)
        return [Placed(each.layer, each.depth, each.pose(each.elapsed / each.seconds)) for each in begun]


def _stepped(t: float) -> float:
    return round(t * _STEPS) / _STEPS
