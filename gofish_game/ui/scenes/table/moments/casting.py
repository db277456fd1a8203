"""What a line does: it is cast, and it follows what it has hooked."""

from ....geometry import Point
from ....motion.easing import fall, linear, mix
from ....motion.script import Script, tween
from ....world.line import arc
from ..crew import SLACK, FishingLine
from ..flyer import Flyer
from ..stage import Stage


def throw(stage: Stage, seat: int, to: Point, seconds: float, height: float) -> Script:
    """The float flies from wherever it is, and the line that arched behind it falls slack."""
    out, sailor = stage.crew.line, stage.sailor(seat)

    def fly(t: float) -> None:
        start = out.end if out else sailor.tip
        flying = FishingLine(seat, arc(start, to, height, t), mix(-height * 0.5 * t, SLACK, fall(t) ** 2))
        stage.crew.line = FishingLine(seat, to) if stage.calm else flying

    return tween(seconds, fly, linear)


def tug(stage: Stage, seconds: float, tugs: int, depth: float = 16) -> Script:
    """Something is nibbling: the float dips, and the line tightens."""
    out = stage.crew.line
    assert out

    def dip(t: float) -> None:
        down = 0 if stage.calm else 1 - abs(2 * (t * tugs % 1) - 1)
        stage.crew.line = out._replace(
            end=Point(out.end.x, out.end.y + depth * down), sag=out.sag * (1 - down)
        )

    return tween(seconds, dip, linear)


def reel(stage: Stage, seat: int, card: Flyer, seconds: float) -> Script:
    """A taut line follows a card, and is gone."""

    def follow(t: float) -> None:
        stage.crew.line = (
            None if t == 1 or stage.calm else FishingLine(seat, card.item.centre, 0, float=False)
        )

    return tween(seconds, follow, linear)
