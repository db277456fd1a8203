"""The Shark's entrance: a fin circles the deck, he surges up, the others start, and he takes a bow."""

import math

from ....art.animals import Mood
from ....art.basics import Sprite
from ....geometry import Point
from ....motion.easing import hump, linear, mix, smooth
from ....motion.script import Script, tween, wait
from ....paint.picture import Item
from ....world import poses
from ....world.layers import Layer
from ....world.sailor import Sailor
from ..stage import Stage
from . import times

_FIN = (190, 145)
_CIRCLE = 0.36  # of the pond, each way from its middle
_LEAP = 70  # how high the boat is thrown, in its own units
_SIZES = (0.6, 0.8, 1.0)  # that he grows through: each is one more drawing of him
_SPLASH, _SHAKE, _FADE_STEPS = 2.2, 7, 6


def entrance(stage: Stage, shark: Sailor) -> Script:
    others = [sailor for sailor in stage.crew.sailors if sailor is not shark]
    shark.alpha = 0
    yield from _circle(stage, shark)
    stage.splash(shark.mooring.point(0, 10), _SPLASH * shark.mooring.scale, "shark-bow")
    stage.camera.shake(_SHAKE)
    _all(others, poses.STARTLED, Mood.THINK, 0.15)
    _all([shark], poses.CHEER, Mood.GRIN, 0)
    yield from _surge(stage, shark)
    _all([shark], poses.BOW, Mood.BLINK, times.BOW / 2)
    yield from wait(times.BOW / 2)
    _all(others, poses.REST, Mood.GRIN, times.BOW / 2)  # it is only him
    yield from wait(times.BOW / 2)
    _all([shark, *others], poses.REST, Mood.IDLE, times.BOW / 2)


def _circle(stage: Stage, shark: Sailor) -> Script:
    """Once round the pond, and away to his mooring. With reduced motion it only shows there."""
    pond, home = stage.layout.pond, shark.mooring

    def path(t: float) -> Point:
        turn, homing = math.tau * (t * 1.2 - 0.2), smooth(max(0, 3 * t - 2))
        x, y = pond.cx + pond.w * _CIRCLE * math.sin(turn), pond.cy + pond.h * _CIRCLE * math.cos(turn)
        return Point(mix(x, home.x, homing), mix(y, home.y, homing))

    def fin(t: float) -> Item:
        x, y = path(1 if stage.calm else t)
        leftwards = not stage.calm and x < path(t - 0.01).x
        art = Sprite(*_FIN, "scenery/shark-fin", mirrored=leftwards)
        return art.at(x, y - art.h / 3, alpha=_stepped(min(1, 3 * hump(t))))

    stage.cue("shark-fin")
    stage.effects.add(fin, times.FIN, Layer.AFLOAT, pond.bottom)
    yield from wait(times.FIN)


def _surge(stage: Stage, shark: Sailor) -> Script:
    home = shark.mooring

    def rise(t: float) -> None:
        shark.alpha = _stepped(t) if stage.calm else 1
        if not stage.calm:
            size = _SIZES[min(int(2 * t * len(_SIZES)), len(_SIZES) - 1)]
            shark.mooring = home.moved(0, -round(_LEAP * home.scale * hump(t)))._replace(
                scale=home.scale * size
            )

    yield from tween(times.SURGE, rise, linear)
    stage.effects.rings(home.point(0, 10), 600 * home.scale)


def _all(sailors: list[Sailor], pose: poses.Pose, mood: Mood, seconds: float) -> None:
    for sailor in sailors:
        sailor.strike(pose, seconds)
        sailor.mood = mood


def _stepped(alpha: float) -> float:
    return round(alpha * _FADE_STEPS) / _FADE_STEPS
