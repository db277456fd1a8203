"""One shower of confetti, as a function of the time since it began."""

import math
from random import Random

from ..art.basics import Panel
from ..geometry import Box
from ..paint.picture import Picture
from ..theme import CORAL, MINT, PAPER, SUN, WATER

SECONDS = 4.5

_SHAPES = [Panel(24, 14, colour, 4, None) for colour in (CORAL, SUN, MINT, PAPER, WATER)]
_rng = Random(3)
_FLAKES = [
    (_rng.random(), _rng.uniform(0, 1.4), _rng.uniform(0.36, 0.55), _rng.choice(_SHAPES)) for _ in range(60)
]


def confetti(whole: Box, age: float) -> Picture:
    picture: Picture = []
    for across, delay, speed, shape in _FLAKES:
        if 0 < (fallen := (age - delay) * speed) < 1.05:
            x = whole.w * across + 36 * math.sin(age * 3 + delay * 9)
            picture.append(
                shape.at(x, whole.y - 20 + fallen * whole.h, (age * 240 + delay * 500) // 20 * 20 % 180)
            )
    return picture
