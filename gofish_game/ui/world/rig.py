"""A sailor's parts and how they hang together: boat, then body on its hips, then head, arms, rod and fan."""

import math
from functools import lru_cache
from typing import NamedTuple

from ..art.animals import Head, Mood
from ..art.basics import badge
from ..art.drawing import view_box
from ..geometry import Box, Point
from ..paint.picture import Item
from ..theme import PAPER
from . import tackle
from .mooring import Mooring
from .poses import COVER_EYES, Pose


class Build(NamedTuple):
    """What sets one animal apart, beside its drawings in `animals` and `bodies`."""

    coat: str


BUILDS = {
    "frog": Build("#72d06b"),
    "duck": Build("#ffc93c"),
    "bear": Build("#b57c4e"),
    "penguin": Build("#435e82"),
    "cat": Build("#ffa352"),
    "rabbit": Build("#fbf7f7"),
    "shark": Build("#7fa6d1"),
}

HEAD = 220
HIPS, NECK, FACE = Point(0, -50), Point(0, -164), Point(0, -238)
SHOULDER = Point(54, -140)
COUNT = Point(-50, -74)  # from the paw that holds the fan

# What must stay in view, whatever the pose.
FACE_BOX = Box(-92, -344, 184, 188)
HAND_BOX = Box(-186, -206, 142, 124)
NAME_BOX = Box(-140, -56, 280, 76)  # on any boat
HULL_BOX = Box(-180, -100, 360, 120)
ROD_BOX = Box(92, -350, 220, 220)
OUTLINE = Box(-186, -352, 372, 372)

_TURN_STEP = 3  # degrees: each angle of a part is one more drawing to keep
_WIDE_PAW = 31
_NAME_Y, _LOW_NAMES = -26, {"lily-pad": -6, "floe": -22, "umbrella": -22, "shark": -20}

# The painter finds the very same art sooner than an equal one.
_head, _badge = lru_cache(maxsize=64)(Head), lru_cache(maxsize=32)(badge)


class Joint(NamedTuple):
    """Where a part's pivot has got to, and how far the part has turned about it."""

    pivot: Point  # as drawn
    at: Point
    turn: float

    def carry(self, point: Point) -> Point:
        """Where a point of this part, as drawn, is now."""
        x, y, turn = point.x - self.pivot.x, point.y - self.pivot.y, math.radians(self.turn)
        cos, sin = math.cos(turn), math.sin(turn)
        return Point(self.at.x + x * cos - y * sin, self.at.y + x * sin + y * cos)

    def child(self, pivot: Point, turn: float) -> "Joint":
        return Joint(pivot, self.carry(pivot), self.turn + _stepped(turn))


class Skeleton(NamedTuple):
    body: Joint
    head: Joint
    rod_paw: Point
    fan_paw: Point
    tip: Point


@lru_cache(maxsize=128)
def skeleton(pose: Pose) -> Skeleton:
    body = Joint(HIPS, Point(HIPS.x, HIPS.y - pose.rise), _stepped(pose.lean))
    paw, tip = body.carry(Point(pose.rod_paw_x, pose.rod_paw_y)), tackle.rod_curve(pose.rod, pose.bend)[-1]
    fan_paw = body.carry(Point(pose.fan_paw_x, pose.fan_paw_y))
    return Skeleton(body, body.child(NECK, pose.nod), paw, fan_paw, Point(paw.x + tip.x, paw.y + tip.y))


class Looks(NamedTuple):
    """All that decides how a sailor is drawn."""

    animal: str
    hat: str | None
    boat: str
    pose: Pose
    mood: Mood
    gaze: tuple[int, int]
    cards: int
    rod: bool
    turned: bool  # round in the boat, to face its stern


@lru_cache(maxsize=96)
def parts(looks: Looks, mooring: Mooring, breath: float) -> tuple[Item, ...]:
    """From the back. `breath` lifts all that is above the hips, which costs no new drawing."""
    upper = mooring.moved(0, -breath).turned(looks.turned)
    bones, animal, scale, facing = skeleton(looks.pose), looks.animal, upper.scale, upper.facing

    def held(item: Item, at: Point) -> Item:
        return item.moved(*upper.point(*at))

    def arm(side: int, paw: Point) -> Item:
        shoulder = bones.body.carry(Point(SHOULDER.x * side, SHOULDER.y))
        reach = Point(round((paw.x - shoulder.x) / 2) * 2, round((paw.y - shoulder.y) / 2) * 2)
        size = _WIDE_PAW if abs(paw.x) <= COVER_EYES.rod_paw_x + 10 else tackle.PAW
        return held(tackle.arm(BUILDS[animal].coat, reach, side, size, scale, facing), shoulder)

    body = mooring.drawing(f"bodies/{animal}").art
    head = face(animal, looks.hat, scale, looks.mood, looks.gaze)
    middle = bones.body.carry(view_box(f"bodies/{animal}").centre)
    found = [
        mooring.drawing(f"boats/{looks.boat}-back"),
        body.at(*upper.point(*middle), -bones.body.turn * facing),
    ]
    if looks.rod:  # behind the head, so that no swing crosses a face
        found.append(held(tackle.rod(looks.pose.rod, looks.pose.bend, scale, facing), bones.rod_paw))
    found += [
        head.at(*upper.point(*bones.head.carry(FACE)), -bones.head.turn * facing),
        mooring.drawing(f"boats/{looks.boat}-front"),
        arm(1, bones.rod_paw),
    ]
    if not looks.cards:
        return (*found, arm(-1, bones.fan_paw))
    count = _badge(str(looks.cards), max(40, round(50 * scale)), PAPER)
    return (
        *found,
        held(tackle.fan(looks.cards, scale, facing), bones.fan_paw),
        arm(-1, bones.fan_paw),
        count.at(*upper.point(bones.fan_paw.x + COUNT.x, bones.fan_paw.y + COUNT.y)),
    )


def face(animal: str, hat: str | None, scale: float, mood: Mood, gaze: tuple[int, int] = (0, 0)) -> Head:
    return _head(HEAD * scale, HEAD * scale, animal, hat, mood, gaze)


def name_y(boat: str) -> float:
    """Where a name is painted on it."""
    return _LOW_NAMES.get(boat, _NAME_Y)


def _stepped(turn: float) -> float:
    return round(turn / _TURN_STEP) * _TURN_STEP
