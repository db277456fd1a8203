"""Light and shade on the water."""

import pygame

from ..paint.brush import Brush
from ..paint.picture import Art, art
from ..theme import INK, WHITE

SUNLIGHT = "#fff6bd"

_SMALL = 96  # pixels: light has no edges, so it is drawn small and stretched
_RAYS = 16


@art
class Glow(Art):
    colour: str = SUNLIGHT
    strength: float = 0.9

    def draw(self, brush: Brush) -> pygame.Surface:
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{self.colour}" stop-opacity="{self.strength * share}"/>'
            for offset, share in ((0, 1), (0.5, 0.8), (0.8, 0.25), (1, 0))
        )
        size = _SMALL / brush.scale
        light = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{size / 2}">'
        body = f'<defs>{light}{stops}</radialGradient></defs><circle r="{size / 2}" fill="url(#g)"/>'
        small = brush.shapes(body, size, size)
        # Clear pixels are black, and stretching would smear that into the rim.
        small.fill(pygame.Color(self.colour)[:3], special_flags=pygame.BLEND_RGB_MAX)
        return pygame.transform.smoothscale(small, (brush.px(self.w), brush.px(self.h)))


@art
class Wake(Art):
    """The shadow and rings round something that floats."""

    def draw(self, brush: Brush) -> pygame.Surface:
        across, down = self.w / 2, self.h / 2
        body = (
            f'<ellipse cy="{down * 0.16}" rx="{across * 0.76}" ry="{down * 0.6}" fill="{INK}" opacity=".2"/>'
        )
        for share, opacity in ((0.84, 0.5), (0.98, 0.28)):
            ring = f'rx="{across * share}" ry="{down * share - 2}" opacity="{opacity}"'
            body += f'<ellipse {ring} fill="none" stroke="{WHITE}" stroke-width="3.5"/>'
        return brush.symmetrical(body, self.w, self.h)


@art
class Rays(Art):
    """A sunburst, behind something wonderful."""

    def draw(self, brush: Brush) -> pygame.Surface:
        body = f'<circle r="{self.w * 0.27}" fill="{SUNLIGHT}" opacity="0.45"/>'
        for ray in range(_RAYS):
            reach = self.w * (0.37 if ray % 2 else 0.49)
            wedge = f'd="M0 0L{-reach / 9} {-reach}H{reach / 9}Z" transform="rotate({ray * 360 / _RAYS})"'
            body += f'<path {wedge} fill="{SUNLIGHT}" opacity="0.6"/>'
        return brush.symmetrical(body, self.w, self.h)
