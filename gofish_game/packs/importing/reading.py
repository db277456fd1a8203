"""Reads a user's list or folder. Files are only ever opened for reading."""

import os
import zlib
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..limits import LIST_BYTES, LONGEST_TEXT, WORKBOOK_BYTES
from ..pack import Photo, Word
from ..photos import check_photo, names_picture
from ..remarks import BadDeck, Doubt, Fault, Notes, Remark
from ..text import clean, decode
from .doubts import note_doubts
from .entries import Entry, entries_of
from .formats.folder import folder_entries
from .formats.splitting import split
from .grid import Row
from .grouping import group, label
from .table import find_table

LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx")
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
        if path.is_dir():
            notes = Notes()
            source = _Source(str(path), _title(file), file, path)
            return _reading(source, folder_entries(path, file, notes), {}, notes)
        return _read_file(path, _Source(str(path), _title(path.stem), file, path.parent))
    except OSError as error:
        raise BadDeck(Fault.UNREADABLE, file, error.strerror or type(error).__name__) from error


def read_text(text: str, title: str) -> Reading:
    """A pasted list, read as a .txt is."""
    title = clean(title[:LONGEST_TEXT]) or "_"
    data = text.encode(errors="replace")
    if len(data) > LIST_BYTES:
        raise BadDeck(Fault.LIST_TOO_BIG, title)
    notes = Notes()
    source = _Source(f"pasted-{zlib.crc32(data):08x}", title, title, None)
    return _read_rows(source, split(text, title, notes, typed=True), notes)


def _title(name: str) -> str:
    return clean(name.replace("_", " ")) or "_"


def _read_file(path: Path, source: _Source) -> Reading:
    suffix = path.suffix.lower()
    if not path.exists():
        raise BadDeck(Fault.NOT_FOUND, source.file)
    if suffix not in LIST_SUFFIXES or not path.is_file():
        raise BadDeck(Fault.ONE_PICTURE if names_picture(path.name) else Fault.WRONG_KIND, source.file)
    is_workbook = suffix == ".xlsx"
    if path.stat().st_size > (WORKBOOK_BYTES if is_workbook else LIST_BYTES):
        raise BadDeck(Fault.WORKBOOK_TOO_BIG if is_workbook else Fault.LIST_TOO_BIG, source.file)
    data = path.read_bytes()
    if not data:
        raise BadDeck(Fault.EMPTY, source.file)
    if is_workbook:
        return _read_workbook(data, source)
    notes = Notes()
    text = decode(data, source.file, notes)
    return _read_rows(source, split(text, source.file, notes, typed=suffix == ".txt"), notes)


def _read_workbook(data: bytes, source: _Source) -> Reading:
    from .formats.workbook import Workbook  # importing openpyxl takes longer than the rest of the launch

    book = Workbook(data, source.file)
    refusals = []
    for sheet in book.sheets:
        notes = Notes()
        try:
            reading = _read_rows(source, book.rows(sheet, notes), notes)
        except BadDeck as error:
            if error.fault not in (Fault.EMPTY, Fault.TOO_FEW_SETS):
                raise
            refusals.append(error)
        else:
            notes.add(Doubt.OTHER_SHEET, *(clean(other) for other in book.sheets if other != sheet))
            return replace(reading, remarks=notes.remarks)
    telling = (error for error in refusals if error.fault is Fault.TOO_FEW_SETS)
    raise next(telling, BadDeck(Fault.EMPTY, source.file))


def _read_rows(source: _Source, rows: list[Row], notes: Notes) -> Reading:
    table = find_table(rows, notes)
    note_doubts(table, notes)
    return _reading(source, *entries_of(table, source.folder, notes), notes)


def _reading(source: _Source, entries: list[Entry], headings: dict[int, str], notes: Notes) -> Reading:
    if not entries and not notes.remarks:
        raise BadDeck(Fault.EMPTY, source.file)
    try:
        groups = group(entries, 0, source.file, Notes())
    except BadDeck as error:
        names = Counter(label(entry[0]) for entry in entries)
        notes.add(Doubt.MERGED, *(name for name, count in names.items() if count > 1))
        raise BadDeck(error.fault, error.file, error.detail, notes.remarks) from None

    words = Counter(place for entry in entries for place, face in entry.items() if isinstance(face, Word))
    places = tuple(sorted(place for place, count in words.items() if 2 * count > len(groups))[:_MOST_COLUMNS])
    # With one column to ask with, a picture past a set's fourth can never be on a card.
    rows = [each.faces for each in groups] if len(places) == 1 else [list(row.values()) for row in entries]
    for path in dict.fromkeys(face.path for row in rows for face in row if isinstance(face, Photo)):
        if not {"http:", "https:"}.isdisjoint(path.parts):
            raise BadDeck(Fault.PICTURE_ON_THE_WEB, source.file, clean(path.name))
        if not path.is_absolute():
            raise BadDeck(Fault.PICTURE_MISSING, source.file, clean(path.name))
        check_photo(path, source.file)

    columns = tuple(
        headings.get(place) or next(label(entry[place]) for entry in entries if place in entry)
        for place in places
    )
    return Reading(source.id, source.title, tuple(entries), notes.remarks, columns, places)
