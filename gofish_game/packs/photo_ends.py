"""Whether a picture's file was cut short, told without decoding it."""

import os
from typing import BinaryIO

_CHUNK = 2**16
_START_OF_SCAN = b"\xff\xda"


def looks_whole(file: BinaryIO, kind: str) -> bool:
    size = file.seek(0, os.SEEK_END)
    match kind:
        case "JPEG" | "MPO":
            return _has_mark(file, b"\xff\xd9", _scan_start(file), size)
        case "PNG":
            return _has_mark(file, b"IEND", 0, size)
        case "GIF":
            return _read(file, size - 2, 2) == b"\x00;"
        case "BMP":
            return int.from_bytes(_read(file, 2, 4), "little") == size
    return kind in ("WEBP", "HEIF")  # opening one has checked its length


def _read(file: BinaryIO, start: int, count: int) -> bytes:
    file.seek(start)
    return file.read(count)


def _has_mark(file: BinaryIO, mark: bytes, start: int, end: int) -> bool:
    """It is sought from the end. A phone may put a whole film after it."""
    places = (max(start, stop - _CHUNK) for stop in range(end, start, -_CHUNK))
    return any(mark in _read(file, place, _CHUNK + len(mark)) for place in places)


def _scan_start(file: BinaryIO) -> int:
    """Past a JPEG's headers, which may hold a thumbnail with an end mark of its own."""
    place = 2
    while len(header := _read(file, place, 4)) == 4 and header[0] == 0xFF and header[:2] != _START_OF_SCAN:
        place += 1 if header[1] == 0xFF else 2 + int.from_bytes(header[2:])
    return place
