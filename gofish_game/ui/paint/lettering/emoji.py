"""Emoji in colour, from the system's own font. Most such fonts come in one size, so each is scaled."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from .coverage import has_letter
from .fonts import opened
from .system_fonts import system_fonts

# By how their files' names start, in lower case.
_FONTS = ("apple color emoji", "seguiemj", "notocoloremoji", "twemoji", "joypixels", "openmoji")
_DRAWN_AT = 128  # or larger; a font of fixed sizes gives its largest
_SIDE, _WIDTH = 1.14, 1.2  # of the picture and of its place, in ems
_SAMPLE = "\U0001f34e"


def emoji_file(letter: str) -> Path | None:
    return next((file for file in _colour_fonts() if has_letter(file, letter, bitmaps=True)), None)


def emoji_width(size: int) -> int:
    return round(_WIDTH * size)


def emoji_image(cluster: str, file: Path, size: int) -> pygame.Surface:
    """No wider than its place. One that the font lacks as a whole comes out as its parts, side by side."""
    from PIL import Image  # pygame's scaling would leave a dark fringe

    drawn = _drawn(cluster, file, max(size, _DRAWN_AT))
    scale = _SIDE * size / max(drawn.size)
    across, down = (max(1, round(side * scale)) for side in drawn.size)
    image = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
    return pygame.image.frombytes(image.resize((across, down)).tobytes(), (across, down), "RGBA")


@lru_cache(maxsize=64)
def _drawn(cluster: str, file: Path, size: int) -> pygame.Surface:
    """Without the line's spare height, which differs from font to font."""
    surface = opened(file, size).render(cluster, True, "black")
    ink = surface.get_bounding_rect()
    tall = min(surface.height, max(ink.height, surface.width))
    square = pygame.Rect(0, ink.centery - tall // 2, surface.width, tall)
    return surface.subsurface(square.clamp(surface.get_rect())).copy()


@cache
def _colour_fonts() -> list[Path]:
    return [file for file in system_fonts() if file.name.lower().startswith(_FONTS) and _draws(file)]


def _draws(file: Path) -> bool:
    """SDL leaves the newest kind of colour font blank."""
    try:
        return bool(_drawn(_SAMPLE, file, _DRAWN_AT).get_bounding_rect())
    except (pygame.error, OSError):
        return False
