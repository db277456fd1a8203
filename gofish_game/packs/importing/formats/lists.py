"""A list in plain text. A typed one (a .txt, or pasted) has more ways to set cells apart than a .csv."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gofish_game.packs.limits import FEWEST_SETS, MOST_ROWS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean, plain_lines

from ..bullets import plain_bullets
from ..grid import Grid, Row, filled_rows, most
from ..job import Job
from . import anki
from .decoding import decode
from .markdown import without_markdown
from .splitting import COMMA, NOTHING, SAVED, SEMICOLON, TAB, TYPED, filled_lines, find_separator, split

_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[ \t;,]*\n', re.IGNORECASE)
_ANY_COMMA = re.compile("[,，、،]")
_LAST_OF_A_SENTENCE = re.compile(r"\S (?:and|or|&) \S|^ ?(?:and|or|&) \S|\w\.$")


def grids(data: bytes | str, job: Job, *, typed: bool) -> list[Grid]:
    notes, file = Notes(), job.file
    text = data if isinstance(data, str) else decode(data, file, notes)
    text = plain_lines(text.replace("\u3000", "  "), notes)  # a wide space sets words apart, as two do
    spaced_out = [line for line in text.split("\n") if "  " in line.strip()]
    text = re.sub(" {2,}", " ", text)
    if len(filled_lines(text)) > MOST_ROWS:
        raise BadDeck(Fault.TOO_MANY_ROWS, file)

    text = without_markdown(text, notes)
    if cells := anki.cells(text, notes) or _cells_as_stated(text, notes):
        return [Grid(filled_rows(map(Row.of, cells), file), notes)]
    if typed:
        text = _one_word_a_line(plain_bullets(_one_row_a_line(text, notes)), notes)
    separator = find_separator(text, TYPED if typed else SAVED)
    lines = list(split(text, separator, notes, quotes=not typed or separator in SAVED))
    rows = filled_rows((Row.of(line, prose=separator == COMMA and _is_spaced(line)) for line in lines), file)
    if separator == NOTHING and 2 * len(spaced_out) > len(rows):
        notes.add(Doubt.UNSPLIT, *map(clean, spaced_out))
    if separator != TAB:
        _note_doubtful_splits(lines, notes, typed_commas=typed and separator == COMMA)
    if most(row.prose for row in rows):  # then it is only how this list is typed
        rows = [replace(row, prose=False) for row in rows]
    return [Grid(rows, notes)]


def _cells_as_stated(text: str, notes: Notes) -> Iterator[list[str]] | None:
    """Excel's "sep=;" in the first line leaves nothing to guess."""
    stated = _SEP_LINE.match(text)
    return split(text[stated.end() :], re.escape(stated[1]), notes) if stated else None


def _is_spaced(cells: list[str]) -> bool:
    """Tells the title "Animals, week 3" from rows like "cat,gato"."""
    return len(cells) > 1 and cells[1].startswith(" ") and bool(cells[1].strip())


def _one_row_a_line(text: str, notes: Notes) -> str:
    """Quizlet can export a whole list as one line, with semicolons between its rows."""
    lines = filled_lines(text)
    if len(lines) != 1 or len(rows := filled_lines(lines[0].replace(SEMICOLON, "\n"))) < FEWEST_SETS:
        return text
    notes.add(Doubt.RUN_OF_WORDS, clean(lines[0]))
    return "\n".join(rows)


def _one_word_a_line(text: str, notes: Notes) -> str:
    """Up to three lines with commas are a run of words, perhaps under a title. Other text is left alone."""
    lines = filled_lines(text)
    if len(lines) > 1 and _is_title_of_run(lines[0], text):
        title, run = lines[:1], lines[1:]
    else:
        title, run = [], lines
    if not 0 < len(run) <= 3 or not _ANY_COMMA.search(run[0]) or any(TAB in line.strip() for line in run):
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
