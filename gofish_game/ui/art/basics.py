"""Drawings, panels and labels: what most things are made of."""

import pygame

from gofish_game.words import Text

from ..geometry import Box
from ..paint.brush import SHADOW, Align, Brush, Recolouring, source
from ..paint.lettering import Font
from ..paint.picture import Art, Item, art
from ..theme import INK, PAPER


@art
class Sprite(Art):
    name: str
    recolour: Recolouring = ()
    mirrored: bool = False

    def draw(self, brush: Brush) -> pygame.Surface:
        text = source(self.name)
        for old, new in self.recolour:
            text = text.replace(old, new)
        surface = brush.svg(text, self.w, self.h)
        return pygame.transform.flip(surface, True, False) if self.mirrored else surface


def sprite(name: str, size: float) -> Sprite:
    return Sprite(size, size, name)


def icon(name: str, size: float) -> Sprite:
    return sprite(f"icons/{name}", size)


@art
class Panel(Art):
    fill: str = PAPER  # may end in two digits of opacity
    radius: float = 28
    stroke: str | None = INK
    shadow: bool = False
    line: float | None = None  # the theme's, unless given

    def draw(self, brush: Brush) -> pygame.Surface:
        line = self.line or brush.theme.line
        return brush.rounded(self.w, self.h, self.radius, self.fill, self.stroke, line, self.shadow)


def panel(box: Box, fill: str = PAPER) -> Item:
    return Panel(box.w, box.h, fill, 34, shadow=True).over(box)


def patch(box: Box, fill: str) -> Item:
    """A plain area inside a panel."""
    return Panel(box.w, box.h, fill, 20, None).over(box)


def disc(size: float, fill: str, stroke: str | None = INK) -> Panel:
    return Panel(size, size, fill, size / 2, stroke)


@art
class Label(Art):
    text: str
    size: float = 32
    font: Font = Font.WORDS
    colour: str = INK
    align: Align = "center"
    outline: float = 0

    def draw(self, brush: Brush) -> pygame.Surface:
        text = brush.text(
            self.text, self.w, self.h, self.size, self.font, self.colour, self.align, self.outline
        )
        if self.align == "center":
            return text
        surface = pygame.Surface((max(text.width, brush.px(self.w)), text.height), pygame.SRCALPHA)
        surface.blit(text, (0 if self.align == "left" else surface.width - text.width, 0))
        return surface


def label(box: Box, text: Text, size: float = 32, align: Align = "center", font: Font = Font.WORDS) -> Item:
    return Label(box.w, box.h, str(text), size, font, align=align).over(box)


def heading(box: Box, text: Text, size: float = 40, align: Align = "center") -> Item:
    return label(box, text, size, align, Font.HEADING)


def shout(box: Box, text: Text, size: float, colour: str = PAPER, align: Align = "center") -> Item:
    """Big pale letters with an ink outline, which read on any background."""
    return Label(box.w, box.h, str(text), size, Font.HEADING, colour, align, max(3, size * 0.095)).over(box)


@art
class Badge(Art):
    """A number on a disc."""

    text: str
    fill: str = PAPER
    colour: str = INK

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h + 2)
        sheet.put(Panel(self.w, self.h, self.fill, self.h / 2, line=3))
        sheet.put(brush.text(self.text, self.w, max(self.h, 30), self.h * 0.66, Font.HEADING, self.colour))
        return sheet.surface


def badge(words: Text, size: float, fill: str = PAPER, colour: str = INK) -> Badge:
    text = str(words)
    return Badge(size * (0.62 + 0.3 * len(text)) if len(text) > 1 else size, size, text, fill, colour)


@art
class Row(Art):
    """Art side by side, from the left."""

    parts: tuple[Art, ...]
    gap: float

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, x = brush.sheet(self.w + 2 * SHADOW, self.h + 2 * SHADOW), -self.w / 2
        for part in self.parts:
            sheet.put(part, x + part.w / 2)
            x += part.w + self.gap
        return sheet.surface


def side_by_side(*parts: Art, gap: float = 0) -> Row:
    w = sum(part.w for part in parts) + gap * (len(parts) - 1)
    return Row(w, max(part.h for part in parts), parts, gap)


@art
class Ring(Art):
    """A ripple."""

    colour: str
    line: float = 3
    opacity: float = 1

    def draw(self, brush: Brush) -> pygame.Surface:
        return brush.shapes(
            f'<ellipse rx="{self.w / 2}" ry="{self.h / 2}" fill="none" stroke="{self.colour}" '
            f'stroke-width="{self.line}" opacity="{self.opacity}"/>',
            self.w + self.line + 2,
            self.h + self.line + 2,
        )


@art
class Wash(Art):
    """Flat colour, perhaps with two digits of opacity."""

    colour: str

    def draw(self, brush: Brush) -> pygame.Surface:
        surface = pygame.Surface((brush.px(self.w), brush.px(self.h)), pygame.SRCALPHA)
        surface.fill(self.colour)
        return surface


def veil(whole: Box, scale: float, colour: str, opacity: float) -> list[Item]:
    """Colour over a whole screen, as strips of one small surface: a screenful of it is 33 MB at 4K."""
    step = 64 / scale  # whole pixels, so that the strips neither overlap nor part
    strip = Wash(whole.w + 2 / scale, step, f"{colour}{round(opacity * 15) * 17:02x}")
    return [strip.at(whole.cx, whole.y + (place + 0.5) * step) for place in range(int(whole.h / step) + 1)]
