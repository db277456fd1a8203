"""Several lists on one page become one: side by side, in a column for each week, or one under another."""

import re
from dataclasses import replace
from itertools import groupby

from ..limits import FEWEST_SETS
from ..remarks import Doubt, Notes
from .grid import Row, by_column, most
from .headings import heads_plain_list, heads_table, heads_weeks, mentions_week, names_week, starts_with_week

_TALLEST_TOP = 6  # rows in which to look for the lists' headings
_MOST_LISTS = 200


def one_list(rows: list[Row], notes: Notes) -> list[Row]:
    """Titles and a header stay on top, to be found as any list's are."""
    layouts = (_weeks_across, _weeks_by_row, _side_by_side, _weeks_down)
    return next(filter(None, (layout(rows, notes) for layout in layouts)), rows)


def _weeks_across(rows: list[Row], notes: Notes) -> list[Row]:
    """Each week heads a column, or a few."""
    tops = (place for place, row in enumerate(rows[:_TALLEST_TOP]) if len(row.cells) > 1)
    top = next((place for place in tops if len(_weeks_in(rows[place])) > 1), None)
    if top is None:
        return []
    weeks = _weeks_in(rows[top])
    if len(rows[top].cells) > len(weeks) + 1 or len(weeks) > _MOST_LISTS:
        return []
    below = rows[top + 1 :]
    before = [cells for column, cells in by_column(below).items() if column < min(weeks)]
    if not all(most(cell.rstrip(".)").isdigit() for cell in cells) for cells in before):
        return []  # the sets are named there, and the weeks are only marks
    notes.add(Doubt.TITLE, *(row.quote for row in rows[:top]))
    notes.add(Doubt.WEEKS, *weeks.values())
    return _stacked(below, weeks)


def _weeks_in(row: Row) -> dict[int, str]:
    """Loosely named ones must begin alike, since "Year 3 spellings, Week 2" is a title."""
    loose = {column: cell for column, cell in row.cells.items() if mentions_week(cell)}
    if len({re.split(r"\d", cell.lower())[0] for cell in loose.values()}) == 1:
        return loose
    return {column: cell for column, cell in row.cells.items() if names_week(cell)}


def _unnumbered(heading: str) -> str:
    return heading.lower().rstrip("0123456789 ._")


def _weeks_by_row(rows: list[Row], notes: Notes) -> list[Row]:
    """Under "Week, Word 1, Word 2, Word 3", each row is a week's list."""
    top = next((place for place, row in enumerate(rows[:_TALLEST_TOP]) if len(row.cells) > 2), None)
    if top is None:
        return []
    (start, heading), *others = rows[top].cells.items()
    words = {_unnumbered(cell) for _, cell in others}
    if not (heads_weeks(heading) and len(words) == 1 and heads_plain_list(*words)):
        return []
    stacked, week = list[Row](), ""
    for row in rows[top + 1 :]:
        name = row.cells.get(start, week)
        week = f"{heading} {name}" if name.isdecimal() else name
        stacked += (Row({0: cell}, row.line, group=week) for at, cell in row.cells.items() if at != start)
    notes.add(Doubt.TITLE, *(row.quote for row in rows[:top]))
    notes.add(Doubt.WEEKS, *(row.group for row in stacked))
    return stacked


def _side_by_side(rows: list[Row], notes: Notes) -> list[Row]:
    columns = list(by_column(rows))
    if not FEWEST_SETS - 1 < len(columns) <= _MOST_LISTS and not _repeats_one_heading(rows):
        return []
    top = next((place for place, row in enumerate(rows) if len(row.cells) > 1), 0)
    for place, row in enumerate(rows[top : top + 2], top):
        cells = _compared(row)
        starts = [column for column, cell in zip(row.cells, cells, strict=True) if cell == cells[0]]
        if len(starts) > 1 and _is_repeated(cells, len(starts)):
            names = rows[top].cells if place > top else {}
            notes.add(Doubt.TITLE, *(each.quote for each in rows[:top]))
            notes.add(Doubt.SIDE_BY_SIDE, row.quote)
            stacked = _stacked(rows[place:], {start: names.get(start, "") for start in starts})
            return [each for each in stacked if each is stacked[0] or each.line != row.line]

    blocks = [
        [column for _, column in run] for _, run in groupby(enumerate(columns), lambda at: at[1] - at[0])
    ]
    if len(blocks) < 2 or len(blocks[0]) < 2 or any(len(block) != len(blocks[0]) for block in blocks):
        return []
    headed = {heads_table([rows[top].cells.get(column, "") for column in block]) for block in blocks}
    if len(headed) > 1:  # "Word, Meaning, , Example, Notes" is one list
        return []
    named = list(rows[top].cells) == [block[0] for block in blocks]
    notes.add(Doubt.TITLE, *(each.quote for each in rows[:top]))
    notes.add(Doubt.SIDE_BY_SIDE, rows[top].quote)
    names = {block[0]: rows[top].cells[block[0]] if named else "" for block in blocks}
    return _stacked(rows[top + named :], names)


