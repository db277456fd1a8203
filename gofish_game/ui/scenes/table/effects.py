"""Splashes, sparkles and pop-ups. They carry no information that reduced motion would lose."""

import math
from collections.abc import Callable

from ...art.basics import Ring, shout, sprite
from ...geometry import Box, Point
from ...motion.easing import brake, hump, linear
from ...motion.script import Script, staggered, together, tween
from ...paint.picture import Item
from ...theme import SUN, WHITE
from .stage import Stage


def splash(stage: Stage, at: Point) -> Script:
    stage.cue("splash")
    if stage.calm:
        return
    stage.splashed = at
    crown = sprite("scenery/splash", 150)
    ring = Ring(190, 100, WHITE, 5)
    yield from together(
        _passing(
            stage,
            0.4,
            lambda t: crown.at(at.x, at.y - 36 * hump(t), 0, 0.3 + 0.7 * hump(t), min(1, 3 - 3 * t)),
        ),
        staggered(
            0.12, (_passing(stage, 0.5, lambda t: ring.at(*at, 0, 0.2 + brake(t), 1 - t)) for _ in range(2))
        ),
        scatter(stage, at, "scenery/drop", 5, 110),
    )


def scatter(stage: Stage, at: Point, drawing: str, count: int, reach: float) -> Script:
    def fly(heading: float, size: float) -> Script:
        art = sprite(drawing, size)

        def pose(t: float) -> Item:
            far = reach * brake(t)
            y = at.y - far * math.sin(heading) + 70 * t * t
            return art.at(at.x + far * math.cos(heading), y, alpha=min(1, 2.5 - 2.5 * t))

        return _passing(stage, 0.55, pose)

    headings = [
        (place + stage.rng.random()) / count * math.tau for place in range(0 if stage.calm else count)
    ]
    return together(*(fly(heading, stage.rng.choice((30, 44))) for heading in headings))


def burst(stage: Stage, at: Point, seconds: float) -> Script:
    """Behind the actors that are already on stage."""
    if stage.calm:
        return
    art = sprite("scenery/burst", 400)
    actor = stage.add(art.at(*at, alpha=0))
    stage.actors.insert(0, stage.actors.pop())

    def swell(t: float) -> None:
        actor.item = art.at(*at, scale=max(0.05, round(min(1, 6 * t, 6 - 6 * t), 1)))

    yield from tween(seconds, swell, linear)
    stage.remove(actor)


def pop_up(stage: Stage, at: Point, text: str) -> Script:
    words = shout(Box.around(*at, 240, 80), text, 58, SUN)
    rise = 0 if stage.calm else 70
    return _passing(
        stage, 0.7, lambda t: words.moved(0, -rise * brake(t))._replace(alpha=min(1, 8 * t, 4 - 4 * t))
    )


def _passing(stage: Stage, seconds: float, pose: Callable[[float], Item]) -> Script:
    actor = stage.add(pose(0))

    def move(t: float) -> None:
        actor.item = pose(t)

    yield from tween(seconds, move, linear)
    stage.remove(actor)
