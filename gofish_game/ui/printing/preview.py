"""A printed page, small, for the screen."""

import pygame

from ..art.basics import Panel
from ..paint.brush import SHADOW, Brush
from ..paint.cache import SurfaceCache
from ..paint.picture import Art, art
from ..theme import WHITE, Theme
from .pages import Page

_PARTS = 2**22  # bytes


@art
class PagePreview(Art):
    page: Page

    def draw(self, brush: Brush) -> pygame.Surface:
        paper, strokes, items = self.page
        small = Brush(brush.scale * self.w / paper.w, Theme(), SurfaceCache(_PARTS))
        printed = small.sheet(paper.w, paper.h)
        for item in items:
            printed.put(item.art, item.x - paper.cx, item.y - paper.cy, item.angle)
        lines = "".join(
            f'<path d="M{box.x - paper.cx} {box.y - paper.cy}h{box.w}v{box.h}h{-box.w}z" fill="none" '
            f'stroke="{colour}" stroke-width="{width}"/>'
            for box, colour, width in strokes
        )
        printed.put(small.shapes(lines, paper.w, paper.h))
        sheet = brush.sheet(self.w + 2, self.h + 2 * SHADOW + 2)
        sheet.put(Panel(self.w, self.h, WHITE, 6, shadow=True, line=3))
        sheet.put(printed.surface)
        return sheet.surface


def preview(page: Page, h: float) -> PagePreview:
    return PagePreview(h * page.paper.w / page.paper.h, h, page)
