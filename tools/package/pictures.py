"""The icon and the installer's pictures, from the game's own drawings."""

import os
from pathlib import Path

from PIL import Image

from .product import ICON, ROOT

_ICON_SIDES = (16, 20, 24, 32, 40, 48, 64, 96, 256)
# Twice the sizes that the installer shows at 100%, since most laptops are set higher.
_SIDE, _HEADER = (328, 628), (300, 114)


def save_icon(path: Path) -> None:
    """Each size is drawn afresh, which is sharper than shrinking the largest."""
    *smaller, largest = (_drawn(ICON, (side, side)) for side in _ICON_SIDES)
    largest.save(path, sizes=[(side, side) for side in _ICON_SIDES], append_images=smaller)


def save_side(path: Path) -> None:
    width, height = _SIDE
    pond = _drawn(ROOT / "assets/waters/pond/backdrop.svg", (height * 2, height))
    left = (pond.width - width) // 2
    side, icon = pond.crop((left, 0, left + width, height)), _drawn(ICON, (260, 260))
    side.alpha_composite(icon, ((width - icon.width) // 2, height * 2 // 5))
    side.convert("RGB").save(path)


def save_header(path: Path) -> None:
    header, icon = Image.new("RGBA", _HEADER, "white"), _drawn(ICON, (100, 100))
    header.alpha_composite(icon, (header.width - icon.width - 14, (header.height - icon.height) // 2))
    header.convert("RGB").save(path)


def _drawn(svg: Path, size: tuple[int, int]) -> Image.Image:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    surface = pygame.image.load_sized_svg(svg, size)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
