"""The wave that washes one scene into the next."""

from typing import ClassVar

import pygame

from ..paint.brush import Brush
from ..paint.picture import Art, art
from ..theme import WATER, WHITE

_ARC = 120  # from one trough to the next


@art
class Crest(Art):
    """Its top."""

    def draw(self, brush: Brush) -> pygame.Surface:
        """One arc, repeated, since large SVG is slow."""
        path = f"M{-_ARC * 1.5} 0{f'q{_ARC / 2} -64 {_ARC} 0' * 3}V{self.h}H{-_ARC * 1.5}Z"
        arc = brush.shapes(
            f'<path d="{path}" fill="{WATER}" stroke="{WHITE}" stroke-width="12"/>', _ARC, self.h
        )
        surface = brush.sheet(self.w, self.h).surface
        surface.fblits([(arc, (x, 0)) for x in range(-arc.width // 4, surface.width, arc.width)])
        return surface


@art
class Flood(Art):
    """A strip of its body."""

    opaque: ClassVar[bool] = True

    def draw(self, brush: Brush) -> pygame.Surface:
        return brush.sheet(self.w, self.h, WATER).surface
