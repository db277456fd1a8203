"""What a sailor does for fun, on top of whatever else it is doing. None of it changes a game."""

import math
from enum import Enum, auto

from ..art.animals import Mood
from ..motion.easing import hump
from . import poses
from .poses import Pose

SECONDS = 0.8

_STEPS = 4  # few, so that each swing uses the drawings of the one before


class Antic(Enum):
    GIGGLE = auto()
    WAVE = auto()
    CHEER = auto()
    SPLASH = auto()


_SWINGS = {
    Antic.WAVE: (poses.WAVE, poses.WAVE_BACK, Mood.GRIN),
    Antic.CHEER: (poses.CHEER, poses.CHEER.towards(poses.CROUCH, 0.45), Mood.CHEER),
    Antic.SPLASH: (poses.CROUCH._replace(dip=18), poses.STARTLED, Mood.GRIN),
}


def acted(antic: Antic, pose: Pose, age: float, *, still: bool) -> tuple[Pose, Mood]:
    if antic is Antic.GIGGLE:
        shake = 0 if still else math.sin(age * 22)
        return pose._replace(nod=6 * round(shake), rise=pose.rise + 6 * round(abs(shake))), Mood.GRIN
    held, other, mood = _SWINGS[antic]
    swing = 0 if still else hump(2 * age / SECONDS % 1)
    return held.towards(other, round(swing * _STEPS) / _STEPS), mood
