"""The game's two fonts, and which file stands in where they lack a letter."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from pathlib import Path

import pygame

from ...assets import ASSETS
from .coverage import has_letter
from .system_fonts import system_fonts

_OPEN_FONTS = 16


class Font(Enum):
    HEADING = "Baloo2_800ExtraBold.ttf"
    WORDS = "Andika-Bold.ttf"

    @property
    def file(self) -> Path:
        return ASSETS / "fonts" / self.value

    @property
    def middle(self) -> float:
        """How far above the baseline the eye finds the middle of a line, in ems."""
        return 0.29 if self is Font.HEADING else 0.34


@lru_cache(maxsize=4096)
def file_with(letters: str, font: Font) -> Path | None:
    """The best font file that has all these letters."""
    for file in _candidates(font):
        if all(has_letter(file, letter) for letter in letters) and _opens(file):
            return file
    return None


def opened(file: Path, size: int, outline: int = 0) -> pygame.Font:
    """A file's one open font, good until the next call: opening costs ten times as much as resizing."""
    if not pygame.font.get_init():
        pygame.font.init()
    try:
        face = _open(file)
        face.get_height()
    except pygame.error:  # A font does not outlive pygame.quit().
        _open.cache_clear()
        face = _open(file)
    if (face.point_size, face.outline) != (size, outline):  # setting either forgets its drawn letters
        face.point_size, face.outline = size, outline
    return face


@lru_cache(maxsize=_OPEN_FONTS)
def _open(file: Path) -> pygame.Font:
    return pygame.Font(file)


def _candidates(font: Font) -> Iterator[Path]:
    yield font.file
    yield from (other.file for other in Font if other is not font)
    yield from system_fonts()


def _opens(file: Path) -> bool:
    try:
        opened(file, 16)
    except (pygame.error, OSError):
        return False
    return True
