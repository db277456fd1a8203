"""Counts that are read at a glance: a player's books, and how often the coach said a thing."""

import pygame

from ..paint.brush import SHADOW, Brush
from ..paint.lettering import Font
from ..paint.picture import Art, art
from ..theme import CREAM
from .animals import Head
from .basics import Panel, badge, icon


@art
class Standing(Art):
    """A face over a name, with its number of books."""

    head: Head
    name: str
    books: int
    crowned: bool

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, y = brush.sheet(self.w + 2 * SHADOW, self.h + 2 * SHADOW), (self.head.h - self.h) / 2
        sheet.put(self.head, -12, y)
        sheet.put(badge(str(self.books), 38), 34, y + 14)
        if self.crowned:
            sheet.put(icon("crown", 44), 32, y - 22)
        sheet.put(brush.text(self.name, self.w, 30, 24), 0, self.h / 2 - 15)
        return sheet.surface


@art
class Tally(Art):
    """A sign and its count, over what it means."""

    sign: str
    count: int
    text: str

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2 * SHADOW + 2, self.h + 2 * SHADOW + 2)
        sheet.put(Panel(self.w, self.h, CREAM, shadow=True))
        sheet.put(icon(self.sign, 52), -32, -18)
        sheet.put(brush.text(str(self.count), 70, 64, 52, Font.HEADING), 32, -18)
        sheet.put(brush.text(self.text, self.w - 20, 32, 26), 0, self.h / 2 - 24)
        return sheet.surface
