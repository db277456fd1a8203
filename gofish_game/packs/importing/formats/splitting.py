"""Text into cells: finding its separator, and honouring quotes."""

import re
from collections.abc import Iterator

from gofish_game.packs.remarks import Doubt, Notes
from gofish_game.packs.text import clean

from ..grid import most

TAB, SEMICOLON, COMMA = "\t", ";", ","
_DASHES = " [-‐‑‒–—―−]+ "
_DIGITS = r"\d¼-¾⅐-⅞"
_NUMBER_END, _NUMBER_START = f"[{_DIGITS}%)²³¢€]", f"[-−($£€.]{{0,2}}[{_DIGITS}]"
# Between two numbers a dash is a minus, and at the start of a line it is a bullet.
_DASH = rf"(?<=\S)(?:(?<!{_NUMBER_END}){_DASHES}|{_DASHES}(?!{_NUMBER_START}))"
NOTHING = "(?!)"
# Patterns, in the order tried.
SAVED = (TAB, SEMICOLON, COMMA)
TYPED = (TAB, " = ", _DASH, ": ", SEMICOLON, COMMA)

_IN_QUOTES = r' ?"((?:[^"]|"")*+)" ?'
_QUOTED_CELL = re.compile(rf"(?<![^\t;,\n]){_IN_QUOTES}(?![^\t;,\n])")
_BLANK = " \t;,"


def filled_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip(_BLANK)]


def find_separator(text: str, candidates: tuple[str, ...]) -> str:
    """The first that splits most rows. One that only pads them, as in "cat,,", is the last resort."""
    lines = filled_lines(_QUOTED_CELL.sub("quoted", text))
    padding = NOTHING
    for candidate in candidates:
        rows = list(map(re.compile(candidate).split, lines))
        if most(len(cells) > 1 for cells in rows):
            if any(sum(bool(cell.strip()) for cell in cells) > 1 for cells in rows):
                return candidate
            padding = candidate
    return padding


def split(text: str, separator: str, notes: Notes, *, quotes: bool = True) -> Iterator[list[str]]:
    """Quotes work as in CSV, but a cell that is not wholly quoted keeps them, and swallows no rows."""
    end = rf"(?P<end>{separator}|\n)"
    quoted = re.compile(_IN_QUOTES + end if quotes else NOTHING)
    bare = re.compile(rf"(.*?){end}")
    text += "\n"
    cells: list[str] = []
    position = 0
    while found := quoted.match(text, position) or bare.match(text, position):
        cell = found[1]
        if found.re is quoted:
            cell = cell.replace('""', '"')
            if "\n" in cell.strip():
                notes.add(Doubt.JOINED_LINES, clean(cell))
        elif quotes and cell.lstrip().startswith('"') and cell.count('"') % 2:
            notes.add(Doubt.OPEN_QUOTE, clean(cell))
        cells.append(cell)
        position = found.end()
        if found["end"] == "\n":
            only_separators = len(cells) == 1 and found.re is bare and not cell.strip(_BLANK)
            yield [] if only_separators else cells
            cells = []
