"""The creature who lives at a water: on the map as a button, and in person on a rock."""

import math

import pygame

from ...art.basics import Panel, Sprite, icon, sprite
from ...art.buttons import Medallion
from ...art.goals import shadow
from ...geometry import Point
from ...paint.brush import SHADOW, Brush
from ...paint.picture import art
from ...theme import MIST, PAPER
from ...world.layers import Layer, Placed, piled
from ...world.light import Wake

_SWIMMERS = ("whale",)  # who need no rock
_HOP, _HOPS_A_SECOND = 0.09, 2.2  # the first is a share of its size


@art
class HostButton(Medallion):
    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 4 * SHADOW, self.h + 4 * SHADOW)
        sheet.put(Panel(self.w, self.h, MIST if self.faded else PAPER, self.w / 2, shadow=True))
        host = brush.part(sprite(self.drawing, self.w * 0.76))
        sheet.put(shadow(host) if self.faded else host, 0, -4)
        if self.faded:
            sheet.put(icon("lock", self.w * 0.4), self.w * 0.36, -self.h * 0.32)
        return sheet.surface


def on_a_rock(
    host: str, at: Point, size: float, hopping: float = 0, *, mirrored: bool = False
) -> list[Placed]:
    """`at` is on the waterline, and `hopping` is for how many more seconds it jumps for joy."""
    rock = Sprite(size * 1.25, size * 0.41, "scenery/rock")
    lift = round(_HOP * size * abs(math.sin(hopping * _HOPS_A_SECOND * math.pi)))
    creature = Sprite(size, size, f"creatures/{host}", mirrored=mirrored)
    parts = [rock.at(at.x, at.y - rock.h * 0.3), creature.at(at.x, at.y - size * 0.6 - lift)]
    if host in _SWIMMERS:
        parts = [creature.at(at.x, at.y - size * 0.38 - lift)]
    wake = Wake(round(size * 1.6), round(size * 0.3)).at(*at)
    return [Placed(Layer.SURFACE, 0, wake), *piled(Layer.AFLOAT, at.y, parts)]
