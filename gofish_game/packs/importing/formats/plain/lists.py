"""A list in plain text. A typed one (a .txt, or pasted) has more ways to set cells apart than a .csv."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from gofish_game.packs.limits import MOST_CELLS, MOST_ROWS, MOST_SETS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean, plain_lines

from ...bullets import plain_bullets
from ...choices import SEPARATORS
from ...grid import BLANK_ROW, Grid, Row, filled_rows, most
from ...job import Job
from . import runs
from .anki import Export, export_in
from .decoding import decode
from .markdown import without_markdown
from .markup import has_markup
from .splitting import PATTERNS, QUOTED, filled_lines, find_separator, split

_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[ \t;,]*(?=\n)', re.IGNORECASE)
# Signs inside markup are no separators.
_MARKUP = re.compile(r"&#?\w+;|<[a-zA-Z/][^<>\t\n]*>|\[sound:[^\[\]]*\]|\{\{c[\d, ]+::|::")
_NAMES = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar", ":": "colon", " ": "spaces"}
_LINED_UP = re.compile(r"(?<=\S) {2,}(?=\S)")


def grids(data: bytes | str, job: Job, *, typed: bool) -> list[Grid]:
    notes = Notes()
    text, encoding = (data, None) if isinstance(data, str) else decode(data, job, notes)
    text = text.replace("\u3000", "  ")  # a wide space sets words apart, as two do
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS:
        text = "".join(_without_blank_stretches(text.splitlines(keepends=True), job))
    job.progress(0.1)
    text = plain_lines(text, notes)
    lined_up = [line for line in text.split("\n") if _LINED_UP.search(line)]
    if job.choices.separator == "spaces" and 2 * len(lined_up) > len(filled_lines(text)):
        text, job = _LINED_UP.sub("\t", text), replace(job, choices=replace(job.choices, separator="tab"))
        return [replace(grids(text, job, typed=typed)[0], encoding=encoding, separator="spaces")]
    grid = _grid(without_markdown(re.sub(" {2,}", " ", text), notes), job, notes, typed=typed)
    if grid.separator == "none" and not job.choices.separator and 2 * len(lined_up) > len(grid.rows):
        notes.add(Doubt.UNSPLIT, *map(clean, lined_up))
    return [replace(grid, encoding=encoding)]


def _without_blank_stretches(lines: list[str], job: Job) -> Iterator[str]:
    """A spreadsheet can save a million rows of bare separators. One of each stretch is kept."""
    rows = 0
    for is_blank, stretch in groupby(lines, lambda line: not line.strip(" \t,;\r\n")):
        kept = list(stretch)[: 1 if is_blank else None]
        if (rows := rows + len(kept) * (not is_blank)) > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_ROWS, job.file)
        yield from kept


def _grid(text: str, job: Job, notes: Notes, *, typed: bool) -> Grid:
    export, text = export_in(text, notes)
    stated = export.separator if export else ""
    if line := _SEP_LINE.match(text):  # Excel's "sep=;"
        stated, text = line[1], text[line.end() :]
    typed = typed and not (stated or export)
    if not export and has_markup(text):
        notes.add(Doubt.MARKUP_REMOVED, *map(clean, filter(has_markup, text.split("\n"))))
        export = Export()
    job.progress(0.2)

    chosen = job.choices.separator if job.choices.separator in SEPARATORS else None
    text = plain_bullets(text) if typed else text
    if chosen == "words":
        text, name, pattern = runs.every_word(text), chosen, PATTERNS["none"]
    elif chosen:
        name, pattern = chosen, PATTERNS[chosen]
    else:
        text, name, pattern = _guessed(text, stated, job, notes, typed=typed, marked_up=bool(export))
    if export and name == "semicolon":
        text = re.sub(r"&(#?\w+);", "&\\1\0", text)  # the end of "&nbsp;" is hidden until the row is split
    if export and export.columns:
        text = export.columns + text
    quotes = name in QUOTED or not typed
    lines = list(_counted(split(text, name, pattern, notes, quotes=quotes), text.count("\n") + 1, job))
    rows = filled_rows((_row(cells, export, commas=name == "comma") for cells in lines), job.file)
    if name != "tab" and not (export or stated or chosen):
        _note_doubtful_splits(lines, notes, typed_commas=typed and name == "comma")
    if stated or most(row.prose for row in rows):  # then it is only how this list is typed
        rows = [replace(row, prose=False) for row in rows]
    if len({row.group for row in rows}) == 1:
        rows = [replace(row, group="") for row in rows]
    export = export or Export()
    return Grid(rows, notes, separator=name, has_header=bool(export.columns), language=export.language)


def _guessed(
    text: str, stated: str, job: Job, notes: Notes, *, typed: bool, marked_up: bool
) -> tuple[str, str, str]:
    """The text with a row on each line, and its separator's name and pattern."""
    listed = text
    if typed and not marked_up:
        text = runs.label_apart(runs.split_sums(text, notes))
        listed = runs.split_weeks(text)
        if listed == text:
            listed = runs.split_at_commas(plain_bullets(runs.one_row_a_line(text, notes)), notes)
        if listed != text and listed.count("\n") > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_SETS, job.file)
        listed = plain_bullets(listed) if listed != text else text
    name, pattern = find_separator(_MARKUP.sub("x", listed) if marked_up else listed, typed=typed)
    if stated and (stated in text or name == "none"):
        return text, _NAMES.get(stated, "none"), re.escape(stated)
    if stated:  # an export that a spreadsheet has saved again still states its old separator
        notes.add(Doubt.SETTING, "#separator")
    if name == "none" and listed == text and not marked_up:
        listed = runs.split_at_spaces(text, notes)
    return listed, "words" if name == "none" and listed != text else name, pattern


def _counted(lines: Iterator[list[str]], total: int, job: Job) -> Iterator[list[str]]:
    cells = 0
    for done, line in enumerate(lines):
        if line:
            job.progress(0.3 + 0.7 * done / total)
            if (filled := len(line) - line.count("")) > MOST_SETS:
                raise BadDeck(Fault.TOO_MANY_SETS, job.file)
            if (cells := cells + filled) > MOST_CELLS:
                raise BadDeck(Fault.TOO_MUCH_TEXT, job.file)
        yield line


def _row(cells: list[str], export: Export | None, *, commas: bool) -> Row:
    if not cells:
        return BLANK_ROW
    if export:
        return export.row([cell.replace("\0", ";") for cell in cells])
    # The title "Animals, week 3" is spaced unlike the row "cat,gato".
    return Row.of(cells, prose=commas and len(cells) > 1 and cells[1][:1] == " " and bool(cells[1].strip()))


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
