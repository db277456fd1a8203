"""What a sailor holds: arms, a rod that bends, and a fan of cards. Each is drawn about where it is held."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from ..art.cards import back_shapes
from ..geometry import Box, Point
from ..paint.brush import Brush
from ..paint.picture import Art, Item, art
from ..theme import INK

FAN = 7  # the most cards that a fan shows; its badge has the true count
FAN_BOX = Box(-82, -84, 136, 104)  # round the paw
PAW = 18

_LINE = 5
_ARM = 24
_ROD, _BUTT, _JOINTS = 232, 26, 8
_WOOD, _GRIP, _REEL = "#f0c987", "#b9773f", "#d5dfe8"


@art
class Figure(Art):
    """Shapes in a boat's units, with the middle of their `frame` at its centre."""

    shapes: str
    frame: Box
    facing: int
    knob: Item | None = None  # a paw or a reel, from the centre: it keeps its shape, so it is drawn only once

    fleeting = True

    def draw(self, brush: Brush) -> pygame.Surface:
        scale, (x, y) = self.w / self.frame.w, self.frame.centre
        place = f"scale({scale * self.facing} {scale}) translate({-x} {-y})"
        surface = brush.shapes(f'<g transform="{place}">{self.shapes}</g>', self.w, self.h)
        if knob := self.knob:
            part = brush.part(knob.art)
            x, y = surface.width / 2 + knob.x * brush.scale, surface.height / 2 + knob.y * brush.scale
            surface.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))
        return surface


@lru_cache(maxsize=256)
def arm(coat: str, reach: Point, side: int, paw: float, scale: float, facing: int) -> Item:
    """From the shoulder to a paw so far away. The elbow bows down and out to its `side`."""
    slack = max(10, 52 - math.hypot(*reach) * 0.3) + (paw - PAW) * 6
    elbow = Point(reach.x / 2 + side * slack * 0.8, reach.y / 2 + slack * 0.7)
    # In separate lengths, as the loader tears a thick curve where it bends sharply.
    curve = [
        f"{2 * t * (1 - t) * elbow.x + t * t * reach.x:.1f} {2 * t * (1 - t) * elbow.y + t * t * reach.y:.1f}"
        for t in (joint / _JOINTS for joint in range(_JOINTS + 1))
    ]
    path = "".join(f"M{a}L{b}" for a, b in pairwise(curve))
    shapes = _stroke(path, INK, _ARM + 2 * _LINE) + _stroke(path, coat, _ARM)
    frame = _around([Point(0, 0), elbow, reach], paw + _LINE)
    return _figure(shapes, frame, scale, facing, _knob(paw, coat, scale, claws=True).at(*reach))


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
    lengths = [f"M{a.x:.1f} {a.y:.1f}L{b.x} {b.y}" for a, b in pairwise((butt, *curve))]
    widths = [8.5 - joint * 0.55 for joint in range(len(lengths))]
    shapes = "".join(_stroke(path, INK, width + 7) for path, width in zip(lengths, widths, strict=True))
    for joint, (path, width) in enumerate(zip(lengths, widths, strict=True)):
        shapes += _stroke(path, _GRIP if joint < 2 else _WOOD, width)
    frame = _around([butt, reel, *curve], 15)
    return _figure(shapes, frame, scale, facing, _knob(11, _REEL, scale, claws=False).at(*reel))


@art
class Fan(Art):
    """Backs only, so no fan can give a card away."""

    cards: int
    facing: int

    def draw(self, brush: Brush) -> pygame.Surface:
        turns = ((place - (self.cards - 1) / 2) * 11 - 16 for place in range(self.cards))
        card = f'<g transform="scale(0.8) translate(0 -40)">{back_shapes()}</g>'
        shapes = "".join(f'<g transform="rotate({turn})">{card}</g>' for turn in turns)
        return Figure(self.w, self.h, shapes, FAN_BOX, self.facing).draw(brush)


@lru_cache(maxsize=64)
def fan(cards: int, scale: float, facing: int) -> Item:
    art = Fan(FAN_BOX.w * scale, FAN_BOX.h * scale, min(cards, FAN), facing)
    return art.at(FAN_BOX.cx * scale * facing, FAN_BOX.cy * scale)


def _figure(shapes: str, frame: Box, scale: float, facing: int, knob: Item) -> Item:
    knob = knob.art.at((knob.x - frame.cx) * scale * facing, (knob.y - frame.cy) * scale)
    art = Figure(frame.w * scale, frame.h * scale, shapes, frame, facing, knob)
    return art.at(frame.cx * scale * facing, frame.cy * scale)


def _around(points: list[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)


def _stroke(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}"/>'


@lru_cache(maxsize=64)
def _knob(radius: float, fill: str, scale: float, *, claws: bool) -> Figure:
    shapes = f'<circle r="{radius}" fill="{fill}" stroke="{INK}" stroke-width="{_LINE}"/>'
    if claws:
        shapes += _stroke(
            "".join(f"M{gap * radius} {3 - radius}v{radius / 2}" for gap in (-0.33, 0.33)), INK, 4
        )
    frame = _around([Point(0, 0)], radius + _LINE)
    return Figure(frame.w * scale, frame.h * scale, shapes, frame, 1)
