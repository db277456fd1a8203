"""Moves that repeat a few times and then hold, as poses of the time since they began."""

import math

from ..motion.easing import clamp, spring
from . import poses
from .poses import Pose

SECONDS = 2.1  # after this, each is still

_START, _TIMES = 0.3, 3
_STEPS = 6  # few, so that each swing uses the drawings of the one before
_LANDED = poses.CHEER.towards(poses.CROUCH, 0.45)


def waving(age: float) -> Pose:
    return _repeated(poses.WAVE, poses.WAVE_BACK, age)


def cheering(age: float) -> Pose:
    return _repeated(poses.CHEER, _LANDED, age)


def slumping(age: float) -> Pose:
    return _repeated(poses.SLUMP, poses.SLUMP, age)


def _repeated(held: Pose, other: Pose, age: float) -> Pose:
    if age < _START:
        return poses.REST.towards(held, spring(round(clamp(age / _START) * _STEPS) / _STEPS))
    swings = _TIMES * clamp((age - _START) / (SECONDS - _START))
    return held.towards(other, round((1 - math.cos(swings * math.tau)) / 2 * _STEPS) / _STEPS)
