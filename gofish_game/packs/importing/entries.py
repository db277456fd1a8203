"""A table's cells as words and pictures, each row under the name of its set."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from ..limits import LONGEST_TEXT
from ..pack import Photo, Word
from ..photos import name_of_picture, names_picture
from ..remarks import Doubt, Notes
from ..text import clean, folded
from .grid import Grid, Row, most

# A row's cells by column, without the blank ones. Column 0 is always there: the name, a Word.
Entry: TypeAlias = Mapping[int, Word | Photo]


def entries_of(table: Grid, folder: Path | None) -> tuple[list[Entry], dict[int, str]]:
    """The rows and the headings, with their columns numbered afresh from the name's."""
    rows, notes = table.rows if table.headings else _closed_up(table.rows), table.notes
    places = {column: place for place, column in enumerate(_columns(rows, notes))}
    find = partial(_find_picture, folder or Path(), cache(_listing))
    entries: list[Entry] = []
    for row in rows:
        cells = {places[column]: cell for column, cell in row.cells.items()}
        if 0 in cells and names_picture(cells[0]) and not row.picture:
            notes.add(Doubt.PICTURE_FIRST, cells[0])
            cells[len(places)] = cells[0]
            cells[0] = name_of_picture(PureWindowsPath(cells[0]).name)
        entry: dict[int, Word | Photo] = {
            place: Photo(find(cell)) if place and names_picture(cell) else _word(cell, notes)
            for place, cell in sorted(cells.items())
        }
        if row.picture:
            entry[len(places)] = Photo(row.picture)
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
        return [replace(row, cells=dict(enumerate(row.cells.values()))) for row in rows]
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


def _find_picture(folder: Path, listing: Callable[[Path], dict[str, str]], cell: str) -> Path:
    """Where it is, or ought to be. Letter case is ignored as on Windows and macOS, so that a deck travels."""
    path = Path(cell.replace("\\", "/"))
    found = folder / path.anchor
    for part in path.parts[bool(path.anchor) :]:
        found /= listing(found).get(part) or listing(found).get(folded(part), part)
    return Path(os.path.normpath(found))


def _listing(folder: Path) -> dict[str, str]:
    try:
        names = sorted(child.name for child in folder.iterdir())
    except OSError:
        return {}
    return {folded(clean(name)): name for name in names} | {name: name for name in names}
