"""The pond is the draw pile: one floating card for each card left."""

import math
from functools import lru_cache
from random import Random

from gofish_game.engine import View

from ...art.cards import card_back
from ...geometry import Box, Point
from ...motion.glide import Pieces
from ...paint.picture import Item


def floating(view: View, pond: Box) -> Pieces:
    rules = view.rules
    berths = _berths(pond, len(rules.cards()) - view.players * rules.hand_size(view.players))
    return {("pond", place): berths[place] for place in range(view.pond)}


@lru_cache(maxsize=4)
def _berths(pond: Box, count: int) -> list[Item]:
    """Fixed for the game and unrelated to the deck, so where a card floats says nothing about it."""
    room = Box.around(pond.cx, pond.cy - pond.h * 0.04, pond.w * 0.76, pond.h * 0.62)
    gap = 132.0
    while len(spots := _spots(room, gap)) < count:
        gap -= 3
    spots.sort(key=lambda spot: math.hypot((spot.x - room.cx) / room.w, (spot.y - room.cy) / room.h))
    rng = Random(count)
    chosen = rng.sample(spots[:count], count)
    back, slack = card_back(round(gap * 0.58)), gap * 0.07
    return [
        back.at(x + rng.uniform(-slack, slack), y + rng.uniform(-slack, slack), rng.randrange(-42, 43, 6))
        for x, y in chosen
    ]


def _spots(room: Box, gap: float) -> list[Point]:
    """Staggered rows within a rounded outline."""
    rows, reach = int(room.h / gap / 0.92 + 0.3), int(room.w / gap)
    spots = (
        ((column + row % 2 / 2) * gap, (row - (rows - 1) / 2) * gap * 0.92)
        for row in range(rows)
        for column in range(-reach, reach + 1)
    )
    return [
        Point(room.cx + x, room.cy + y)
        for x, y in spots
        if abs(2 * x / (room.w - gap / 2)) ** 3 + abs(2 * y / room.h) ** 3 <= 1
    ]
