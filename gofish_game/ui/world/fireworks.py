"""One short display of fireworks over the far shore, as a function of the time since it began."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from ..geometry import Screen
from ..motion.easing import brake, mix
from ..paint.brush import Brush
from ..paint.picture import Art, art
from ..theme import CORAL, SUN, WHITE
from .layers import Layer, Placed
from .waters import HORIZON

_PINK, _GREEN = "#ff5fa8", "#2fe0b0"
_EVERY, _CLIMB, _BLOOM = 0.38, 0.3, 1.0  # seconds. Fewer than three burst in any one
_STEPS = 20  # of a bloom: each is one more drawing
_RADIUS, _RAYS, _DROOP, _ROOM = 160, 14, 22, 12
_INNER = 0.62  # how far every other ray goes


class _Shell(NamedTuple):
    across: float  # from -1 to 1, of the way to the screen's side
    y: float
    colour: str


_SHELLS = (
    _Shell(-0.52, 190, _PINK),
    _Shell(0.5, 200, SUN),
    _Shell(-0.74, 230, CORAL),
    _Shell(0.78, 160, _PINK),
    _Shell(-0.36, 210, SUN),
    _Shell(0.38, 190, _GREEN),
    _Shell(-0.62, 200, _PINK),
    _Shell(0.64, 170, CORAL),
)
BANGS = tuple(place * _EVERY + _CLIMB for place in range(len(_SHELLS)))
SECONDS = BANGS[-1] + _BLOOM


@art
class Bloom(Art):
    """All its sparks are one drawing, which makes them one patch to repaint. As SVG it would be slow."""

    colour: str
    spent: float  # from 0 to 1

    fleeting = True

    def draw(self, brush: Brush) -> pygame.Surface:
        reach, droop = self.w / 2 - _DROOP - _ROOM, _DROOP * self.spent**2
        thick, tail = 18 * (1 - self.spent**3), mix(0.2, 0.92, self.spent**1.5)
        surface = brush.sheet(self.w, self.h).surface
        middle, width = Vector2(surface.get_rect().center), brush.px(thick)
        sag = Vector2(0, droop * brush.scale)
        for ray in range(2 * _RAYS):
            out = Vector2(reach * brush.scale * (_INNER if ray % 2 else 1), 0).rotate(ray * 180 / _RAYS)
            tip, side = middle + out + sag, out.normalize().rotate(90) * width / 2
            streak = (middle + out * tail + sag / 2, tip + side, tip - side)
            pygame.draw.aalines(surface, self.colour, True, streak)
            pygame.draw.polygon(surface, self.colour, streak)
            pygame.draw.aacircle(surface, self.colour, tip, width / 2)
            pygame.draw.aacircle(surface, WHITE, tip, width / 3.4)
        return surface


@art
class Rocket(Art):
    def draw(self, brush: Brush) -> pygame.Surface:
        r, top = self.w / 2, (self.w - self.h) / 2
        trail = f'<path d="M{-r} {top}H{r}L0 {self.h / 2}Z" fill="{CORAL}" opacity="0.8"/>'
        return brush.shapes(f'{trail}<circle cy="{top}" r="{r}" fill="{WHITE}"/>', self.w, self.h)


def fireworks(screen: Screen, age: float) -> list[Placed]:
    placed = []
    for (across, y, colour), bang in zip(_SHELLS, BANGS, strict=True):
        x, since = screen.box.cx * (1 + across), age - bang
        if -_CLIMB < since < 0:
            rocket = Rocket(12, 56).at(x, mix(HORIZON - 20, y, brake(1 + since / _CLIMB)))
            placed.append(Placed(Layer.SURFACE, 0, rocket))
        elif 0 <= since < _BLOOM:
            spent = (int(since / _BLOOM * _STEPS) + 0.5) / _STEPS
            size = 2 * round(_RADIUS * brake(spent) + _DROOP + _ROOM)
            placed.append(Placed(Layer.SURFACE, 0, Bloom(size, size, colour, spent).at(x, y)))
    return placed
