"""Text into cells: finding its separator, and honouring quotes."""

import re
from collections.abc import Iterator

from gofish_game.packs.limits import LONGEST_TEXT
from gofish_game.packs.remarks import Doubt, Notes
from gofish_game.packs.text import clean

from ...grid import most
from ...headings import names_week

_DASH = "[-‐‑‒–—―−]"
_DASHES = f"{_DASH}++"
_DIGITS = r"\d¼-¾⅐-⅞"
_NUMBER_END, _NUMBER_START = f"[{_DIGITS}%)²³¢€⁰-⁹]", f"[-−($£€.]{{0,2}}[{_DIGITS}]"


def _dash(spaced: str) -> str:
    """Between two numbers a dash is a minus, and at the start of a line it is a bullet."""
    return rf"(?<=\S)(?:(?<!{_NUMBER_END})(?:{spaced})|(?:{spaced})(?!{_NUMBER_START}))"


_SPACED_DASH = _dash(f" {_DASHES} ")
# With a space on one side only, or a long one with none. A bare hyphen is part of its word.
_ANY_DASH = _dash(
    rf" {_DASHES} |(?<!{_DASH}){_DASHES} (?=\S)| {_DASHES}(?=[^\W\d])|(?<!{_DASH})(?:[–—]+|--+)(?=\w)"
)
_ANY_EQUALS = r"(?<=[^\s<>!=])(?: ?[=＝] ?)(?=[^\s=>])"
_ANY_COLON = r":: ?|: |：|(?<=[^\d\s]):(?=[^\s/\\:])"
# A pattern for each separator, as it is matched once chosen.
PATTERNS = {
    "tab": "\t",
    "semicolon": "[;；]",
    "comma": ",",
    "bar": r"[|｜]",
    "equals": _ANY_EQUALS,
    "dash": _ANY_DASH,
    "colon": _ANY_COLON,
    "arrow": r"(?<=\S) ?(?:[→⇒⟶⟹➔➜➝➞↔⇔\uf0e0\uf0e8]|➡\ufe0f?|<?(?<![-=])[-–—=]{1,2}>) ?(?=\S)",
    "spaces": r"(?<=\S)[ \t]+",
    "none": "(?!)",
}
QUOTED = ("tab", "semicolon", "comma", "bar")  # with these, quotes work as in CSV
# In the order tried. Tight signs come after the others, since they may be part of the text.
_SAVED = [(name, PATTERNS[name]) for name in QUOTED]
_SPACED = [("equals", " = "), ("dash", _SPACED_DASH), ("colon", "::? "), ("arrow", PATTERNS["arrow"])]
_TIGHT = [(name, PATTERNS[name]) for name in ("equals", "dash", "colon")]
_TYPED = [_SAVED[0], *_SPACED, *_SAVED[1:], *_TIGHT, ("comma", "[，、،]")]

_IN_QUOTES = r' ?"((?:[^"]|"")*+)" ?'
_QUOTED_CELL = re.compile(rf"(?<![^\t;,|\n]){_IN_QUOTES}(?![^\t;,|\n])")
_SUM_WITH_A_SPACED_SIGN = re.compile(
    rf" ?(?:\d+|[a-z]) ?(?::|{_DASH}) \d+ ?= ?[^=]+"
)  # "12 : 3=4", "x - 1=4"
_SAMPLE_LINES = 300
_BLANK = " \t;,"


def filled_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip(_BLANK)]


def find_separator(text: str, *, typed: bool) -> tuple[str, str]:
    """The name and pattern of the first that splits most rows. Mere padding, "cat,,", is the last resort."""
    lines = filled_lines(_QUOTED_CELL.sub("quoted", text))
    lines = [line[:LONGEST_TEXT] for line in lines[:_SAMPLE_LINES]]
    listed = [line for line in lines if not names_week(line.strip())]
    lines = listed if 2 * len(listed) >= len(lines) else lines
    padding = "none", PATTERNS["none"]
    for name, pattern in _TYPED if typed else _SAVED:
        rows = list(map(re.compile(pattern).split, lines))
        if not most(len(cells) > 1 for cells in rows):
            continue
        if not any(sum(bool(cell.strip()) for cell in cells) > 1 for cells in rows):
            padding = padding if name == "bar" else (name, pattern)
        elif name != "bar" or most(cells[0].strip() for cells in rows):  # "|x|" is a sum
            return _sturdiest(name, pattern, lines)
    return padding


def _sturdiest(name: str, pattern: str, lines: list[str]) -> tuple[str, str]:
    """Commas after a tight sign that is in every row are part of the text: "big|groß, dick"."""
    if name == "comma" and all("=" in line and not re.search(r"\D,|,\D", line) for line in lines):
        return "equals", _ANY_EQUALS  # "0,5+1=1,5"
    if name in ("dash", "colon") and all(map(_SUM_WITH_A_SPACED_SIGN.fullmatch, lines)):
        return "equals", _ANY_EQUALS
    if name in ("comma", "semicolon"):
        unsplit = [line for line in lines if not re.search(pattern, line)]
        if unsplit or all(re.search(f"{pattern} ", line) for line in lines):
            for other, tight in (("bar", PATTERNS["bar"]), *_TIGHT[:2]):
                if all(re.search(tight, re.split(pattern, line, maxsplit=1)[0]) for line in lines):
                    return other, tight
    return name, pattern


def split(text: str, name: str, pattern: str, notes: Notes, *, quotes: bool) -> Iterator[list[str]]:
    """Quotes work as in CSV, but a cell that is not wholly quoted keeps them, and swallows no rows."""
    if not quotes or '"' not in text:
        separator, loosely = re.compile(pattern), re.compile(PATTERNS.get(name, pattern))
        for line in text.split("\n"):
            cells = separator.split(line) if line.strip(_BLANK) else []
            yield loosely.split(line) if len(cells) == 1 else cells  # a space may have been left out
        return
    end = rf"(?P<end>{pattern}|\n)"
    quoted, bare = re.compile(_IN_QUOTES + end), re.compile(rf"(.*?){end}")
    text += "\n"
    cells, position = [], 0
    while found := quoted.match(text, position) or bare.match(text, position):
        cell = found[1]
        if found.re is quoted:
            cell = cell.replace('""', '"')
            if "\n" in cell.strip():
                notes.add(Doubt.JOINED_LINES, clean(cell))
        elif cell.lstrip().startswith('"') and cell.count('"') % 2:
            notes.add(Doubt.OPEN_QUOTE, clean(cell))
        cells.append(cell)
        position = found.end()
        if found["end"] == "\n":
            only_separators = len(cells) == 1 and found.re is bare and not cell.strip(_BLANK)
            yield [] if only_separators else cells
            cells = []
