"""A workbook's sheets as one table, with each sheet a group."""

from dataclasses import replace

from ..limits import FEWEST_SETS
from ..remarks import Doubt, Notes
from ..text import folded
from .entries import Entry, Table
from .grid import Grid, most
from .headings import names_instructions, starts_with_week

_WORDS_IN_A_SENTENCE = 5


def sheets_of_words(grids: list[Grid], notes: Notes) -> list[Grid]:
    """Without a cover or a sheet of instructions, unless there is nothing else."""
    filled = [grid for grid in grids if grid.rows]
    kept = [grid for grid in filled if not _is_about_the_rest(grid)]
    if not kept:
        kept = [grid for grid in filled if not names_instructions(grid.sheet)] or filled
    notes.add(Doubt.OTHER_SHEET, *(grid.sheet for grid in filled if not any(grid is each for each in kept)))
    if len(kept) > 1:
        notes.add(Doubt.SHEETS, *(grid.sheet for grid in kept))
    return kept


def _is_about_the_rest(grid: Grid) -> bool:
    if starts_with_week(grid.sheet):
        return False
    if names_instructions(grid.sheet):
        return True
    if most(len(row.cells) > 1 for row in grid.rows):
        return len(grid.rows) == 1 and len(grid.rows[0].cells) < FEWEST_SETS
    lengths = [len(row.quote.split()) for row in grid.rows]
    is_cover = len(lengths) == 1 or (len(lengths) < FEWEST_SETS and most(length > 1 for length in lengths))
    return is_cover or 2 * sum(length >= _WORDS_IN_A_SENTENCE for length in lengths) >= len(lengths)


def joined(tables: list[tuple[str, Table]]) -> Table:
    if len(tables) == 1:
        return tables[0][1]
    whole = Table([], [], [])
    for sheet, table in tables:
        places = _places(table, whole)
        whole.rows.extend(_moved(entry, places, sheet) for entry in table.rows)
    return whole


def _places(table: Table, whole: Table) -> dict[int, int]:
    """Where a sheet's columns go: under the same heading, or else in the same part, or else at the end."""
    known = {folded(heading): place for place, heading in enumerate(whole.headings) if heading}
    headings = list(map(folded, table.headings))
    places = {column: known.pop(heading) for column, heading in enumerate(headings) if heading in known}
    if whole.shown and whole.shown[0] not in places.values():  # every row needs a name
        places = {column: place for column, place in places.items() if column not in table.shown}
    taken = set(places.values())
    free = (place for place in list(whole.shown) if place not in taken)
    places |= dict(zip([column for column in table.shown if column not in places], free, strict=False))
    for column, heading in enumerate(table.headings):
        if column not in places:
            places[column] = len(whole.headings)
            whole.headings.append(heading)
    shown = set(whole.shown)
    whole.shown.extend(places[column] for column in table.shown if places[column] not in shown)
    return places


def _moved(entry: Entry, places: dict[int, int], sheet: str) -> Entry:
    return replace(
        entry,
        cells=dict(sorted((places[column], cell) for column, cell in entry.cells.items())),
        sounds={places.get(column, -1): sound for column, sound in entry.sounds.items()},
        group=f"{sheet} · {entry.group}" if entry.group else sheet,
    )
