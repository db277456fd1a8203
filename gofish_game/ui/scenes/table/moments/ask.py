"""A wind-up and a cast: the float plops down by the other boat."""

from typing import NamedTuple

from gofish_game.engine import Asked

from ....art.animals import Mood
from ....geometry import Point
from ....motion.easing import brake, fall
from ....motion.script import Script, together, wait
from ....world import poses
from ....world.poses import Pose
from ..stage import Stage
from . import times
from .casting import throw


class Style(NamedTuple):
    wind_up: Pose
    height: float  # of the float's flight
    splash: float


_STYLES = (
    Style(poses.WIND_UP, 150, 0.5),
    Style(poses.SIDE_SWING, 50, 0.4),
    Style(poses.BIG_WIND_UP, 290, 0.75),
)
_MATCH_POINT_ZOOM = 1.07


def ask(stage: Stage, event: Asked) -> Script:
    asker, asked, style = stage.sailor(event.seat), stage.sailor(event.target), _STYLES[stage.take_of(Asked)]
    spot = stage.layout.places[event.target].float
    asker.turn_to(spot)
    stage.tell("wind-up")
    yield from asker.move(style.wind_up, times.WIND_UP, brake)

    def swing() -> Script:
        yield from asker.move(poses.CAST, times.CAST, fall)
        yield from wait(times.CAST)
        asker.strike(poses.FISHING)

    stage.cue("cast")
    yield from together(swing(), throw(stage, event.seat, spot, times.FLIGHT, style.height))
    stage.splash(Point(spot.x, spot.y + 12), style.splash, "plop")
    stage.cue("ask")
    asked.strike(poses.THINK)
    asked.mood = Mood.THINK
    yield from wait(times.QUESTION)


def match_point(stage: Stage, event: Asked) -> Script:
    """The light narrows on two boats, and the ask that can decide the game slows down."""
    asker, asked = stage.layout.places[event.seat], stage.layout.places[event.target]
    stage.crew.spotlight, stage.speed = (event.seat, event.target), times.SLOW_MOTION
    stage.sailor(event.target).lit = True
    stage.camera.push_in(asker.box.joined(asker.log, asked.box, asked.log), _MATCH_POINT_ZOOM)
    stage.cue("match-point")
    yield from together(ask(stage, event), _pull_out(stage))


def _pull_out(stage: Stage) -> Script:
    yield from wait(times.WIND_UP + times.FLIGHT)
    stage.camera.pull_out()
