"""A list's text into rows: finding its separator, and honouring quotes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gofish_game.packs.limits import FEWEST_SETS, MOST_ROWS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean, plain_lines

from ..bullets import plain_bullets
from ..grid import Row, filled_rows, most
from . import anki
from .markdown import without_markdown

_TAB, _SEMICOLON, _COMMA = "\t", ";", ","
_DASHES = " [-‐‑‒–—―−]+ "
_DIGITS = r"\d¼-¾⅐-⅞"
_NUMBER_END, _NUMBER_START = f"[{_DIGITS}%)²³¢€]", f"[-−($£€.]{{0,2}}[{_DIGITS}]"
# Between two numbers a dash is a minus, and at the start of a line it is a bullet.
_DASH = rf"(?<=\S)(?:(?<!{_NUMBER_END}){_DASHES}|{_DASHES}(?!{_NUMBER_START}))"
_NOTHING = "(?!)"
# Patterns, in the order tried.
_SAVED = (_TAB, _SEMICOLON, _COMMA)
_TYPED = (_TAB, " = ", _DASH, ": ", _SEMICOLON, _COMMA)

_IN_QUOTES = r' ?"((?:[^"]|"")*+)" ?'
_QUOTED_CELL = re.compile(rf"(?<![^\t;,\n]){_IN_QUOTES}(?![^\t;,\n])")
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[ \t;,]*\n', re.IGNORECASE)
_ANY_COMMA = re.compile("[,，、،]")
_LAST_OF_A_SENTENCE = re.compile(r"\S (?:and|or|&) \S|^ ?(?:and|or|&) \S|\w\.$")
_BLANK = " \t;,"


def split(text: str, file: str, notes: Notes, *, typed: bool) -> list[Row]:
    """A list that is `typed` (a .txt, or pasted) has more ways to set cells apart than a .csv."""
    text = plain_lines(text.replace("\u3000", "  "), notes)  # a wide space sets words apart, as two do
    spaced_out = [line for line in text.split("\n") if "  " in line.strip()]
    text = re.sub(" {2,}", " ", text)
    if len(_lines(text)) > MOST_ROWS:
        raise BadDeck(Fault.TOO_MANY_ROWS, file)

    export, text = anki.take_header(without_markdown(text, notes), notes)
    if export:
        separator = _stated_or_found(export.separator, text, notes)
        return filled_rows(map(export.fields, _grid(text, separator, notes, quotes=True)), file)
    if stated := _SEP_LINE.match(text):
        return filled_rows(_grid(text[stated.end() :], re.escape(stated[1]), notes, quotes=True), file)

    if typed:
        text = _one_word_a_line(plain_bullets(_one_row_a_line(text, notes)), notes)
    separator = _separator(text, _TYPED if typed else _SAVED)
    grid = list(_grid(text, separator, notes, quotes=not typed or separator in _SAVED))
    rows = filled_rows(grid, file)
    if separator == _NOTHING and 2 * len(spaced_out) > len(rows):
        notes.add(Doubt.UNSPLIT, *map(clean, spaced_out))
    if separator != _TAB:
        _note_doubtful_splits(grid, notes, typed_commas=typed and separator == _COMMA)
    return _mark_prose(rows, grid) if separator == _COMMA else rows


def _stated_or_found(stated: str | None, text: str, notes: Notes) -> str:
    """An export that a spreadsheet has saved again still states its old separator."""
    found = _separator(re.sub(r"&#?\w+;", "", text), _SAVED)  # the end of "&nbsp;" is no separator
    if stated is None:
        return found
    if stated in text or found == _NOTHING:
        return re.escape(stated)
    notes.add(Doubt.SETTING, "#separator")
    return found


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip(_BLANK)]


def _one_row_a_line(text: str, notes: Notes) -> str:
    """Quizlet can export a whole list as one line, with semicolons between its rows."""
    lines = _lines(text)
    if len(lines) != 1 or len(rows := _lines(lines[0].replace(_SEMICOLON, "\n"))) < FEWEST_SETS:
        return text
    notes.add(Doubt.RUN_OF_WORDS, clean(lines[0]))
    return "\n".join(rows)


def _one_word_a_line(text: str, notes: Notes) -> str:
    """Up to three lines with commas are a run of words, perhaps under a title. Other text is left alone."""
    lines = _lines(text)
    if len(lines) > 1 and _is_title_of_run(lines[0], text):
        title, run = lines[:1], lines[1:]
    else:
        title, run = [], lines
    if not 0 < len(run) <= 3 or not _ANY_COMMA.search(run[0]) or any(_TAB in line.strip() for line in run):
        return text
    if title and _ANY_COMMA.search(title[0]) and len(run) == 3:
        return text  # four rows, with a blank line among them
    notes.add(Doubt.TITLE, *map(clean, title))
    # A line that stops without a comma may be a row or a title, rather than part of the run.
    notes.add(Doubt.RUN_OF_WORDS, *(clean(line) for line in run[:-1] if not line.rstrip().endswith(",")))
    words = [word for line in run for word in _ANY_COMMA.split(line) if word.strip()]
    notes.add(Doubt.UNSPLIT, *(clean(word) for word in words[-1:] if _LAST_OF_A_SENTENCE.search(word)))
    return "\n".join(words)


def _is_title_of_run(line: str, text: str) -> bool:
    set_off = re.match(r"[ \t]*\n", text.partition(line + "\n")[2])
    return not _ANY_COMMA.search(line) or bool(set_off and not line.rstrip().endswith(","))


def _separator(text: str, candidates: tuple[str, ...]) -> str:
    """The first that splits most rows. One that only pads them, as in "cat,,", is the last resort."""
    lines = _lines(_QUOTED_CELL.sub("quoted", text))
    padding = _NOTHING
    for candidate in candidates:
        rows = list(map(re.compile(candidate).split, lines))
        if most(len(cells) > 1 for cells in rows):
            if any(sum(bool(cell.strip()) for cell in cells) > 1 for cells in rows):
                return candidate
            padding = candidate
    return padding


def _grid(text: str, separator: str, notes: Notes, *, quotes: bool) -> Iterator[list[str]]:
    """Quotes work as in CSV, but a cell that is not wholly quoted keeps them, and swallows no rows."""
    end = rf"(?P<end>{separator}|\n)"
    quoted = re.compile(_IN_QUOTES + end if quotes else _NOTHING)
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


def _note_doubtful_splits(grid: list[list[str]], notes: Notes, *, typed_commas: bool) -> None:
    """Only a spreadsheet quotes a separator that is part of the text, and it pads its rows to one width."""
    rows = [cells for cells in grid if len(cells) > 1]
    doubtful = []
    if any(len(cells) == 2 for cells in rows):  # "cat,a small, furry pet" among pairs
        doubtful = [cells for cells in rows if any(cells[2:]) and " " in "".join(map(str.strip, cells[1:]))]
    if typed_commas and all(cell.isdecimal() for cells in rows for cell in cells):  # "1,000" or "0,5"
        doubtful = rows
    notes.add(Doubt.SPLIT, *(" | ".join(map(clean, cells)) for cells in doubtful))
    runs_on = [len(cells) > 2 and not cells[-1].strip() for cells in rows]
    if typed_commas and runs_on[1:] and all(runs_on[:-1]) and not runs_on[-1]:  # a long run, wrapped
        notes.add(Doubt.MAYBE_RUN, clean(",".join(rows[0])))


def _mark_prose(rows: list[Row], grid: list[list[str]]) -> list[Row]:
    """Tells the title "Animals, week 3" from rows like "cat,gato"."""
    filled = [cells for cells in grid if any(map(clean, cells))]
    spaced = [len(cells) > 1 and cells[1].startswith(" ") and bool(cells[1].strip()) for cells in filled]
    if most(spaced):
        return rows
    return [replace(row, prose=prose) for row, prose in zip(rows, spaced, strict=True)]
