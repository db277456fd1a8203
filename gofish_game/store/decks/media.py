"""Copies of a deck's pictures and sounds, to keep or to send."""

import io
from pathlib import Path

from gofish_game.packs.limits import SOUND_BYTES
from gofish_game.packs.photos import load_photo
from gofish_game.packs.remarks import BadDeck, Fault
from gofish_game.packs.text import clean

from ..paths import safe_stem

_LONGEST_SIDE = 1000  # pixels: a printed card's picture at 300 to the inch, and more
_JPEG_QUALITY = 88
_FEW_COLOURS = 256  # a drawing, which JPEG would smear


def small_picture(path: Path) -> tuple[str, bytes]:
    """Its name and contents. Only the pixels are copied: not where or when a child's photo was taken."""
    from PIL import Image

    pixels, data = load_photo(path, _LONGEST_SIDE), io.BytesIO()
    image = Image.frombytes("RGBA", pixels.size, pixels.rgba)
    if image.getchannel("A").getextrema() == (255, 255) and not image.getcolors(_FEW_COLOURS):
        image.convert("RGB").save(data, "JPEG", quality=_JPEG_QUALITY)
        return f"{safe_stem(path.stem)}.jpg", data.getvalue()
    image.save(data, "PNG")
    return f"{safe_stem(path.stem)}.png", data.getvalue()


def whole_sound(path: Path) -> tuple[str, bytes]:
    try:
        if not path.is_file() or not 0 < path.stat().st_size <= SOUND_BYTES:
            raise BadDeck(Fault.BAD_SOUND, clean(path.name))
        return safe_stem(path.stem) + path.suffix.lower(), path.read_bytes()
    except OSError as error:
        raise BadDeck(Fault.UNREADABLE, clean(path.name), error.strerror or "") from error
