"""The jetty at the foot of the screen, on which the hand and the doors stand."""

from functools import lru_cache

import pygame

from ..geometry import HEIGHT, Screen
from ..paint.brush import Brush
from ..paint.picture import Art, art
from ..theme import INK
from .layers import Layer, Placed, piled
from .mooring import Mooring

JETTY_TOP = 868

_SPLAY = 0.44  # how much wider it grows on each side, for each unit nearer
_PLANK = 104
_WOODS, _SEAM = ("#d29a5f", "#c58a50", "#dba66b"), "#8a5531"


@art
class Planks(Art):
    far_width: float

    def draw(self, brush: Brush) -> pygame.Surface:
        top, bottom, far = 4 - self.h / 2, self.h / 2 + 4, self.far_width / 2
        near, count = far + _SPLAY * self.h, round(self.far_width / _PLANK)
        outline = f"M{-far} {top}H{far}L{near} {bottom}H{-near}Z"
        # Only the sides of its shadow show, and filling the middle would be slow.
        side = f"M{far} {top + 30}h34L{near + 34} {bottom}H{near - 4}Z"
        body = "".join(
            f'<path d="{side}" transform="scale({way} 1)" fill="{INK}" opacity="0.18"/>' for way in (1, -1)
        )
        for plank in range(count):
            a, b = 2 * plank / count - 1, 2 * (plank + 1) / count - 1
            paint = f'fill="{_WOODS[plank % len(_WOODS)]}" stroke="{_SEAM}" stroke-width="4"'
            body += f'<path d="M{a * far} {top}H{b * far}L{b * near} {bottom}H{a * near}Z" {paint}/>'
            body += f'<ellipse cx="{(a + b) / 2 * (far + 8)}" cy="{top + 20}" rx="4" ry="3" fill="{_SEAM}"/>'
            along, share = 0.25 + plank * 0.37 % 0.4, a + (b - a) * (0.3 + plank * 0.23 % 0.4)
            grain = "L".join(
                f"{share * (far + (near - far) * t)} {top + self.h * t}" for t in (along, along + 0.25)
            )
            body += f'<path d="M{grain}" stroke="{_SEAM}" stroke-width="3" opacity="0.22"/>'
        body += f'<path d="{outline}" fill="none" stroke="{INK}" stroke-width="5"/>'
        return brush.shapes(body, self.w, self.h)


@lru_cache(maxsize=4)
def jetty(screen: Screen, left: float, right: float, top: float = JETTY_TOP) -> tuple[Placed, ...]:
    """`left` and `right` are the ends of its far edge."""
    h, middle = HEIGHT + screen.bleed - top + 6, (left + right) / 2
    w = right - left + 2 * (_SPLAY * h + 40)
    planks = Planks(w, h, right - left).at(middle, top - 4 + h / 2)
    post = Mooring(right - 4, top + 12).drawing("scenery/post")
    return tuple(piled(Layer.AFLOAT, top, [planks, post]))
