"""Water that is alive: fish that pass below, ripples, and bubbles. Each is a function of the clock."""

import math
from functools import lru_cache

from ..art.basics import Sprite, sprite
from ..geometry import Box
from ..paint.picture import Picture
from ..theme import Theme


def ambient(clock: float) -> float:
    """Slow motion needs only 30 frames a second, which leaves every other frame with nothing to paint."""
    return int(clock * 30 + 0.25) / 30


@lru_cache(maxsize=2)
def pond_life(pond: Box, clock: float, theme: Theme) -> Picture:
    if theme.high_contrast:
        return []
    picture: Picture = []
    for number, (lane, seconds) in enumerate(((-0.27, 23), (0.05, 31), (0.29, 19))):
        lap, along = divmod(clock / seconds + 0.3 + number * 0.21, 1)
        leftward = bool((lap + number) % 2)
        x = pond.cx + (along - 0.5) * pond.w * (0.72 - abs(lane) * 0.55) * (-1 if leftward else 1)
        y = pond.cy + lane * pond.h + 9 * math.sin(clock * 0.8 + number * 2)
        fish = Sprite(110 - 14 * number, 110 - 14 * number, "scenery/fish-shadow", mirrored=leftward)
        picture.append(fish.at(x, y, alpha=0.25 * min(1, 8 * along, 8 * (1 - along))))
    for number in range(9):
        turn, reach = number * 2.4, 0.2 + 0.018 * number
        x = pond.cx + math.cos(turn) * reach * pond.w + 8 * math.sin(clock * 0.5 + number)
        picture.append(
            sprite("scenery/wave", 62).at(x, pond.cy + math.sin(turn) * reach * pond.h, alpha=0.45)
        )
    return picture


def bob(number: int, clock: float) -> float:
    """How far below its place a floating thing is."""
    return 3.5 * math.sin(clock * 1.3 + number * 1.7)


def bubbles(whole: Box, clock: float, theme: Theme) -> Picture:
    """They rise at the sides, clear of what a page has to say."""
    if theme.high_contrast:
        return []
    picture: Picture = []
    for number in range(8):
        risen = (clock / (24 + 3 * number) + number * 0.37) % 1
        edge = 22 + number * 37 % 90 + 8 * math.sin(clock * 0.7 + number)
        x, y = whole.right - edge if number % 2 else edge, whole.bottom + 30 - risen * (whole.h + 60)
        picture.append(sprite("scenery/bubble", 26 + number * 13 % 26).at(x, y, alpha=0.5))
    return picture