def _repeats_one_heading(rows: list[Row]) -> bool:
    return bool(rows) and heads_table(rows[0].cells.values()) and len(set(rows[0].cells.values())) == 1


def _compared(row: Row) -> list[str]:
    """The numbers in "Word 1, Meaning 1, Word 2, Meaning 2" only count the lists."""
    plain = list(map(_unnumbered, row.cells.values()))
    return plain if len(set(plain)) > 1 and heads_table(plain) else list(map(str.lower, row.cells.values()))


def _is_repeated(cells: list[str], times: int) -> bool:
    """ "English, French, English, French" heads two lists, but "2, 2, 2, 2" is a row."""
    width = len(cells) // times
    return cells == cells[:width] * times and (heads_table(cells) or (width > 1 and len(set(cells)) == width))


def _stacked(rows: list[Row], groups: dict[int, str]) -> list[Row]:
    """The lists that start in these columns, one under another. Only the first keeps its header."""
    starts, lists = list(groups), {start: list[Row]() for start in groups}
    owners = {column: max((s for s in starts if s <= column), default=None) for column in by_column(rows)}
    for row in rows:
        for start, columns in groupby(row.cells, owners.__getitem__):
            if start is not None:
                cells = {column - start: row.cells[column] for column in columns}
                lists[start].append(Row(cells, row.line, bold=row.bold, group=groups[start]))
    first, *others = [each for each in lists.values() if each] or [[]]
    headed = bool(first) and heads_table(first[0].cells.values()) and len(first[0].cells) > 1
    return first + [row for each in others for row in each[headed and heads_table(each[0].cells.values()) :]]


def _weeks_down(rows: list[Row], notes: Notes) -> list[Row]:
    """Each week's name stands over its rows, or at the start of its one row."""
    weeks = [place for place, row in enumerate(rows) if names_week(row.first)]
    names = [rows[place].first for place in weeks]
    if len(weeks) < 2 or len(set(map(starts_with_week, names))) < len(names):
        return []
    listed = rows[weeks[0] :]
    if len(weeks) == len(listed) and all(len(row.cells) > FEWEST_SETS - 1 for row in listed):
        stacked = [
            Row({0: cell}, row.line, group=row.first) for row in listed for cell in [*row.cells.values()][1:]
        ]
    elif _stand_alone([rows[place] for place in weeks], listed):
        stacked, week = [], ""
        for row in listed:
            if names_week(row.first):
                week = row.first.strip("#: ")
            else:
                stacked.append(replace(row, group=week, after_blank=False))
    else:
        return []
    notes.add(Doubt.WEEKS, *names)
    above = rows[: weeks[0]]
    header = above[-1:] if above and stacked and len(stacked[0].cells) == len(above[-1].cells) > 1 else []
    if len(above) >= FEWEST_SETS:  # a first list, with no name
        return above + stacked
    notes.add(Doubt.TITLE, *(row.quote for row in above[: len(above) - len(header)]))
    return header + stacked


def _stand_alone(weeks: list[Row], rows: list[Row]) -> bool:
    """They are neither a column of weeks nor sets. "Week 1: Animals" may have been split in two."""
    if 3 * len(weeks) > len(rows) or any(len(week.cells) > 2 for week in weeks):
        return False
    return all(len(week.cells) == 1 for week in weeks) or most(
        min(weeks[0].cells) in row.cells for row in rows
    )
