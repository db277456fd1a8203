"""What each character does when left alone. A habit is a few held poses, so it costs few drawings."""

from typing import NamedTuple

from ..art.animals import Mood
from ..geometry import Point
from .poses import REST, Pose

_BETWEEN = 0.07  # seconds for which one pose is halfway to the next


class Prop(NamedTuple):
    drawing: str  # in `habits`
    at: Point  # in the boat's units


class Step(NamedTuple):
    seconds: float
    pose: Pose = REST
    mood: Mood = Mood.HABIT
    gaze: tuple[int, int] = (0, 0)  # forwards and down
    prop: Prop | None = None


class Habit(NamedTuple):
    first: float  # seconds until it is first seen
    every: float  # no two are alike, so that characters seldom fidget together
    steps: tuple[Step, ...]

    def at(self, clock: float, rested: float) -> Step | None:
        """Nothing between times, or if it would have begun before the sailor had come to rest."""
        age, before = (clock - self.first) % self.every, REST
        if clock < self.first or age > rested:
            return None
        for step in self.steps:
            if age < step.seconds:
                return step._replace(pose=before.towards(step.pose, 0.5)) if age < _BETWEEN else step
            age, before = age - step.seconds, step.pose
        return None


def _fly(x: float, y: float, gaze: tuple[int, int]) -> Step:
    return Step(0.34, gaze=gaze, prop=Prop("fly", Point(x, y)))


_CATCHES_A_FLY = (
    *(_fly(-70, -352, (-1, -1)), _fly(-10, -366, (0, -1)), _fly(60, -350, (1, -1))),
    *(_fly(124, -326, (1, -1)), _fly(139, -284, (1, 0))),
    Step(0.27, gaze=(1, 0), prop=Prop("tongue", Point(0, -200))),
    Step(0.7, Pose(rise=6), Mood.GRIN),
)
_SHAKES = (
    *(
        Step(0.2, Pose(nod=12), prop=Prop("drops", Point(128, -270))),
        Step(0.2, Pose(nod=-12), prop=Prop("drops", Point(150, -262))),
    )
    * 3,
    Step(0.5, mood=Mood.GRIN),
)
_DOZES = (
    Step(0.6, Pose(nod=4), Mood.BLINK),
    *(
        Step(0.6, Pose(nod=12, rise=-8)),
        Step(0.7, Pose(nod=12, rise=-4), prop=Prop("snore", Point(150, -312))),
    )
    * 2,
    Step(0.4, Pose(rise=10), Mood.IDLE),
)
_WADDLES = (Step(0.27, Pose(lean=6, rise=4)), Step(0.27, Pose(lean=-6, rise=4))) * 3
_WASHES = (
    *(Step(0.34, Pose(46, -172, rod=70, nod=6)), Step(0.27, Pose(52, -192, rod=70, nod=6))) * 2,
    Step(0.6, Pose(76, -256, rod=60, nod=10), Mood.GRIN),
)
_FLOPS_AN_EAR = (
    *(Step(0.2, gaze=(1, -1)), Step(0.2, mood=Mood.IDLE, gaze=(1, -1))) * 2,
    Step(0.9, Pose(nod=6), gaze=(1, -1)),
    Step(0.34, Pose(rise=14), Mood.GRIN),
)
_POLISHES_HIS_NAILS = (
    *(Step(0.2, Pose(46, -126, rod=56, nod=-6)), Step(0.2, Pose(52, -106, rod=56, nod=-6))) * 3,
    Step(1.1, Pose(138, -200, rod=40, nod=-6), Mood.IDLE, (1, 0), Prop("glint", Point(122, -232))),
)

HABITS = {
    "frog": Habit(9, 37, _CATCHES_A_FLY),
    "duck": Habit(15, 41, _SHAKES),
    "bear": Habit(21, 47, _DOZES),
    "penguin": Habit(27, 43, _WADDLES),
    "cat": Habit(32, 39, _WASHES),
    "rabbit": Habit(36, 33, _FLOPS_AN_EAR),
    "shark": Habit(12, 29, _POLISHES_HIS_NAILS),
}
