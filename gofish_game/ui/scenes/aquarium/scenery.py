"""A room at one moment, with nobody in it."""

import math
from functools import lru_cache

from gofish_game.arcade.finds import Room

from ...art.basics import Panel
from ...geometry import Screen
from ...paint.picture import Art, Item, Picture
from ...paint.slow import EASEL
from ...theme import SAND, WHITE, Theme
from ...world.ambient import in_step
from ...world.waters.backdrop import Backdrop
from .layout import FLOOR, LEDGE, LEDGE_TOP, WATERLINE
from .props import AirBubble, PlainTank, Weed

_SPRINGS = (0.14, 0.57, 0.86)  # where bubbles rise, as shares of the screen's width
_BUBBLES = tuple(AirBubble(size, size) for size in (30, 18, 24))
_RISE, _WOBBLE = 8, 12  # seconds from floor to surface; and how far to each side
_WEEDS = ((-360, 170), (-322, 120), (130, 150))  # where each grows, from the middle, and how tall
_WEED, _SWAY, _SWAYS = "#3fc48c", 3.2, 16  # its colour, seconds and drawings


def scenery(room: Room, screen: Screen, theme: Theme, clock: float) -> Picture:
    if theme.high_contrast:
        w = LEDGE[1] - LEDGE[0]
        return [
            _filling(screen, PlainTank(screen.whole.w, screen.whole.h, screen.bleed)),
            Panel(w, 44, SAND, 12).at(screen.box.cx + LEDGE[0] + w / 2, LEDGE_TOP + 18),
            Panel(screen.width + 20, 8, WHITE, 0, None).at(screen.box.cx, FLOOR),
        ]
    return list(_at(room, screen, in_step(clock)))


def is_drawn(room: Room, screen: Screen, theme: Theme) -> bool:
    return theme.high_contrast or EASEL.finished(_backdrop(room, screen), screen.scale)


def _backdrop(room: Room, screen: Screen) -> Backdrop:
    return Backdrop(screen.whole.w, screen.whole.h, room, "aquarium")


def _filling(screen: Screen, art: Art) -> Item:
    """A quarter of a pixel short of the centre, or an odd-sized screen would round it off one edge."""
    return art.over(screen.whole).moved(-0.25 / screen.scale, -0.25 / screen.scale)


@lru_cache(maxsize=1)
def _at(room: Room, screen: Screen, clock: float) -> tuple[Item, ...]:
    items = [_filling(screen, _backdrop(room, screen))]
    for across, tall in _WEEDS:
        sway = int((clock / _SWAY + across / 70) % 1 * _SWAYS) / _SWAYS
        items.append(_weed(tall, sway).at(screen.box.cx + across, FLOOR - 30 - tall / 2))
    for spring in _SPRINGS:
        for place, bubble in enumerate(_BUBBLES):
            up = (clock / _RISE + spring * 3 + place * 0.08) % 1
            x = screen.width * spring + _WOBBLE * math.sin(up * 16 + place * 2)
            items.append(bubble.at(x, FLOOR - 60 - up * (FLOOR - 80 - WATERLINE)))
    return tuple(items)


@lru_cache(maxsize=len(_WEEDS) * _SWAYS)
def _weed(tall: float, sway: float) -> Weed:
    return Weed(70, tall, _WEED, sway)
