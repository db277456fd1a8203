"""Which letters a font file has, read from its `cmap` table: pygame.font draws a box and does not tell.

pygame.freetype does tell, but stalls the frame. Over 329 system fonts, 500 Chinese letters took 16 ms
this way, and 640 ms or more with its `get_metrics`, whether fonts were held open or answers remembered.
"""

import struct
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO

_UNICODE_ENCODINGS = {(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (3, 1), (3, 10)}
_OUTLINE_TABLES = {b"glyf", b"CFF ", b"CFF2"}
_BITMAP_TABLES = {b"CBDT", b"sbix"}


def has_letter(file: Path, letter: str, *, bitmaps: bool = False) -> bool:
    """A font of bitmaps comes in one size only, so it does not count unless asked for."""
    return bisect_right(_edges(file, bitmaps), ord(letter)) % 2 == 1


@cache
def _edges(file: Path, bitmaps: bool) -> "array[int]":
    """The code points at which the font starts and stops having letters. Empty for an unusable font."""
    edges = array("I")
    try:
        with file.open("rb") as stream:
            for start, stop in _spans(_character_map(stream, bitmaps)):
                if edges and start <= edges[-1]:
                    edges[-1] = max(edges[-1], stop)
                else:
                    edges.extend((start, stop))
    except (OSError, struct.error, LookupError, OverflowError):
        return array("I")
    return edges


def _character_map(stream: BinaryIO, bitmaps: bool) -> bytes:
    header = stream.read(16)
    # Of a collection, pygame opens the first font.
    stream.seek(struct.unpack_from(">I", header, 12)[0] if header.startswith(b"ttcf") else 0)
    (count,) = struct.unpack(">4xH6x", stream.read(12))
    tables = {tag: place for tag, *place in struct.iter_unpack(">4s4xII", stream.read(16 * count))}
    if not bitmaps and (_BITMAP_TABLES & tables.keys() or not _OUTLINE_TABLES & tables.keys()):
        raise LookupError("it has no outlines")
    offset, length = tables[b"cmap"]
    stream.seek(offset)
    return stream.read(length)


def _spans(cmap: bytes) -> Iterator[tuple[int, int]]:
    (count,) = struct.unpack_from(">2xH", cmap)
    by_format = {
        struct.unpack_from(">H", cmap, offset)[0]: offset
        for platform, encoding, offset in struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
        if (platform, encoding) in _UNICODE_ENCODINGS
    }
    return _groups(cmap[by_format[12] :]) if 12 in by_format else _segments(cmap[by_format[4] :])


def _groups(table: bytes) -> Iterator[tuple[int, int]]:
    """Format 12, for all of Unicode."""
    (count,) = struct.unpack_from(">12xI", table)
    for first, last in struct.iter_unpack(">II4x", table[16 : 16 + 12 * count]):
        yield first, last + 1


def _segments(table: bytes) -> Iterator[tuple[int, int]]:
    """Format 4, for the first 65,536 code points."""
    (row,) = struct.unpack_from(">6xH", table)
    for place in range(0, row - 2, 2):  # The last segment only marks the end.
        link_at = 16 + 3 * row + place
        last, first, link = (
            struct.unpack_from(">H", table, at)[0] for at in (14 + place, 16 + row + place, link_at)
        )
        if not link:
            yield first, last + 1
            continue
        glyphs = struct.unpack_from(f">{last + 1 - first}H", table, link_at + link)
        yield from ((code, code + 1) for code, glyph in enumerate(glyphs, first) if glyph)
