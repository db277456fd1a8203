"""The wave that washes one scene into the next."""

from typing import ClassVar

import pygame

from ..paint.brush import Brush
from ..paint.picture import Art, art
from ..theme import WATER, WHITE


@art
class Crest(Art):
    """Its top."""

    def draw(self, brush: Brush) -> pygame.Surface:
        arcs = "q60 -64 120 0" * (int(self.w / 120) + 2)
        path = f"M{-self.w / 2 - 30} 0{arcs}V{self.h}H{-self.w}Z"
        return brush.shapes(
            f'<path d="{path}" fill="{WATER}" stroke="{WHITE}" stroke-width="12"/>', self.w, self.h
        )


@art
class Flood(Art):
    """A strip of its body."""

    opaque: ClassVar[bool] = True

    def draw(self, brush: Brush) -> pygame.Surface:
        return brush.sheet(self.w, self.h, WATER).surface
