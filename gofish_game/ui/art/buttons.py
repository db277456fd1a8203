"""Buttons, each with a picture, and the ring that shows the focus."""

from typing import ClassVar

import pygame

from gofish_game.words import Text

from ..paint.brush import SHADOW, Brush, Sheet
from ..paint.lettering import Font, width
from ..paint.picture import Art, art
from ..theme import GREEN, INK, MIST, PAPER, SMALLEST_TEXT, SUN, WHITE
from .basics import Badge, Panel, disc, icon, sprite

_ROOM = SHADOW + 18  # for the shadow, and a tick or a switch over the edge
_SWITCH_DIPS, _LOW = 15, 100  # how far a switch comes over the top; a button with no height to spare for it
_TWO_LINES, _SQUEEZE = 62, 1.15  # their height; and how much one line is narrowed before it takes two


def radius(w: float, h: float) -> float:
    return h / 2 if h <= 92 or w == h <= 120 else 30 if h < 200 else 40


@art
class Slab(Art):
    """A button's body. It has a lip below, so that it looks thick enough to press."""

    fill: str
    glossy: bool = False

    def draw(self, brush: Brush) -> pygame.Surface:
        w, h, corner, line = self.w, self.h, radius(self.w, self.h), brush.theme.line
        sheet = brush.sheet(w + 2 * _ROOM, h + 2 * _ROOM)
        if brush.theme.high_contrast:
            sheet.put(Panel(w, h, self.fill, corner, shadow=True))
            return sheet.surface
        lip = min(12, h * 0.07)
        sheet.put(Panel(w, h, shaded(self.fill), corner, shadow=True))
        sheet.put(Panel(w - 2 * line, h - 2 * line - lip, self.fill, corner - line, None), 0, -lip / 2)
        if self.glossy:
            shine = h * 0.34
            sheet.put(Panel(w - 34, shine, f"{WHITE}55", corner - 12, None), 0, 14 + (shine - h) / 2)
        return sheet.surface


def _room_for(text: str, w: float, h: float) -> float:
    """The height for words under a picture: `h`, unless they need a second line."""
    return (
        max(h, _TWO_LINES) if " " in text and width(text, Font.HEADING, SMALLEST_TEXT) > w * _SQUEEZE else h
    )


def _shrunk(picture: pygame.Surface, pixels: float) -> pygame.Surface:
    return (
        pygame.transform.smoothscale_by(picture, max(0.5, 1 - pixels / picture.height)) if pixels else picture
    )


def shaded(colour: str) -> str:
    """Darker and richer, where a mix with black would look dirty."""
    plain = pygame.Color(colour)
    return "#{:02x}{:02x}{:02x}".format(*(round(0.9 * part * (part / 255) ** 0.6) for part in plain[:3]))


@art
class Button(Art):
    text: str
    picture: Art
    fill: str = PAPER
    note: str = ""  # a smaller line under the text
    ticked: bool = False
    key: str = ""  # its shortcut
    setting: tuple[int, int] | None = None  # of a switch: which, of how many
    switched: bool = False  # it is on or off, and `ticked` says which
    peers: tuple[tuple[str, str], ...] = ()  # the text and note of each that shares its size of type

    glossy: ClassVar[bool] = False

    def draw(self, brush: Brush) -> pygame.Surface:
        w, h = self.w, self.h
        sheet = brush.sheet(w + 2 * _ROOM, h + 2 * _ROOM)
        sheet.put(Slab(w, h, self.fill, self.glossy))
        picture = brush.part(self.picture)
        if self.fill == MIST:
            picture = pygame.transform.grayscale(picture)
        self._face(brush, sheet, picture)
        if self.key and self.text and not self.glossy:
            sheet.put(Badge(36, 36, self.key, INK, PAPER), w / 2 - 32)
        elif self.key:
            sheet.put(Badge(36, 36, self.key, INK, PAPER), w / 2 - 10, h / 2 - 10)
        if self.setting:
            chosen, count = self.setting
            for place in range(count):
                sheet.put(
                    disc(16, INK if place == chosen else PAPER),
                    w / 2 - 28 - 20 * (count - 1 - place),
                    24 - h / 2,
                )
        if self.switched:
            sheet.put(Switch(66, 38, self.ticked), w / 2 - 44, -4 - h / 2)
        elif self.ticked:
            sheet.put(icon("tick", 46), w / 2 - 10, 8 - h / 2)
        return sheet.surface

    def _face(self, brush: Brush, sheet: Sheet, picture: pygame.Surface) -> None:
        w, h = self.w, self.h
        if not self.text:
            sheet.put(picture, 0, -2)
        elif self.picture.h < h * 0.95 and w < h * 1.75:  # a tile: the words go under the picture
            usual = h - self.picture.h - 26
            words = _room_for(self.text, w - 30, usual)
            sheet.put(_shrunk(picture, (words - usual) * brush.scale), 0, -1 - words / 2)
            self._words(brush, sheet, 0, h / 2 - 14 - words / 2, w - 30, words, centred=True)
        else:
            left = min(h * 0.2, 20) - w / 2
            right = w / 2 - (54 if self.key else 20)
            start = left + self.picture.w + 12
            sheet.put(picture, left + self.picture.w / 2, -2)
            top, bottom = (_SWITCH_DIPS if self.switched and h > _LOW else 3) - h / 2, h / 2 - 7
            x, y = (start + right) / 2, (top + bottom) / 2
            self._words(brush, sheet, x, y, right - start, bottom - top, centred=not self.note)

    def _words(
        self, brush: Brush, sheet: Sheet, x: float, y: float, w: float, h: float, *, centred: bool
    ) -> None:
        size = min(min(44, h * 0.42) if self.note else min(56, h * 0.5), max(32, w * 0.17))
        size, note_size, room = max(size, 30), 26.0, h * (0.46 if self.note else 1)
        if self.peers:
            texts = (text for text, _ in self.peers)
            size = brush.size_for(texts, w, room, size, Font.HEADING, wrap=not self.note)
        lines = [brush.text(self.text, w, room, size, Font.HEADING)]
        if self.note:
            room = h - lines[0].height / brush.scale
            if self.peers:
                note_size = brush.size_for((note for _, note in self.peers), w, room, note_size, Font.WORDS)
            lines.append(brush.text(self.note, w, room, note_size, align="center" if centred else "left"))
        top = y - sum(line.height for line in lines) / brush.scale / 2
        for line in lines:
            across, down = line.width / brush.scale, line.height / brush.scale
            sheet.put(line, x if centred else x + (across - w) / 2, top + down / 2)
            top += down


