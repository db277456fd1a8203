"""A water's still picture, fitted to a screen of any shape.

Its drawing has three groups. The middle is far wider than a screen, and is centred and cropped.
The left and right are wings, which keep to the screen's edges as they do in a theatre.
"""

import re
from io import BytesIO

import pygame

from ...assets import ASSETS
from ...geometry import HEIGHT
from ...paint.brush import Brush, source
from ...paint.picture import Art, art
from ...paint.slow import SlowArt

HORIZON = 330

_ANCHORS = {"left": 0, "middle": 0.5, "right": 1}  # how far across the screen each group's origin lies
_GROUP = re.compile(r'<g id="(left|middle|right)"[^>]*>')
_BAND = 1_100_000  # pixels drawn at a time, so that a large screen needs no second screenful
_PLAIN_SKY, _PLAIN_WATER = "#e8f6ff", "#3f8fd0"  # black and white both show on this water


@art
class Backdrop(SlowArt):
    water: str
    folder: str = "waters"

    def render(self, scale: float) -> pygame.Surface:
        w, h = self._size(scale)
        rows = max(1, _BAND // w)
        surface = pygame.Surface((w, h), 0, 32)
        for top in range(0, h, rows):
            surface.blit(self._band(scale, top, min(rows, h - top)), (0, top))
        return surface

    def sketch(self, scale: float) -> pygame.Surface:
        """A shipped thumbnail, stretched: even the smallest drawing from the SVG would cost a frame."""
        thumbnail = pygame.image.load(ASSETS / f"{self.folder}/{self.water}/sketch.png")
        bleed = round(thumbnail.height * (self.h / HEIGHT - 1) / 2)
        small = pygame.Surface((thumbnail.width, thumbnail.height + 2 * bleed), 0, 32)
        small.fill(pygame.transform.average_color(thumbnail, (0, thumbnail.height - 1, thumbnail.width, 1)))
        small.fill(
            pygame.transform.average_color(thumbnail, (0, 0, thumbnail.width, 1)), (0, 0, small.width, bleed)
        )
        small.blit(thumbnail, (0, bleed))
        w, h = self._size(scale)
        # Smoothing is slow, and the last two doublings of a blur do not need it.
        quarter = pygame.transform.smoothscale(small, (w // 4 + 1, h // 4 + 1))
        return pygame.transform.scale(quarter, (w, h))

    def _size(self, scale: float) -> tuple[int, int]:
        return max(1, round(self.w * scale)), max(1, round(self.h * scale))

    def _band(self, scale: float, top: int, rows: int) -> pygame.Surface:
        w, bleed = self._size(scale)[0], (self.h - HEIGHT) / 2

        def placed(group: re.Match[str]) -> str:
            return f'<g transform="translate({w * _ANCHORS[group[1]]} {bleed * scale - top}) scale({scale})">'

        body = source(f"{self.folder}/{self.water}/backdrop").partition(">")[2]
        text = f'<svg width="{w}" height="{rows}">{_GROUP.sub(placed, body)}'
        band = pygame.image.load_sized_svg(BytesIO(text.encode()), (w, rows))
        band.set_alpha(None)
        return band


@art
class Plain(Art):
    """Every water, in high contrast."""

    opaque = True

    def draw(self, brush: Brush) -> pygame.Surface:
        surface = brush.sheet(self.w, self.h, _PLAIN_WATER).surface
        surface.fill(_PLAIN_SKY, (0, 0, surface.width, brush.px((self.h - HEIGHT) / 2 + HORIZON)))
        return surface
