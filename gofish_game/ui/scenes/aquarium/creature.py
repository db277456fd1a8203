"""One find, alive: it roams near its home until something calls it."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from ...art.finds import STROKE, find_picture
from ...geometry import Box, Point
from ...motion.easing import hump, smooth
from ...paint.picture import Item
from .kinds import KINDS, Trick
from .layout import Zone

_THERE, _NEARLY, _BRAKING = 6, 24, 50  # how near its goal it stops, counts as there, and begins to slow
_HURRY, _SLOWEST_HURRY, _FASTEST = 4, 110, 480
_QUICKER_STROKE, _RESTING_STROKE = 1.8, 0.6
_AGILITY = 5  # how quickly it takes up a new speed
_WORTH_TURNING, _BRISK = 30, 140  # units; units a second
_ELBOW, _MAKING_WAY = 0.42, 60  # of two sizes, how near is too near; and units a second
_HOMEWARD = 2.5  # times its speed, when it has been led far off
_TURNING = 0.86  # of its width
_TURN, _TRICK, _POSES = 0.2, 0.7, 12  # seconds; and how many drawings a trick takes
_JUMP, _PUFF, _WAG = 80, 0.35, 16

FREE = (Zone.AIR, Zone.WATER)  # in the others they stand or float in one row

picture_of = lru_cache(maxsize=256)(find_picture)


def girth(id: str) -> float:
    """How much room it takes in a row. Claws and tails may overlap."""
    return picture_of(id, KINDS[id].size).w * 2 * _ELBOW


class Creature:
    def __init__(self, id: str, home: Point, room: Box, patch: float = math.inf) -> None:
        """`room` is all that it may cover, and `patch` how wide a part of that it roams."""
        self.id, self.kind, self.home = id, KINDS[id], home
        self._art = picture_of(id, self.kind.size)
        self._range = room.inset(self._art.w / 2, self._art.h / 2)
        self._leeway = max(0, patch - girth(id)) / 2
        self.on_left: Creature | None = None  # a walker's neighbours, whom it cannot pass
        self.on_right: Creature | None = None
        self._rng = Random(id)
        self.at = self._goal = home = self.within_reach(home)
        self._velocity = Point(0, 0)
        self._rest, self._strokes = self._rng.random(), 0.0
        self._way = self._facing = 1.0 if home.x < room.cx else -1.0  # 1 is right; between, it is turning
        self._called = False
        self._trick = 1.0  # how much of it is done
        self.item = self._posed()

    @property
    def box(self) -> Box:
        return Box.around(*self.at, self._art.w, self._art.h)

    @property
    def performing(self) -> bool:
        return self._trick < 1

    @property
    def hurrying(self) -> bool:
        return self.performing or math.hypot(*self._velocity) > _BRISK

    @property
    def top_speed(self) -> float:
        return min(_FASTEST, max(_SLOWEST_HURRY, self.kind.speed * _HURRY))

    def within_reach(self, point: Point) -> Point:
        """As near as it can come."""
        room = self._range
        y = max(room.y, min(point.y, room.bottom)) if self.kind.zone in FREE else room.bottom
        return Point(max(room.x, min(point.x, room.right)), y)

    def within_patch(self, point: Point) -> Point:
        x = max(self.home.x - self._leeway, min(point.x, self.home.x + self._leeway))
        return self.within_reach(Point(x, point.y))

    def perform(self) -> None:
        self._trick = 0

    def put(self, at: Point) -> None:
        """With no travel, for reduced motion."""
        self.at, self._trick, self._strokes, self._facing = self.within_reach(at), 1, 0, self._way
        self.item = self._posed()

    def update(self, dt: float, called_to: Point | None = None) -> None:
        gait = self.kind.gait
        if called_to:
            self._goal = self.within_reach(called_to)
        elif self._called:
            self._set_out()
        elif math.dist(self.at, self._goal) < _NEARLY:
            self._rest -= dt
            if self._rest <= 0:
                self._set_out()
        self._called, astray = called_to is not None, abs(self.at.x - self.home.x) > gait.roam[0]
        speed = min(self.top_speed, self.kind.speed * (_HOMEWARD if astray else 1))
        moving = self._travel(dt, self.top_speed if called_to else speed)
        pace = _RESTING_STROKE if not moving else _QUICKER_STROKE if called_to else 1
        self._strokes += dt * pace / self.kind.stroke
        self._facing = max(-1, min(self._facing + self._way * 2 * dt / _TURN, 1))
        self._trick = min(1, self._trick + dt / _TRICK)
        self.item = self._posed()

    def make_way(self, others: Iterable["Creature"], dt: float) -> None:
        """Swimmers slip over or under each other, so that none stays hidden."""
        (x, y), w, h = self.at, self._art.w, self._art.h
        for other in others:
            near = abs(x - other.at.x) < (w + other._art.w) * _ELBOW
            if near and other is not self and abs(y - other.at.y) < (h + other._art.h) * _ELBOW:
                self.at = self.within_reach(Point(x, y + math.copysign(_MAKING_WAY * dt, y - other.at.y)))

    def frames(self, *, turned: bool) -> list[Item]:
        """Every drawing of it facing as it does now, or the other way."""
        mirrored = (self._facing > 0) != (turned and self.kind.turns)
        return [picture_of(self.id, self.kind.size, frame, mirrored).at(0, 0) for frame in set(STROKE)]

    def _posed(self) -> Item:
        gait, phase = self.kind.gait, self._strokes % 1
        frame = STROKE[int(phase * len(STROKE))]
        art = picture_of(self.id, self.kind.size, frame, self._facing > 0)
        stepping = min(1, abs(self._velocity.x) / self.kind.speed)
        y = self.at.y + gait.bob * math.sin(phase * math.tau) - gait.hop * stepping * hump(phase)
        item = Item(art, self.at.x, y, squeeze=1 if abs(self._facing) == 1 else _TURNING)
        return self._in_trick(item, round(self._trick * _POSES) / _POSES) if self.performing else item

    def _set_out(self) -> None:
        """For the far side of home, so that every trip is worth watching."""
        rng, (across, down) = self._rng, self.kind.gait.roam
        x = self.home.x + math.copysign(across * rng.uniform(0.4, 1), self.home.x - self.at.x or self._way)
        self._goal = self.within_patch(Point(x, self.home.y + down * rng.uniform(-1, 1)))
        self._rest = self.kind.gait.rest * rng.uniform(0.5, 1.5)

    def _travel(self, dt: float, speed: float) -> bool:
        gait, (x, y), (vx, vy) = self.kind.gait, self.at, self._velocity
        across, down = self._unblocked(self._goal.x) - x, self._goal.y - y
        far = math.hypot(across, down)
        speed *= (1 - gait.surge * math.cos(self._strokes * math.tau)) * min(1, far / _BRAKING)
        share, grip = speed / far if far > _THERE else 0, min(1, _AGILITY * dt)
        vx, vy = vx + (across * share - vx) * grip, vy + (down * share - vy) * grip
        self._velocity = Point(vx, vy)
        self.at = self.within_reach(Point(self._unblocked(x + vx * dt), y + vy * dt))
        if self.kind.turns and abs(across) > _WORTH_TURNING:
            self._way = math.copysign(1, -across if gait.backwards else across)
        return far > _NEARLY

    def _unblocked(self, x: float) -> float:
        if left := self.on_left:
            x = max(x, left.at.x + (left._art.w + self._art.w) * _ELBOW)
        if right := self.on_right:
            x = min(x, right.at.x - (right._art.w + self._art.w) * _ELBOW)
        return x

    def _in_trick(self, item: Item, t: float) -> Item:
        match self.kind.gait.trick:
            case Trick.ROLL:
                return item._replace(angle=self._way * 360 * smooth(t) % 360)
            case Trick.JUMP:
                return item.moved(0, -_JUMP * hump(self._trick))
            case Trick.PUFF:
                return item._replace(scale=1 + _PUFF * hump(t))
            case Trick.WAG:
                return item._replace(angle=_WAG * math.sin(2 * t * math.tau))
