"""Against the Shark, the team's creature dives into the pond and leaps away, free."""

from gofish_game.engine import Booked

from ....geometry import Point
from ....motion.easing import linear
from ....motion.script import Script
from ....world.waters import HORIZON
from ..flyer import Flyer
from ..stage import Stage
from . import times

_LEAPS = ((0.3, 0.55, 150), (0.65, 0.36, 120), (1, 0.2, 80))  # how far each gets, how large, and how high
_AWAY = (0.3, -0.3, 0.16)  # of the screen's width


def swim_free(stage: Stage, creature: Flyer) -> Script:
    start, screen = stage.layout.pond.centre, stage.layout.screen
    across = screen.width * _AWAY[stage.take_of(Booked)]
    for far, scale, height in _LEAPS:
        at = Point(start.x + across * far, start.y + (HORIZON + 30 - start.y) * far)
        yield from creature.go(creature.item.art.at(*at, scale=scale), times.LEAP_AWAY, height, linear)
        stage.splash(at, scale * 1.6, "land" if far < 1 else "swim")
    stage.remove(creature)
