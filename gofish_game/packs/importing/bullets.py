"""Bullets and numbering: what stands before an item in a list and is no part of it."""

import re
from dataclasses import replace
from itertools import pairwise

from ..limits import FEWEST_SETS
from ..remarks import Doubt, Notes
from .grid import Row, most, without_columns

_NUMBERING = r"\(?\d{1,4}[.)](?![\d.])|\(?(?:[A-Za-z]|[ivx]{2,6}|[IVX]{2,6})[.)](?=\s)|[①-⑳]"
_CHECKBOX = r"(?:[-*] )?\[[ xX]?\](?=\s)"
_MARK = rf"(?:{_CHECKBOX}|[•◦▪▫■□●○‣⁃·☐✓✔➢\uf000-\uf0ff]|[-–—*](?=\s|$)|{_NUMBERING})"
# Arrows, shapes, dingbats and emoji, and the letters that Word's symbol fonts turn into when copied.
_ORNAMENT = (
    r"[\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]\ufe0f?(?=\s)"
    r"|・|[+>](?= [^\W\d])|[o§Øü+>](?=\t)"
)
BULLET = re.compile(_MARK + r"\s*")
_LEADING = re.compile(rf"^[ \t]*(?:({_MARK})|({_ORNAMENT}))( ?\t)?", re.MULTILINE)
_NUMBERED = re.compile(r"\(?(\d{1,4})[.)] ?([^\W\d].*)")


def plain_bullets(text: str) -> str:
    """Any sign that leads most lines becomes a "•", and loses the tab that a word processor put after it."""
    leads = [_LEADING.match(line) for line in text.split("\n") if line.strip()]
    if not most(leads) or _are_the_subject([lead[1] or lead[2] for lead in leads if lead]):
        return text
    tabbed = most(lead and lead[3] for lead in leads)
    return _LEADING.sub(lambda lead: (lead[1] or "•") + (" " if tabbed and lead[3] else lead[3] or ""), text)


def numbered_cells(rows: list[Row]) -> list[str]:
    """The items of a numbered list that is set in columns, in order. Empty for any other rows."""
    cells = [cell for row in rows for cell in row.cells.values()]
    numbers = {int(found[1]): cell for cell in cells if (found := _NUMBERED.fullmatch(cell))}
    return [numbers[number] for number in sorted(numbers)] if len(numbers) == len(cells) > len(rows) else []


def without_bullets(rows: list[Row], notes: Notes) -> list[Row]:
    column = min((min(row.cells) for row in rows), default=0)
    names = [row.cells[column] for row in rows if column in row.cells]
    if not most(map(BULLET.match, names)):
        return [_without_stray_bullet(row, column, notes) for row in rows]
    bullets = [bullet[0].strip() for bullet in map(BULLET.match, names) if bullet]
    if _are_the_subject(bullets):
        return rows
    if all(map(BULLET.fullmatch, names)):
        return without_columns(rows, {column})
    if not _in_sequence(bullets):
        notes.add(Doubt.STRAY_BULLET, *filter(BULLET.match, names))  # they may be dates, or initials
    stripped = []
    for row in rows:
        if bullet := BULLET.match(row.cells.get(column, "")):
            row = replace(row, cells={**row.cells, column: row.first[bullet.end() :]})
        if cells := {place: cell for place, cell in row.cells.items() if cell}:
            stripped.append(replace(row, cells=cells))
    return stripped


def _are_the_subject(marks: list[str]) -> bool:
    """Bullets are of few kinds. Many signs, as in "● circle" and "■ square", are what the list is about."""
    signs = {mark for mark in marks if not re.match(_NUMBERING, mark + " ")}
    return len(signs) >= FEWEST_SETS or len(signs) == len(marks) > 2


def _in_sequence(bullets: list[str]) -> bool:
    marks = [mark for bullet in bullets if (mark := bullet.strip("().")).isalnum()]
    if all(map(str.isdecimal, marks)):
        steps = [int(after) - int(before) for before, after in pairwise(marks)]
        return not steps or most(step in (0, 1) for step in steps)  # an item may have been deleted
    if any(len(mark) > 1 or mark.isdecimal() for mark in marks):  # Roman numerals, or an outline
        return True
    return all(ord(after) - ord(before) == 1 or after in "aA①" for before, after in pairwise(marks))


def _without_stray_bullet(row: Row, column: int, notes: Notes) -> Row:
    name = row.cells.get(column, "")
    bullet = BULLET.match(name)
    if not bullet or bullet.end() == len(name) or name[0].isalpha():  # "E. coli" is no numbering
        return row
    notes.add(Doubt.STRAY_BULLET, name)
    return replace(row, cells={**row.cells, column: name[bullet.end() :]})
