"""The Shark's net, which lies over the books on his log."""

import pygame

from ..geometry import Box
from ..paint.brush import Brush
from ..paint.picture import Art, Item, art
from ..theme import CORAL, INK

_MESH = 26
_ROPE = "#f0d9a8"


@art
class Net(Art):
    def draw(self, brush: Brush) -> pygame.Surface:
        w, h, knots = self.w / 2, self.h / 2, max(2, round(self.w / _MESH))
        rows = max(2, round(self.h / _MESH) * 2)

        def knot(column: float, row: int) -> str:
            bulge = 1 - 0.16 * (1 - row / rows) ** 2  # it is gathered in at the top
            return f"{(2 * column / knots - 1) * w * bulge:.1f} {(2 * row / rows - 1) * h:.1f}"

        mesh = "".join(
            "M" + "L".join(knot(column + 0.5 + side * 0.5 * (row % 2), row) for row in range(rows + 1))
            for column in range(knots)
            for side in (-1, 1)
        )
        edge = [(0, row) for row in range(rows + 1)] + [(knots, row) for row in range(rows, -1, -1)]
        rim = "M" + "L".join(knot(*each) for each in edge) + "Z"
        line = 'fill="none" stroke-linejoin="round" stroke='
        body = f'<path d="{mesh}" {line}"{INK}" stroke-width="2" opacity="0.65"/>'
        for colour, thick in ((INK, 8), (_ROPE, 3)):
            body += f'<path d="{rim}" {line}"{colour}" stroke-width="{thick}"/>'
        for column in range(0, knots + 1, 2):
            x, y = knot(column, 0).split()
            body += f'<circle cx="{x}" cy="{y}" r="6" fill="{CORAL}" stroke="{INK}" stroke-width="2.5"/>'
        return brush.shapes(body, self.w + 18, self.h + 18)


def net_over(timber: Box, height: float) -> Item:
    return Net(round(timber.w), round(height)).at(timber.cx + 4, timber.cy - height / 2 + 4)
