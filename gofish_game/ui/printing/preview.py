"""One printed card, for the screen."""

import pygame

from ..art.basics import Panel
from ..art.cards import ASPECT
from ..geometry import Box
from ..paint.brush import SHADOW, Brush
from ..paint.cache import SurfaceCache
from ..paint.picture import Art, art
from ..theme import WHITE, Theme
from .pages import Page, places

_PARTS = 2**22  # bytes


@art
class CutOut(Art):
    page: Page
    card: Box

    def draw(self, brush: Brush) -> pygame.Surface:
        card, small = self.card, Brush(brush.scale * self.w / self.card.w, Theme(), SurfaceCache(_PARTS))
        printed = small.sheet(card.w, card.h)
        for item in self.page.items:
            if card.holds(item.centre):
                printed.put(item.art, item.x - card.cx, item.y - card.cy, item.angle)
        lines = "".join(
            f'<path d="M{box.x - card.cx} {box.y - card.cy}h{box.w}v{box.h}h{-box.w}z" fill="none" '
            f'stroke="{colour}" stroke-width="{width}"/>'
            for box, colour, width in self.page.strokes
            if box.w < card.w and card.holds(box.centre)
        )
        printed.put(small.shapes(lines, card.w, card.h))
        sheet = brush.sheet(self.w + 2, self.h + 2 * SHADOW + 2)
        sheet.put(Panel(self.w, self.h, WHITE, 6, shadow=True, line=3))
        sheet.put(printed.surface)
        return sheet.surface


def cut_out(page: Page, w: float) -> CutOut:
    """The page's top left card."""
    return CutOut(w, w * ASPECT, page, places(page.paper)[0])
