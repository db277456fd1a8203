"""Rows that are read as sets but may not have been meant so. Nothing here changes a reading."""

import re
from collections.abc import Callable

from ..photos import names_picture
from ..remarks import Doubt, Notes
from .grid import Grid, Row, most, without_columns
from .headings import may_head_column, sounds_like_title

_SEPARATOR = re.compile(
    r"[;|=→，、،；：]|->|\D [/>] \D|,(?!\d{3})|\D:|\D [-–—]|[-–—] \D|\D[–—]\D|\w ?(?:~|…|\.{3,}+) ?\w"
)
_TIGHT_SEPARATOR = re.compile(r"[,;|]\S")
_TIGHT_DASH = re.compile(r"[^\W\d]-[^\W\d]")
_TIGHT_BULLET = re.compile(r"[-*][^\W\d]")
_ODD_CELLS = {
    Doubt.PICTURE_AS_TEXT: re.compile(r"\w\.(?:avif|tiff?|svg)$", re.IGNORECASE),
    Doubt.MARKUP: re.compile(r"<br ?/?>|</\w+>|<img |&(?:nbsp|amp|quot|#\d+);|\[sound:|\*\*\w[^*]*\*\*"),
    Doubt.ERROR_VALUE: re.compile(r"^#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|ERROR)!)$|^Loading\.\.\.$"),
    Doubt.DATE: re.compile(r"^\d\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$"),
}
_FOOTER = re.compile(r"(?:grand |sub)?total\b|page \d|(?:source|notes?):|#|//", re.IGNORECASE)


def note_doubts(table: Grid) -> None:
    rows, notes = without_columns(table.rows, set(table.left_off)), table.notes
    if len(rows) < 2:
        return
    if not table.headings:
        notes.add(Doubt.MAYBE_TITLE, *(row.quote for row in _odd_top(rows)))
    alone = [row for row in rows if len(row.cells) == 1]
    if most(len(row.cells) > 1 for row in rows):
        names = min(min(row.cells) for row in rows)
        notes.add(Doubt.NO_FACE, *(row.first for row in alone if names in row.cells))
        if most(_TIGHT_SEPARATOR.search(row.first) for row in rows):
            notes.add(Doubt.UNSPLIT, *(row.first for row in rows))
        has_more_than_a_word = most(len(row.cells) > 2 for row in rows)  # "Number, Word" teaches numbers
        if (not table.headings or has_more_than_a_word) and _counts_rows(rows):
            notes.add(Doubt.MAYBE_NUMBERING, *(row.first for row in rows))
        widest = max(max(row.cells) for row in rows if names in row.cells)
        shifted = (row for row in rows[1:] if len(row.cells) > 1 and max(row.cells) > widest)
        notes.add(Doubt.SHIFTED, *(row.quote for row in shifted))
    else:
        _note_plain_list(alone, notes)
    if _may_be_bulleted(rows):
        notes.add(Doubt.MAYBE_BULLET, *(row.first for row in rows))
    notes.add(Doubt.MAYBE_NOTE, *(row.quote for row in _odd_below(rows)))
    cells = [cell for row in rows for cell in row.cells.values()]
    for doubt, pattern in _ODD_CELLS.items():
        notes.add(doubt, *filter(pattern.search, cells))


def _note_plain_list(rows: list[Row], notes: Notes) -> None:
    names = [row.first for row in rows]
    notes.add(Doubt.UNSPLIT, *filter(_SEPARATOR.search, names))
    if most(map(_TIGHT_DASH.search, names)):
        notes.add(Doubt.UNSPLIT, *filter(_TIGHT_DASH.search, names))
    if len(rows) > 4 and all(row.after_blank == (place % 2 == 0) for place, row in enumerate(rows[1:], 1)):
        notes.add(Doubt.MAYBE_PAIRS, *names[:2])


def _may_be_bulleted(rows: list[Row]) -> bool:
    """With "-cat" or "1 cat" the list may as well be of endings, or of things to count."""
    counted = (row.first.startswith(f"{number} ") for number, row in enumerate(rows, 1))
    worded = (re.match(r"\d+ [^\W\d]{2}", row.first) for row in rows)
    return (all(counted) and most(worded)) or all(_TIGHT_BULLET.match(row.first) for row in rows)


def _odd_top(rows: list[Row]) -> list[Row]:
    """The first rows, if they are set off from the others or unlike them."""
    if not most(row.after_blank for row in rows[1:]):
        gap = next((place for place, row in enumerate(rows[:4]) if row.after_blank), 0)
        only_gap = not any(row.after_blank for row in rows[gap + 1 :])
        if gap == 1 or (gap and only_gap and 3 * gap <= len(rows)):
            return rows[:gap]
    first, rest = rows[0], rows[1:]
    some_heading = len(first.cells) > 1 and any(map(may_head_column, first.cells.values()))
    set_apart = first.prose or (first.bold and not most(row.bold for row in rest))
    odd = set_apart or some_heading or sounds_like_title(first.quote) or _stands_out(first, rest)
    return [first] if odd else []


def _stands_out(row: Row, others: list[Row]) -> bool:
    def unlike(column: int, test: Callable[[str], bool]) -> bool:
        below = [test(other.cells[column]) for other in others if column in other.cells]
        return test(row.cells[column]) and 4 * sum(below) < len(below)

    tests: tuple[Callable[[str], bool], ...] = (
        lambda cell: cell[0].isupper() and len(cell) > 1,
        lambda cell: not any(map(str.isdigit, cell)),
        lambda cell: not names_picture(cell),
    )
    wordiest = max(other.first.count(" ") for other in others)
    return row.first.count(" ") > wordiest or any(
        unlike(place, test) for place in row.cells for test in tests
    )


def _odd_below(rows: list[Row]) -> list[Row]:
    """Footers, comments, and the titles of later sections."""
    odd = [row for row in rows[1:] if _FOOTER.match(row.first) or sounds_like_title(row.first)]
    if most(row.first.islower() for row in rows) and not most(row.after_blank for row in rows[1:]):
        odd += (row for row in rows if row.after_blank and row.first[0].isupper() and len(row.first) > 1)
    if rows[-1].after_blank and not any(row.after_blank for row in rows[1:-1]):
        odd.append(rows[-1])
    return odd


def _counts_rows(rows: list[Row]) -> bool:
    return all(row.first == str(number) for number, row in enumerate(rows, 1))
