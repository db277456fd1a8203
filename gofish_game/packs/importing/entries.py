"""A table's cells as words, pictures and sounds, each row under the name of its set."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath

from ..limits import LONGEST_TEXT
from ..pack import Photo, Word
from ..photos import name_of_picture, names_picture
from ..remarks import Doubt, Notes
from .finder import Finder
from .grid import Grid, Row, by_column, most
from .sounds import names_any_sound, names_sound


@dataclass(frozen=True)
class Entry:
    cells: Mapping[int, Word | Photo]  # by column, without the blank ones
    line: int = 0  # in the file or sheet, from 1
    group: str = ""  # its week or sheet
    sounds: Mapping[int, Path] = field(default_factory=dict)  # by the column that each came with


@dataclass(frozen=True)
class Table:
    """Its columns are those in use, numbered from 0."""

    rows: list[Entry]
    headings: list[str]  # for every column; "" if it has none
    shown: list[int]  # the columns for the cards, the name's first


def table_of(grid: Grid, finder: Finder) -> Table:
    notes = grid.notes
    rows = grid.rows if grid.exact else [_with_sounds_apart(row) for row in grid.rows]
    rows = [row for row in rows if row.cells]
    rows = rows if grid.headings else _closed_up(rows)
    columns = by_column(rows)
    if not columns:
        return Table([], [], [])
    places = {column: place for place, column in enumerate(columns)}
    shown = [column for column in columns if column not in grid.left_off] or list(columns)
    name = shown[0] if grid.exact else _name_column({column: columns[column] for column in shown}, notes)
    spare = len(places)  # for a picture that stands where its name should

    def face(cell: str) -> Word | Photo:
        if len(cell) > LONGEST_TEXT or not names_picture(cell):
            return _word(cell, notes)
        return Photo(grid.files.get(cell) or finder.picture(cell))

    entries: list[Entry] = []
    for row in rows:
        cells = {places[column]: face(cell) for column, cell in row.cells.items()}
        if grid.exact:
            cells[places[name]] = _word(row.first, notes)
        elif isinstance(cells.get(places[name]), Photo):
            notes.add(Doubt.PICTURE_FIRST, row.cells[name])
            cells[spare] = cells[places[name]]
            cells[places[name]] = _word(name_of_picture(PureWindowsPath(row.cells[name]).name), notes)
        elif name not in row.cells:
            if not entries or grid.left_off.issuperset(row.cells):
                notes.add(Doubt.NO_NAME, row.quote)
                continue
            cells[places[name]] = entries[-1].cells[places[name]]
        sounds = {places.get(column, spare): path for column, path in _sounds(row, grid, finder).items()}
        entries.append(Entry(dict(sorted(cells.items())), row.line, row.group, sounds))

    headings = [grid.headings.get(column, "") for column in columns]
    order = [places[name], *(places[column] for column in shown if column != name)]
    if any(spare in entry.cells for entry in entries):
        return Table(entries, [*headings, ""], [*order, spare])
    return Table(entries, headings, order)


def _with_sounds_apart(row: Row) -> Row:
    if not (sounds := {column: cell for column, cell in row.cells.items() if names_any_sound(cell)}):
        return row
    cells = {column: cell for column, cell in row.cells.items() if column not in sounds}
    return replace(row, cells=cells, sounds=row.sounds | sounds) if cells else row


def _sounds(row: Row, grid: Grid, finder: Finder) -> dict[int, Path]:
    found = {}
    for column, name in row.sounds.items():
        if (
            path := names_sound(name)
            and len(name) <= LONGEST_TEXT
            and (grid.files.get(name) or finder.sound(name))
        ):
            found[column] = path
        else:
            grid.notes.add(Doubt.NO_SOUND, name)
    return found


def _closed_up(rows: list[Row]) -> list[Row]:
    """Pairs that were lined up by eye, with more tabs after the short words, are still two columns."""
    if all(len(row.cells) == 2 and 0 in row.cells for row in rows):
        return [replace(row, cells=dict(enumerate(row.cells.values()))) for row in rows]
    return rows


def _name_column(columns: dict[int, list[str]], notes: Notes) -> int:
    """The first column of words, even if pictures come before it."""
    first = min(columns)
    name = next((column for column, cells in columns.items() if not most(map(names_picture, cells))), first)
    if name != first:
        notes.add(Doubt.PICTURE_FIRST, *columns[first])
    return name


def _word(cell: str, notes: Notes) -> Word:
    if len(cell) > LONGEST_TEXT:
        notes.add(Doubt.SHORTENED, cell)
        return Word(cell[: LONGEST_TEXT - 1] + "…")
    return Word(cell)
