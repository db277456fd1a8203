"""The three ways in which scenery moves. Each is a pure function of the time."""

import math
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

from ...geometry import Point, Screen
from ...motion.easing import mix
from ...paint.picture import Item, Picture
from .cels import cels

_FADES = 8  # the painter keeps a copy of a drawing at each strength
_TURN = 0.3  # seconds to turn from side on to end on
_SQUEEZES = 4  # and poses on the way
_GOLDEN = 0.618  # its multiples never bunch


class Spot(NamedTuple):
    """A place that keeps with one of a backdrop's three groups, however wide the screen."""

    anchor: float
    x: float
    y: float

    def on(self, screen: Screen) -> Point:
        return Point(self.anchor * screen.width + self.x, self.y)


def left(x: float, y: float) -> Spot:
    return Spot(0, x, y)


def middle(x: float, y: float) -> Spot:
    return Spot(0.5, x, y)


def right(x: float, y: float) -> Spot:
    return Spot(1, x, y)


@dataclass(frozen=True)
class Loop:
    """Plays its frames in one place, over and over."""

    drawing: str
    spot: Spot
    _: KW_ONLY
    seconds: float
    gone: float = 0  # seconds out of sight between plays
    phase: float = 0  # how far through its frames it is at the start

    def items(self, screen: Screen, clock: float) -> Picture:
        frames = cels(self.drawing)
        through = (clock + self.phase * self.seconds) % (self.seconds + self.gone) / self.seconds
        return [frames[int(through * len(frames))].at(*self.spot.on(screen))] if through < 1 else []


@dataclass(frozen=True)
class Roam:
    """Goes round and round a spot."""

    drawing: str
    spot: Spot
    _: KW_ONLY
    reach: tuple[float, float]
    seconds: float
    bobs: float = 1  # times up and down in a lap: 1 makes a ring, and 2 a figure of eight
    flaps: float = 0  # frames a second
    turns: bool = True  # to face the way it goes; it is drawn facing right
    size: float = 1
    phase: float = 0

    def items(self, screen: Screen, clock: float) -> Picture:
        angle = math.tau * (clock / self.seconds + self.phase)
        frames = cels(self.drawing, self.size, self.turns and math.cos(angle) < 0)
        cel = frames[int(clock * self.flaps + self.phase * len(frames)) % len(frames)]
        x, y = self.spot.on(screen)
        x, y = x + self.reach[0] * math.sin(angle), y + self.reach[1] * math.cos(angle * self.bobs)
        from_turning = abs(math.asin(math.cos(angle))) / math.tau * self.seconds if self.turns else _TURN
        squeeze = math.ceil(min(from_turning / _TURN, 1) * _SQUEEZES) / _SQUEEZES
        return [Item(cel, round(x, 1), round(y, 1), squeeze=squeeze)]


@dataclass(frozen=True)
class Scatter:
    """Things that appear somewhere between two corners, play their frames as they travel, and go."""

    drawing: str
    corners: tuple[Spot, Spot]
    _: KW_ONLY
    count: int
    seconds: float  # that each lasts
    travel: tuple[float, float] = (0, 0)
    sway: float = 0  # from side to side, on the way
    plays: int = 1
    fade: float = 0  # the share of its time that it takes to come, and to go
    size: float = 1

    def items(self, screen: Screen, clock: float) -> Picture:
        frames = cels(self.drawing, self.size, self.travel[0] < 0)
        first, last = (corner.on(screen) for corner in self.corners)
        picture = []
        for each in range(self.count):
            life, through = divmod(clock / self.seconds + (each + 0.5) / self.count, 1)
            across, down = _chance(self.drawing, each - int(life) * self.count)
            swing = self.sway * math.sin(math.tau * (through * self.plays + down))
            x = mix(first.x, last.x, across) + self.travel[0] * through + swing
            y = mix(first.y, last.y, down) + self.travel[1] * through
            strength = min(through, 1 - through, self.fade) / self.fade if self.fade else 1
            if alpha := round(strength * _FADES) / _FADES:
                cel = frames[int(through * self.plays * len(frames)) % len(frames)]
                picture.append(Item(cel, round(x, 1), round(y, 1), alpha=alpha))
        return picture


Moving: TypeAlias = Loop | Roam | Scatter


@lru_cache(maxsize=128)
def _chance(drawing: str, birth: int) -> tuple[float, float]:
    """How far across and down one of a scatter starts. It is the same in every run."""
    return birth * _GOLDEN % 1, Random(f"{drawing} {birth}").random()
