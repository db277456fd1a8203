"""Wooden signs: a board of planks, the posts and ropes that hold one up, and paper pinned to it."""

import pygame

from gofish_game.words import Text

from ..geometry import Box
from ..paint.brush import SHADOW, Brush
from ..paint.lettering import Font, width
from ..paint.picture import Art, Item, Picture, art
from ..theme import CORAL, INK, PAPER, Theme
from .basics import Label, Panel, disc

FRAME = 22  # how much wood shows round whatever a board carries

_WOOD, _PALE_WOOD, _DARK_WOOD, _SEAM, _ROPE = "#d29a5f", "#dba66b", "#a96d3b", "#8a5531", "#f0d9a8"
_PLANK = 96
_CORNER = 26
_POST, _ROPE_WIDTH = 40, 14
_HELD_AT = 0.34  # of a board's width from its middle: where its posts or ropes are
_TITLE_SIZE, _TITLE_MARGIN = 64, 44


@art
class Signboard(Art):
    """Made of panels, since large SVG is slow."""

    def draw(self, brush: Brush) -> pygame.Surface:
        w, h, plain = self.w, self.h, brush.theme.high_contrast
        sheet = brush.sheet(w + 2 * SHADOW + 2, h + 2 * SHADOW + 2)
        sheet.put(Panel(w, h, PAPER if plain else _SEAM, _CORNER, shadow=True))
        for place, row in enumerate(() if plain else self._planks()):
            sheet.put(Panel(row.w, row.h, (_PALE_WOOD, _WOOD)[place % 2], _CORNER - 6, None), 0, row.cy)
            for along, down in ((place * 0.37 % 1, -0.2), ((0.55 + place * 0.61) % 1, 0.22)):
                grain = Panel(min(150, w / 5), 3, f"{_SEAM}44", 1.5, None)
                sheet.put(grain, (along - 0.5) * w * 0.7, row.cy + down * row.h)
            for side in (-1, 1):
                sheet.put(disc(8, _SEAM, None), side * (w / 2 - 14), row.cy)
        return sheet.surface

    def _planks(self) -> list[Box]:
        return Box.around(0, -2, self.w - 8, self.h - 12).down(max(1, round(self.h / _PLANK)), 3)


@art
class TitleSign(Art):
    text: str

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2 * SHADOW + 2, self.h + 2 * SHADOW + 2)
        sheet.put(Signboard(self.w, self.h))
        colour, outline = (INK, 0) if brush.theme.high_contrast else (PAPER, 5)
        w, h = self.w - _TITLE_MARGIN, self.h - 18
        words = Label(w, h, self.text, _TITLE_SIZE, Font.HEADING, colour, outline=outline)
        sheet.put(words, 0, -3)
        return sheet.surface


def title_width(text: Text, theme: Theme) -> float:
    return round(width(str(text), Font.HEADING, _TITLE_SIZE * theme.text_scale) + 2 * _TITLE_MARGIN)


def signboard(box: Box) -> Item:
    return Signboard(box.w, box.h).over(box)


def posts(box: Box, foot: float) -> Picture:
    """From behind a board, down to `foot`."""
    top = box.bottom - _POST
    post = Panel(_POST, foot - top, _DARK_WOOD, 12)
    return [post.at(box.cx + side * box.w * _HELD_AT, (top + foot) / 2) for side in (-1, 1)]


def ropes(box: Box, whole: Box) -> Picture:
    """From behind a board, up and out of sight."""
    top, end = whole.y - _ROPE_WIDTH, box.y + _ROPE_WIDTH
    rope = Panel(_ROPE_WIDTH, end - top, _ROPE, _ROPE_WIDTH / 2, line=3)
    return [rope.at(box.cx + side * box.w * _HELD_AT, (top + end) / 2) for side in (-1, 1)]


def paper(box: Box) -> Picture:
    """A sheet to write on, pinned at its top corners."""
    pin = Panel(18, 18, CORAL, 9, line=3)
    sheet = Panel(box.w, box.h, PAPER, 14, line=3).over(box)
    return [sheet, pin.at(box.x + 10, box.y + 8), pin.at(box.right - 10, box.y + 8)]
