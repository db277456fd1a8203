"""Columns that are for the teacher and not for the cards: ids, levels, tags, parts of speech and weeks."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..remarks import Doubt
from .grid import Grid, Row, by_column, most
from .headings import (
    heads_records,
    heads_weeks,
    may_head_records,
    names_part_of_speech,
    names_week,
    starts_with_week,
)

_MORE_OFTEN_NAMES = ("set", "term")
_ANKI_TAG = re.compile(r"\w::\w")
_LEVEL = re.compile(r"[ABC][12]\+?|N[1-5]|HSK ?\d|KS[1-4]")


def with_records_left_off(grid: Grid) -> Grid:
    columns, headings = by_column(grid.rows), grid.headings
    week = next((column for column, cells in columns.items() if _holds_weeks(column, cells, grid)), None)
    records = [column for column, cells in columns.items() if _holds_records(headings.get(column), cells)]
    if records and not headings and len(columns) - len(records) > 2:  # a table of records begins with its ids
        records += [column for column in [*columns][:1] if _are_ids(columns[column])]
    left_off = {*records, *([] if week is None else [week])}
    # Parts of speech or levels may be just what is being taught.
    if not headings and len(columns) - len(records) < 2:
        left_off -= set(records) - {week}
    if len(left_off) == len(columns):
        return grid
    labels = (headings.get(column) or columns[column][0] for column in sorted(left_off - {week}))
    grid.notes.add(Doubt.LEFT_OFF, *labels)
    rows = grid.rows if week is None else _in_weeks(grid.rows, week, headings)
    grid.notes.add(Doubt.WEEKS, *(row.group for row in rows if row.group and week is not None))
    return replace(grid, rows=rows, left_off=frozenset(left_off))


def _holds_weeks(column: int, cells: list[str], grid: Grid) -> bool:
    """A week has several rows, so it is either repeated or written only once."""
    heading, kinds = grid.headings.get(column, ""), len(set(cells))
    if all(map(names_week, cells)):
        return kinds < len(grid.rows) or heads_weeks(heading)
    if heading.lower() in _MORE_OFTEN_NAMES or heads_records(heading) or not heads_weeks(heading):
        return False
    return kinds < len(grid.rows) if all(map(str.isdecimal, cells)) else 2 * kinds <= len(grid.rows)


def _holds_records(heading: str | None, cells: list[str]) -> bool:
    if heading and heading.lower() in ("week", "unit", "lesson") and all(map(str.isdecimal, cells)):
        return True
    if heading:
        is_dull = 3 * len(set(cells)) <= 2 * len(cells) or all(map(str.isdecimal, cells))
        return heads_records(heading) or (
            may_head_records(heading) and (is_dull or _look_like_records(cells))
        )
    return _look_like_records(cells)


def _look_like_records(cells: list[str]) -> bool:
    if all(map(_LEVEL.fullmatch, cells)):
        return True
    are_kinds = most(names_part_of_speech(cell) or _ANKI_TAG.search(cell) for cell in cells)
    return are_kinds and len(set(cells)) < len(cells)


def _are_ids(cells: list[str]) -> bool:
    return all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)


def _in_weeks(rows: list[Row], column: int, headings: Mapping[int, str]) -> list[Row]:
    """A week lasts until the next is named. A bare "3" under "Week" is "Week 3"."""
    grouped, week = [], ""
    for row in rows:
        if cell := row.cells.get(column):
            is_bare = column in headings and len(cell) <= 3 and not starts_with_week(cell)
            week = f"{headings[column]} {cell}" if is_bare else cell
        if row.cells.keys() != {column}:
            grouped.append(replace(row, group=week))
    return grouped
