"""Finds the table in a grid: what is under any title and header, without bullets or numbering."""

from dataclasses import replace
from itertools import takewhile

from ..limits import FEWEST_SETS
from ..remarks import Doubt, Notes
from .bullets import BULLET, numbered_cells, without_bullets
from .columns import with_records_left_off
from .grid import Grid, Row, most, without_columns
from .headings import heads_numbering, heads_plain_list, heads_table, names_week, sounds_like_title
from .layouts import one_list

_TALLEST_TITLE = 5


def find_table(grid: Grid, header: bool | None) -> Grid:
    """With `header` as None, it guesses whether there is one."""
    notes = grid.notes
    rows = one_list(grid.rows, notes)
    height = 0 if grid.has_header else _title_height(rows)
    notes.add(Doubt.TITLE, *(row.quote for row in rows[:height]))
    rows = rows[height:]
    headings: dict[int, str] = {}
    if rows and (grid.has_header or _is_header(rows[0], rows[1:]) if header is None else header):
        notes.add(Doubt.HEADER, rows[0].quote)
        headings = rows[0].cells
        rows = [row for row in rows[1:] if not _repeats(rows[0], row)]
        rows = without_columns(rows, _numbering_columns(headings, rows))
    else:
        rows = _one_a_row(rows, notes)
    rows = without_bullets(_without_ticks(rows, notes), notes)
    return with_records_left_off(replace(grid, rows=rows, headings=headings))


def _repeats(header: Row, row: Row) -> bool:
    """A header comes again on each page, or in each week."""
    return row.cells == header.cells and (len(row.cells) > 1 or row.group != header.group)


def _title_height(rows: list[Row]) -> int:
    top = rows[: _TALLEST_TITLE + 1]
    comments = len(list(takewhile(lambda row: row.first.startswith("# ") and len(row.cells) == 1, top)))
    if comments and not any(row.first.startswith("#") for row in rows[comments:]):
        return comments + _title_height(rows[comments:])
    bulleted = most(BULLET.match(row.first) for row in rows)
    double_spaced = most(row.after_blank for row in rows)
    for height in range(1, len(top)):
        above, row = top[:height], top[height]
        starts_bullets = bulleted and BULLET.match(row.first)
        if starts_bullets and not any(BULLET.match(each.first) or len(each.cells) > 1 for each in above):
            return height - _is_header(above[-1], rows[height:])
        set_off = (row.after_blank and not double_spaced) or all(map(_is_caption, above))
        if set_off and len(row.cells) > 1 and _is_header(row, rows[height + 1 :]):
            return height

    captions = list(takewhile(_is_caption, rows))
    if most(len(row.cells) > 1 for row in rows[len(captions) :]) and 2 * len(captions) <= len(rows):
        while captions and _has_stray_space(captions[-1], rows[len(captions)]):
            captions.pop()
        return len(captions)

    set_off = len(rows) > 2 and rows[1].after_blank and not any(row.after_blank for row in rows[2:])
    is_week = bool(rows) and names_week(rows[0].first) and not any(names_week(row.first) for row in rows[1:])
    return int((set_off or is_week) and len(rows[0].cells) == 1 and not _is_header(rows[0], rows[1:]))


def _is_caption(row: Row) -> bool:
    return len(row.cells) == 1 or row.prose or (len(row.cells) == 2 and sounds_like_title(row.quote))


def _has_stray_space(caption: Row, below: Row) -> bool:
    """A "cat, gato" straight above a "dog,perro" is a row after all."""
    return len(caption.cells) > 1 and not below.after_blank and not sounds_like_title(caption.quote)


def _is_header(row: Row, below: list[Row]) -> bool:
    if _numbering_columns(row.cells, below) & row.cells.keys():
        return True
    # "English, Spanish, Notes" is a header, but a list of the languages themselves has none.
    if len(row.cells) == 1:
        return heads_plain_list(row.first) and not most(heads_plain_list(each.first) for each in below)
    return heads_table(row.cells.values()) and not most(heads_table([each.first]) for each in below)


def _numbering_columns(headings: dict[int, str], rows: list[Row]) -> set[int]:
    """Those headed "#" or "No.", and a first column of numbers that has no heading at all."""
    columns = {column for column, heading in headings.items() if heads_numbering(heading)}
    if 0 not in headings:
        columns.add(0)
    return {
        column
        for column in columns
        if most(row.cells[column].rstrip(".)").isdigit() for row in rows if column in row.cells)
        or (headings.get(column) in ("#", "No.") and not any(column in row.cells for row in rows))
    }


def _one_a_row(rows: list[Row], notes: Notes) -> list[Row]:
    """A list that runs along one row, or is numbered down several columns, has a set in each cell."""
    cells = list(rows[0].cells.values()) if len(rows) == 1 else numbered_cells(rows)
    if len(cells) < FEWEST_SETS:
        return rows
    notes.add(Doubt.RUN_OF_WORDS, *(row.quote for row in rows))
    return [Row({0: cell}, rows[0].line) for cell in cells]


def _without_ticks(rows: list[Row], notes: Notes) -> list[Row]:
    """A spreadsheet saves a first column of tick boxes as TRUE and FALSE."""
    ticks = [row.first for row in rows]
    if not rows or not {"TRUE", "FALSE"}.issuperset(ticks):
        return rows
    notes.add(Doubt.TICKS, *ticks)
    return without_columns(rows, {min(rows[0].cells)})
