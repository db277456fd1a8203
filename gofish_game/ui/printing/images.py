"""Art as the images that a PDF holds. The game's own lettering draws the words, so any script prints."""

import zlib
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from gofish_game.packs.photos import load_photo

from ..paint.brush import Brush
from ..paint.cache import SurfaceCache
from ..paint.picture import Art
from ..theme import WHITE, Theme

SCALE = 300 / 254  # pixels to a tenth of a millimetre, at 300 to the inch
_PARTS = 2**20  # bytes
_QUALITY = 88


class Drawn(NamedTuple):
    size: tuple[int, int]
    rgb: bytes


class PdfImage(NamedTuple):
    size: tuple[int, int]
    filter: str
    data: bytes
    scale: float = SCALE


def draw(art: Art) -> Drawn:
    """Only on the frame loop's thread, whose fonts it shares. On white, for the sake of old printers."""
    surface = art.draw(Brush(SCALE, Theme(), SurfaceCache(_PARTS)))
    paper = pygame.Surface(surface.size, 0, 32)
    paper.fill(WHITE)
    paper.blit(surface)
    return Drawn(paper.size, pygame.image.tobytes(paper, "RGB"))


def packed(drawn: Drawn) -> PdfImage:
    return PdfImage(drawn.size, "/FlateDecode", zlib.compress(drawn.rgb))


def photo(path: Path, room: Art) -> PdfImage:
    """As large as fits the room. May raise `BadDeck`."""
    pixels = load_photo(path, round(max(room.w, room.h) * SCALE))
    picture = Image.frombytes("RGBA", pixels.size, pixels.rgba)
    paper, file = Image.new("RGB", pixels.size, WHITE), BytesIO()
    paper.paste(picture, mask=picture)
    paper.save(file, "JPEG", quality=_QUALITY, subsampling=0)
    scale = max(paper.width / room.w, paper.height / room.h)
    return PdfImage(pixels.size, "/DCTDecode", file.getvalue(), scale)
