"""What the middle of a card shows: one kind of drawing for each kind of `Face`."""

from functools import lru_cache
from pathlib import Path

import pygame

from gofish_game.packs.pack import Dots, Drawing, Face, Photo, Pips, TenFrame, Word
from gofish_game.words.languages import index

from ..geometry import Box
from ..paint.brush import Brush
from ..paint.lettering import Font
from ..paint.picture import Art, art
from ..theme import CORAL, DEEP, INK, SMALLEST_TEXT, WHITE
from .basics import Sprite, disc, icon

PHOTO_SIZE = 440  # a card's picture at 4K

# Where a classic card's pips stand, from -1 to 1 across and down.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, *((x, y / 3) for x, y in _CORNERS))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -1), (0, 1)),
    "3": ((0, -1), (0, 0), (0, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -0.5)),
    "8": (*_SIX, (0, -0.5), (0, 0.5)),
    "9": (*_EIGHT, (0, 0)),
    "T": (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


@lru_cache(maxsize=56)
def photo(path: Path) -> pygame.Surface:
    """Raises `BadDeck` if it cannot be read."""
    from gofish_game.packs.photos import load_photo

    pixels = load_photo(path, PHOTO_SIZE)
    return pygame.image.frombytes(pixels.rgba, pixels.size, "RGBA").convert_alpha()


@art
class SuitSign(Art):
    suit: str

    def draw(self, brush: Brush) -> pygame.Surface:
        colour = brush.theme.colour(brush.theme.suit_colour(self.suit))
        return Sprite(self.w, self.h, f"suits/{self.suit}", ((INK, colour),)).draw(brush)


@art
class FaceArt(Art):
    face: Face

    def draw(self, brush: Brush) -> pygame.Surface:
        match self.face:
            case Drawing(name):
                return Sprite(self.w, self.h, name).draw(brush)
            case Word(text):
                return brush.text(
                    text,
                    self.w,
                    self.h,
                    min(self.w, self.h) * (0.8 if len(text) < 3 or self.h < 60 else 0.42),
                )
            case Photo(path):
                return self._photo(brush, path)
            case Pips(card):
                return self._pips(brush, card[0], card[1])
            case Dots(count):
                return self._dots(brush, count)
            case TenFrame(count):
                return self._ten_frames(brush, count)

    def _photo(self, brush: Brush, path: Path) -> pygame.Surface:
        from gofish_game.packs.remarks import BadDeck

        try:
            whole = photo(path)
        except BadDeck:  # it was readable when the game began
            return icon("warning", min(self.w, self.h)).draw(brush)
        fitted = whole.get_rect().fit((0, 0, brush.px(self.w), brush.px(self.h)))
        return pygame.transform.smoothscale(whole, (max(1, fitted.w), max(1, fitted.h)))

    def _pips(self, brush: Brush, rank: str, suit: str) -> pygame.Surface:
        sheet, size = brush.sheet(self.w, self.h), min(self.w, self.h)
        if rank in _PIPS:
            pip = size * (0.3 if rank in "89T" else 0.36)
            for x, y in _PIPS[rank]:
                sign = brush.part(SuitSign(pip, pip, suit))
                upright = sign if y <= 0 else pygame.transform.flip(sign, False, True)
                sheet.put(upright, x * self.w * 0.3, y * (self.h - pip) / 2)
        elif rank == "A":
            sheet.put(SuitSign(size * 0.75, size * 0.75, suit))
        else:
            colour = brush.theme.suit_colour(suit)
            sheet.put(Sprite(size, size, f"courts/{rank}", ((CORAL, colour),)))
        return sheet.surface

    def _dots(self, brush: Brush, count: int) -> pygame.Surface:
        sheet = brush.sheet(self.w, self.h)
        tiles = Box(0, 0, self.w, self.h).tiles(count, self.w / 2, align=0.5)
        for tile in tiles:
            sheet.put(disc(tile.w * 0.8, DEEP, None), tile.cx - self.w / 2, tile.cy - tiles[-1].bottom / 2)
        return sheet.surface

    def _ten_frames(self, brush: Brush, count: int) -> pygame.Surface:
        frames = -(-count // 10)
        cell = min(self.w / 5.2, self.h / 4.7)
        body = ""
        for place in range(10 * frames):
            row, column = divmod(place, 5)
            x, y = (column - 2.5) * cell, (row - frames + (row // 2 - (frames - 1) / 2) * 0.4) * cell
            body += f'<rect x="{x}" y="{y}" width="{cell}" height="{cell}" fill="{WHITE}" stroke="{INK}" '
            body += f'stroke-width="{cell / 12}"/>'
            if place < count:
                body += f'<circle cx="{x + cell / 2}" cy="{y + cell / 2}" r="{cell * 0.34}" fill="{CORAL}"/>'
        return brush.shapes(body, self.w, self.h)


def index_text(brush: Brush, rank: str, size: float, colour: str) -> pygame.Surface:
    size = max(size, SMALLEST_TEXT)  # no text is smaller, so its box must not be
    return brush.text(index(rank), size * 1.15, size * 1.25, size, Font.HEADING, colour)
