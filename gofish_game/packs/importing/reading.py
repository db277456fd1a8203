"""The one pipeline from a grid to sets. A user's files are only ever opened for reading."""

import os
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..limits import LIST_BYTES, LONGEST_TEXT
from ..options import PASTED
from ..pack import Photo, Word
from ..photos import check_photo
from ..remarks import BadDeck, Doubt, Fault, Notes, Remark
from ..text import clean
from .doubts import note_doubts
from .entries import Entry, entries_of
from .formats import grids_in, lists
from .grid import Grid
from .grouping import Group, group, label
from .table import find_table

_MOST_COLUMNS = 10  # to choose from, for asking


@dataclass(frozen=True)
class Reading:
    id: str  # the absolute path, or for a pasted list a checksum of its text
    title: str
    rows: tuple[Entry, ...] = field(hash=False)
    remarks: tuple[Remark, ...]  # on the file; those that depend on the options come from make_pack
    columns: tuple[str, ...]  # for each column that one could ask with, its heading or a sample
    places: tuple[int, ...]  # where each of those columns is in a row


@dataclass(frozen=True)
class _Source:
    id: str
    title: str
    file: str  # what a refusal calls it
    folder: Path | None  # where its pictures are; a pasted list has none


def read(path: Path) -> Reading:
    path = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename a linked deck
    file = clean(path.name) or str(path)
    try:
        name, folder = (file, path) if path.is_dir() else (path.stem, path.parent)
        title = clean(name.replace("_", " ")) or "_"
        return _first_deck(grids_in(path, file), _Source(str(path), title, file, folder))
    except OSError as error:
        raise BadDeck(Fault.UNREADABLE, file, error.strerror or type(error).__name__) from error


def read_text(text: str, title: str) -> Reading:
    """A pasted list, read as a .txt is."""
    title = clean(title[:LONGEST_TEXT]) or "_"
    data = text.encode(errors="replace")
    if len(data) > LIST_BYTES:
        raise BadDeck(Fault.LIST_TOO_BIG, title)
    source = _Source(f"{PASTED}{zlib.crc32(data):08x}", title, title, None)
    return _first_deck(lists.grids(text, title, typed=True), source)


def _first_deck(grids: Iterable[Grid], source: _Source) -> Reading:
    """A sheet with too little in it, such as a cover, is passed over."""
    too_few = None
    for grid in grids:
        try:
            return _reading(grid, source)
        except BadDeck as error:
            if error.fault is Fault.TOO_FEW_SETS:
                too_few = too_few or error
            elif error.fault is not Fault.EMPTY:
                raise
    raise too_few or BadDeck(Fault.EMPTY, source.file)


def _reading(grid: Grid, source: _Source) -> Reading:
    if not grid.exact:
        grid = find_table(grid)
        note_doubts(grid)
    entries, headings = entries_of(grid, source.folder)
    sets = _sets_by_name(entries, source.file, grid.notes)

    words = Counter(place for entry in entries for place, face in entry.items() if isinstance(face, Word))
    places = tuple(sorted(place for place, count in words.items() if 2 * count > len(sets))[:_MOST_COLUMNS])
    # With one column to ask with, a picture past a set's fourth can never be on a card.
    faces = [each.faces for each in sets] if len(places) == 1 else [list(row.values()) for row in entries]
    _check_photos((face.path for row in faces for face in row if isinstance(face, Photo)), source.file)

    columns = tuple(
        headings.get(place) or next(label(entry[place]) for entry in entries if place in entry)
        for place in places
    )
    grid.notes.add(Doubt.OTHER_SHEET, *grid.other_sheets)
    return Reading(source.id, source.title, tuple(entries), grid.notes.remarks, columns, places)


def _sets_by_name(entries: list[Entry], file: str, notes: Notes) -> list[Group]:
    if not entries and not notes.remarks:
        raise BadDeck(Fault.EMPTY, file)
    try:
        return group(entries, 0, file, Notes())
    except BadDeck as error:
        names = Counter(label(entry[0]) for entry in entries)
        notes.add(Doubt.MERGED, *(name for name, count in names.items() if count > 1))
        raise BadDeck(error.fault, error.file, error.detail, notes.remarks) from None


def _check_photos(paths: Iterable[Path], file: str) -> None:
    for path in dict.fromkeys(paths):
        if not {"http:", "https:"}.isdisjoint(path.parts):
            raise BadDeck(Fault.PICTURE_ON_THE_WEB, file, clean(path.name))
        if not path.is_absolute():
            raise BadDeck(Fault.PICTURE_MISSING, file, clean(path.name))
        check_photo(path, file)
