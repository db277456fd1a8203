"""An iPhone's photos. A HEIC is a row of boxes, each led by its length and its name."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import BinaryIO

_MOST_BOXES = 100
_ITEM = re.compile(rb"infe(?=.)", re.DOTALL)


def is_heic(file: BinaryIO) -> bool:
    file.seek(0)
    return file.read(8)[4:] == b"ftyp"


def prepare(file: BinaryIO) -> None:
    """Loads the decoder, which is large. It raises for a file that is cut short, or would crash it."""
    size = file.seek(0, os.SEEK_END)
    for name, start, end in _boxes(file):
        if end > size and name in (b"meta", b"mdat"):
            raise ValueError("cut short")
        if name == b"meta":
            file.seek(start)
            _check_items(file.read(end - start))
    _register()


def _boxes(file: BinaryIO) -> Iterator[tuple[bytes, int, int]]:
    start, size = 0, file.seek(0, os.SEEK_END)
    for _ in range(_MOST_BOXES):
        file.seek(min(start, size))
        if len(header := file.read(16)) < 16:
            return
        length = int.from_bytes(header[:4]) or size - start
        length = max(8, int.from_bytes(header[8:]) if length == 1 else length)
        yield header[4:8], start, start + length
        start += length


def _check_items(meta: bytes) -> None:
    """pi-heif 1.4 ends the whole program if an item's type is not text."""
    for item in _ITEM.finditer(meta):
        start, version = item.start() - 4, meta[item.end()]
        end = start + int.from_bytes(meta[start : item.start()])
        meta[item.end() + (10 if version > 2 else 8) : end].decode()


@cache
def _register() -> None:
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
