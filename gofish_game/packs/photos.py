"""A user's pictures: checked from their headers, and decoded only when they are in play."""

import os
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from . import heic
from .limits import PICTURE_BYTES, PICTURE_PIXELS
from .photo_ends import looks_whole
from .remarks import BadDeck, Fault
from .text import clean

if TYPE_CHECKING:
    from PIL.Image import Image

_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".heic", ".heif")
# Whatever a file is called, no other decoder gets to see it.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


@dataclass(frozen=True)
class Pixels:
    size: tuple[int, int]
    rgba: bytes


def names_picture(text: str) -> bool:
    lower = text.lower()
    return lower.endswith(_SUFFIXES) and lower not in _SUFFIXES


def name_of_picture(file_name: str) -> str:
    """What a set is called after its file: "polar_bear.png" is "polar bear"."""
    stem = file_name.rpartition(".")[0]
    if names_picture(stem):  # "cat.jpg.jpg", renamed where extensions are hidden
        stem = stem.rpartition(".")[0]
    return clean(stem.replace("_", " ")) or clean(file_name)


def check_photo(path: Path, deck: str) -> None:
    """Refuses a picture that is missing, too large, cut short or no picture at all."""
    with _opened(path, deck) as image, path.open("rb") as file:
        if not looks_whole(file, image.format or ""):
            image.draft(None, (1, 1))
            image.load()


def load_photo(path: Path, longest: int) -> Pixels:
    """The picture upright, with no side above `longest`. A small one is not enlarged."""
    from PIL import Image, ImageOps

    from .photo_colours import in_srgb, scalable

    with _opened(path, clean(path.parent.name)) as image:
        scale = min(1, longest / max(image.size))
        size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
        image.draft(None, size)  # a JPEG can be decoded at as little as an eighth of its size
        small = in_srgb(scalable(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=2), image.info)
        upright = ImageOps.exif_transpose(_with_orientation(small, image)) or small
        return Pixels(upright.size, upright.convert("RGBA").tobytes())


@contextmanager
def _opened(path: Path, deck: str) -> Iterator["Image"]:
    from PIL import Image

    name = clean(path.name)
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        raise BadDeck(Fault.PICTURE_MISSING, deck, name)
    try:
        if path.stat().st_size > PICTURE_BYTES:
            raise BadDeck(Fault.PICTURE_TOO_BIG, deck, name)
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_formats_for(path)) as image:
            if image.width * image.height > PICTURE_PIXELS:
                raise BadDeck(Fault.TOO_MANY_PIXELS, deck, name)
            yield image
    except BadDeck:
        raise
    except Image.DecompressionBombError as error:
        raise BadDeck(Fault.TOO_MANY_PIXELS, deck, name) from error
    except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
        raise BadDeck(Fault.PICTURE_UNREADABLE, deck, name) from error


def _formats_for(path: Path) -> tuple[str, ...]:
    with path.open("rb") as file:
        if not heic.is_heic(file):
            return _FORMATS
        heic.prepare(file)
    return ("HEIF",)


def _with_orientation(small: "Image", original: "Image") -> "Image":
    """Only the orientation is carried over, so that damage to the rest of the EXIF data does no harm."""
    from PIL import ExifTags

    small.info = {}
    with suppress(SyntaxError, ValueError, struct.error):
        tag = ExifTags.Base.Orientation
        small.getexif()[tag] = original.getexif().get(tag, 1)
    return small
