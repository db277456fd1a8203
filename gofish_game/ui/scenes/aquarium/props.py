"""The small things in the water: bubbles, weed, food, hearts and the diver."""

import math

import pygame

from ...art.animals import Head
from ...paint.brush import Brush
from ...paint.picture import Art, art
from ...theme import CORAL, INK, SUN, WHITE
from .layout import WATERLINE

_PLAIN_SKY, _PLAIN_WATER = "#e8f6ff", "#8ccaf2"  # black outlines and shadows show on both
_WEED_JOINTS = 9


@art
class PlainTank(Art):
    """Every room, in high contrast."""

    bleed: float

    opaque = True

    def draw(self, brush: Brush) -> pygame.Surface:
        surface = brush.sheet(self.w, self.h, _PLAIN_WATER).surface
        surface.fill(_PLAIN_SKY, (0, 0, surface.width, brush.px(self.bleed + WATERLINE)))
        return surface


@art
class AirBubble(Art):
    line: float = 3
    tint: float = 0.16

    def draw(self, brush: Brush) -> pygame.Surface:
        r = self.w / 2 - self.line
        skin = f'fill="{WHITE}" fill-opacity="{self.tint}" stroke="{WHITE}" stroke-opacity="0.8"'
        gleam = f'd="M{-r * 0.74} {-r * 0.24}A{r * 0.78} {r * 0.78} 0 0 1 {-r * 0.24} {-r * 0.74}"'
        body = f'<circle r="{r}" {skin}/><path {gleam} fill="none" stroke="{WHITE}"/>'
        return brush.shapes(f'<g stroke-width="{self.line}">{body}</g>', self.w, self.h)


@art
class Weed(Art):
    colour: str
    sway: float  # from 0 to 1, and round again

    def draw(self, brush: Brush) -> pygame.Surface:
        left, right = [], []
        for joint in range(_WEED_JOINTS + 1):
            up = joint / _WEED_JOINTS
            x, y = (
                self.w * 0.3 * up**0.7 * math.sin((up * 1.2 - self.sway) * math.tau),
                self.h * (0.49 - up * 0.96),
            )
            half = 3 + 10 * math.sin(math.pi * (0.2 + 0.8 * up))
            left.append(f"{x - half} {y}")
            right.append(f"{x + half} {y}")
        outline = "L".join([*left, *right[::-1]])
        paint = f'fill="{self.colour}" stroke="{self.colour}" stroke-width="4"'
        return brush.shapes(f'<path d="M{outline}Z" {paint}/>', self.w, self.h)


@art
class Flake(Art):
    colour: str

    def draw(self, brush: Brush) -> pygame.Surface:
        shape = 'd="M-12-6L-2-13L12-8L13 5L2 13L-11 8Z"'
        body = f'<path {shape} fill="{self.colour}" stroke="{INK}" stroke-width="3"/>'
        return brush.shapes(f'{body}<circle cx="-3" cy="-3" r="3" fill="{WHITE}"/>', self.w, self.h)


@art
class Heart(Art):
    def draw(self, brush: Brush) -> pygame.Surface:
        shape = 'd="M0 19C-34-4-16-28 0-11C16-28 34-4 0 19Z"'
        return brush.shapes(f'<path {shape} fill="#ff6f91" stroke="{INK}" stroke-width="3"/>', self.w, self.h)


@art
class Diver(Art):
    """The player, in a glass helmet."""

    head: Head
    kick: int = 0  # -1, 0 or 1

    def draw(self, brush: Brush) -> pygame.Surface:
        glass, sheet = self.head.w * 1.1, brush.sheet(self.w, self.h)
        top = (glass - self.h) / 2 + 4
        fin = f'd="M-7 0V22L-19 54Q0 62 19 54L7 22V0Z" fill="{SUN}"'
        arm = f'x="-8" width="16" height="44" rx="8" fill="{CORAL}"'
        body = "".join(
            f'<path {fin} transform="translate({way * 14} 40) rotate({self.kick * 16 - way * 14})"/>'
            f'<rect {arm} transform="translate({way * 24} 6) rotate({-way * (58 + self.kick * 18)})"/>'
            for way in (-1, 1)
        )
        body += f'<rect x="-31" y="-8" width="62" height="60" rx="24" fill="{CORAL}"/>'
        body += f'<rect x="-40" y="-14" width="80" height="20" rx="10" fill="{SUN}"/>'
        suit = f'<g transform="translate(0 {top + glass / 2})">{body}</g>'
        helmet = f'<circle cy="{top}" r="{glass / 2}" fill="#d7f5fc"/>'
        sheet.put(brush.shapes(f'<g stroke="{INK}" stroke-width="4">{helmet}{suit}</g>', self.w, self.h))
        sheet.put(self.head, 0, top - 6)
        sheet.put(AirBubble(glass - 4, glass - 4, 4, 0.08), 0, top)
        return sheet.surface
