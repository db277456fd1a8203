"""A table's cells as words and pictures, each row under the name of its set."""

import os
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from ..limits import LONGEST_TEXT
from ..pack import Photo, Word
from ..photos import name_of_picture, names_picture
from ..remarks import Doubt, Notes
from ..text import clean, folded
from .grid import Row, most
from .table import Table

# A row's cells by column, without the blank ones. Column 0 is always there: the name, a Word.
Entry: TypeAlias = Mapping[int, Word | Photo]


def entries_of(table: Table, folder: Path | None, notes: Notes) -> tuple[list[Entry], dict[int, str]]:
    """The rows and the headings, with their columns numbered afresh from the name's."""
    rows = table.rows if table.headings else _closed_up(table.rows)
    places = {column: place for place, column in enumerate(_columns(rows, notes))}
    finder = _Finder(folder)
    entries: list[Entry] = []
    for row in rows:
        cells = {places[column]: cell for column, cell in row.cells.items()}
        if 0 in cells and names_picture(cells[0]):
            notes.add(Doubt.PICTURE_FIRST, cells[0])
            cells[len(places)] = cells[0]
            cells[0] = name_of_picture(PureWindowsPath(cells[0]).name)
        entry: dict[int, Word | Photo] = {
            place: Photo(finder.find(cell)) if place and names_picture(cell) else _word(cell, notes)
            for place, cell in sorted(cells.items())
        }
        if 0 in entry:
            entries.append(entry)
        elif entries:
            entries.append({0: entries[-1][0], **entry})
        else:
            notes.add(Doubt.NO_NAME, row.quote)
    return entries, {places[column]: text for column, text in table.headings.items() if column in places}


def _closed_up(rows: list[Row]) -> list[Row]:
    """Pairs that were lined up by eye, with more tabs after the short words, are still two columns."""
    if all(len(row.cells) == 2 and 0 in row.cells for row in rows):
        return [Row(dict(enumerate(row.cells.values()))) for row in rows]
    return rows


def _columns(rows: list[Row], notes: Notes) -> list[int]:
    """Those in use. If pictures come first, the first column of words is moved ahead of them."""
    cells: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            cells.setdefault(column, []).append(cell)
    columns = sorted(cells)
    names = next((column for column in columns if not most(map(names_picture, cells[column]))), None)
    if names is None or names == columns[0]:
        return columns
    notes.add(Doubt.PICTURE_FIRST, *cells[columns[0]])
    return [names, *(column for column in columns if column != names)]


def _word(cell: str, notes: Notes) -> Word:
    if len(cell) > LONGEST_TEXT:
        notes.add(Doubt.SHORTENED, cell)
        return Word(cell[: LONGEST_TEXT - 1] + "…")
    return Word(cell)


class _Finder:
    """Finds pictures as Windows and macOS would, whatever the letter case, so that a deck travels."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder or Path()
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, cell: str) -> Path:
        """The picture's path, or where it ought to be."""
        path = Path(cell.replace("\\", "/"))
        found = self._folder / path.anchor
        for part in path.parts[bool(path.anchor) :]:
            names = self._listing(found)
            found /= names.get(part) or names.get(folded(part), part)
        return Path(os.path.normpath(found))

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = sorted(child.name for child in folder.iterdir())
            except OSError:
                names = []
            self._listings[folder] = {folded(clean(name)): name for name in names} | {n: n for n in names}
        return self._listings[folder]