@art
class Door(Button):
    """A way to another place: a big picture over a word, or beside a sentence if it is long."""

    glossy = True

    def _face(self, brush: Brush, sheet: Sheet, picture: pygame.Surface) -> None:
        if self.w > 3 * self.h:
            super()._face(brush, sheet, picture)
            return
        w, h, foot = self.w - 36, self.h, self.h / 2 - 16
        if self.note:
            sheet.put(brush.text(self.note, w, 36, 26), 0, foot - 20)
            foot -= 32
        usual = h * (0.2 if self.note else 0.26)
        word = _room_for(self.text, w, usual)
        picture = _shrunk(picture, (word - usual) * brush.scale)
        sheet.put(brush.text(self.text, w, word, min(h * 0.2, w * 0.19), Font.HEADING), 0, foot - word / 2)
        sheet.put(picture, 0, (foot - word + 16 - h / 2) / 2)


@art
class Medallion(Art):
    """A round drawing that is a button by itself."""

    drawing: str
    faded: bool = False
    ticked: bool = False

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2 * _ROOM, self.h + 2 * _ROOM)
        sheet.put(Panel(self.w, self.h, PAPER, self.w / 2, shadow=True))
        sheet.put(sprite(self.drawing, self.w - 8))
        if self.faded:
            sheet.put(disc(self.w - 12, f"{PAPER}77", None))
        if self.ticked:
            sheet.put(disc(48, PAPER), self.w * 0.36, self.h * 0.36)
            sheet.put(icon("tick", 32), self.w * 0.36, self.h * 0.36)
        return sheet.surface


@art
class Switch(Art):
    """Off is a knob on the left. On is a tick on the right."""

    on: bool

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, x = brush.sheet(self.w + 2, self.h + 2), (self.w - self.h) / 2 * (1 if self.on else -1)
        sheet.put(Panel(self.w, self.h, GREEN if self.on else MIST, self.h / 2, line=3))
        sheet.put(Panel(self.h, self.h, WHITE, self.h / 2, line=3), x)
        if self.on:
            sheet.put(icon("tick", self.h * 0.68), x)
        return sheet.surface


def snug_width(text: Text, h: float, picture: float) -> float:
    """How wide a button must be for its text to keep its size."""
    return width(str(text), Font.HEADING, min(56, (h - 10) * 0.5)) + picture + 76


@art
class FocusRing(Art):
    """Drawn behind whatever has the focus: a shape, so that it needs no colour to be seen."""

    radius: float
    fill: str = SUN

    def draw(self, brush: Brush) -> pygame.Surface:
        return Panel(self.w + 26, self.h + 26, self.fill, self.radius + 13).draw(brush)


def ring_for(look: Art) -> FocusRing:
    golden = isinstance(look, Button) and look.fill == SUN
    corner = look.h / 2 if isinstance(look, Medallion) else radius(look.w, look.h)
    return FocusRing(look.w, look.h, corner, WHITE if golden else SUN)
