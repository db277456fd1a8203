"""What a sailor holds: arms, a rod that bends, and a fan of cards. Each is drawn about where it is held."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from ..art.cards import back_shapes
from ..geometry import Box, Point
from ..paint.brush import Brush
from ..paint.picture import Art, Item, art
from ..paint.tubes import Length, tube
from ..theme import INK

FAN = 7  # the most cards that a fan shows; its badge has the true count
FAN_BOX = Box(-82, -84, 136, 104)  # round the paw
PAW = 18

_LINE, _ROD_LINE = 5, 3.5
_ARM = 24
_ROD, _BUTT, _JOINTS = 232, 26, 8
_WOOD, _GRIP, _REEL = "#f0c987", "#b9773f", "#d5dfe8"
_TAPER = [(8.5 - joint * 0.55, _GRIP if joint < 2 else _WOOD) for joint in range(_JOINTS + 1)]
# How much the elbow and the paw each pull on the joints of an arm.
_BOW = [(2 * t * (1 - t), t * t) for t in (joint / _JOINTS for joint in range(_JOINTS + 1))]


@art
class Knob(Art):
    """A paw or a reel. It keeps its shape, so it is drawn only once."""

    radius: float  # in a boat's units
    fill: str
    claws: bool

    def draw(self, brush: Brush) -> pygame.Surface:
        radius = self.radius
        shapes = f'<circle r="{radius}" fill="{self.fill}" stroke="{INK}" stroke-width="{_LINE}"/>'
        if self.claws:
            claws = "".join(f"M{gap * radius} {3 - radius}v{radius / 2}" for gap in (-0.33, 0.33))
            shapes += f'<path d="{claws}" fill="none" stroke="{INK}" stroke-width="4"/>'
        scale = self.w / 2 / (radius + _LINE)
        return brush.shapes(f'<g transform="scale({scale})">{shapes}</g>', self.w, self.h)


@art
class Figure(Art):
    """An arm or a rod, in units from its centre."""

    lengths: tuple[Length, ...]
    outline: float
    knob: Item

    quick = True

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w, self.h)
        tube(brush, sheet.surface, self.lengths, self.outline)
        sheet.put(self.knob.art, *self.knob.centre)
        return sheet.surface


@lru_cache(maxsize=256)
def arm(coat: str, reach: Point, side: int, paw: float, scale: float, facing: int) -> Item:
    """From the shoulder to a paw so far away. The elbow bows down and out to its `side`."""
    slack = max(10, 52 - math.hypot(*reach) * 0.3) + (paw - PAW) * 6
    x, y = reach.x / 2 + side * slack * 0.8, reach.y / 2 + slack * 0.7
    curve = [(pull * x + along * reach.x, pull * y + along * reach.y) for pull, along in _BOW]
    knob = _knob(paw, coat, scale, claws=True).at(*reach)
    return _figure(curve, [(_ARM, coat)] * _JOINTS, _LINE, knob, paw + _LINE, scale, facing)


@lru_cache(maxsize=256)
def rod_curve(angle: float, bend: float) -> tuple[Point, ...]:
    """From the paw to the tip. The thin end bends most."""
    points = [Point(0, 0)]
    for joint in range(_JOINTS):
        heading, (x, y) = math.radians(angle + bend * 1.3 * ((joint + 0.5) / _JOINTS) ** 2), points[-1]
        step = _ROD / _JOINTS
        points.append(Point(round(x + step * math.sin(heading), 1), round(y - step * math.cos(heading), 1)))
    return tuple(points)


@lru_cache(maxsize=256)
def rod(angle: float, bend: float, scale: float, facing: int) -> Item:
    curve = rod_curve(angle, bend)
    along = Point(math.sin(math.radians(angle)), -math.cos(math.radians(angle)))
    butt = Point(-_BUTT * along.x, -_BUTT * along.y)
    reel = Point(34 * along.x - 13 * along.y, 34 * along.y + 13 * along.x)
    knob = _knob(11, _REEL, scale, claws=False).at(*reel)
    return _figure([butt, *curve], _TAPER, _ROD_LINE, knob, 15, scale, facing)


@art
class Fan(Art):
    """Backs only, so no fan can give a card away."""

    cards: int
    facing: int

    def draw(self, brush: Brush) -> pygame.Surface:
        turns = ((place - (self.cards - 1) / 2) * 11 - 16 for place in range(self.cards))
        card = f'<g transform="scale(0.8) translate(0 -40)">{back_shapes()}</g>'
        shapes = "".join(f'<g transform="rotate({turn})">{card}</g>' for turn in turns)
        scale, (x, y) = self.w / FAN_BOX.w, FAN_BOX.centre
        place = f"scale({scale * self.facing} {scale}) translate({-x} {-y})"
        return brush.shapes(f'<g transform="{place}">{shapes}</g>', self.w, self.h)


@lru_cache(maxsize=64)
def fan(cards: int, scale: float, facing: int) -> Item:
    art = Fan(FAN_BOX.w * scale, FAN_BOX.h * scale, min(cards, FAN), facing)
    return art.at(FAN_BOX.cx * scale * facing, FAN_BOX.cy * scale)


def _figure(
    curve: Sequence[tuple[float, float]],
    looks: Sequence[tuple[float, str]],
    outline: float,
    knob: Item,
    margin: float,
    scale: float,
    facing: int,
) -> Item:
    """From a boat's units. `looks` are the width and colour of each length of the curve."""
    xs, ys = zip(*curve, knob.centre, strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    cx, cy, across = (left + right) / 2, (top + bottom) / 2, scale * facing
    *points, held = [((x - cx) * across, (y - cy) * scale) for x, y in zip(xs, ys, strict=True)]
    lengths = tuple(
        (start, end, width * scale, colour)
        for (start, end), (width, colour) in zip(pairwise(points), looks, strict=True)
    )
    w, h = (right - left + 2 * margin) * scale, (bottom - top + 2 * margin) * scale
    return Figure(w, h, lengths, outline * scale, knob.art.at(*held)).at(cx * across, cy * scale)


@lru_cache(maxsize=64)
def _knob(radius: float, fill: str, scale: float, *, claws: bool) -> Knob:
    size = 2 * (radius + _LINE) * scale
    return Knob(size, size, radius, fill, claws)
