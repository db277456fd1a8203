"""A workbook of Excel 97 to 2003, through xlrd."""

import io
from itertools import pairwise
from typing import Any

import xlrd
from xlrd.compdoc import SIGNATURE, CompDoc

from gofish_game.packs.remarks import Doubt

from ...grid import Grid
from ...job import Job
from ..raised import Shift, shifted
from . import xlsx
from .number_formats import BUILT_IN, shown_number, shown_text
from .sheet import Sheet, Tally

_SHIFTS = {1: Shift.UP, 2: Shift.DOWN}
_PICTURE_MARKS = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1")


class _Container(CompDoc):  # type: ignore[misc]
    """xlrd would follow a damaged chain of sectors round and round until memory ran out."""

    def _get_stream(
        self, mem: bytes, base: int, sat: list[int], size: int, start: int, *more: Any, **named: Any
    ) -> Any:
        sector = start
        for _ in range(len(sat) + 1):
            if sector < 0:
                return super()._get_stream(mem, base, sat, size, start, *more, **named)
            sector = sat[sector]
        raise ValueError("the sectors go round in a circle")


def grids(data: bytes, job: Job) -> list[Grid]:
    if data.startswith(b"PK"):  # a newer workbook under the old name
        return xlsx.grids(data, job)
    if data.startswith(SIGNATURE):
        container = _Container(data, logfile=io.StringIO())
        data = container.get_named_stream("Workbook") or container.get_named_stream("Book")
    if not data or data.startswith(SIGNATURE):
        raise ValueError("not a workbook")
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True)
    for number, runs in book._rich_text_runlist_map.items():
        book._sharedstrings[number] = _text(book._sharedstrings[number], runs, book)
    found, tally = [], Tally(job.file)
    for number, hidden in enumerate(book._sheet_visibility):
        job.progress(number / book.nsheets)
        if not hidden:
            sheet = Sheet(book.sheet_names()[number], tally)
            _fill(sheet, book, number, job.part(number / book.nsheets, (number + 1) / book.nsheets))
            if any(mark in data for mark in _PICTURE_MARKS):
                sheet.notes.add(Doubt.PICTURES_UNREAD, job.file)
            found.append(sheet.grid())
    return found


def _text(text: str, runs: list[tuple[int, int]], book: Any) -> str:
    """Each run is where a font starts."""
    starts = [
        (0, Shift.NONE),
        *((at, _SHIFTS.get(book.font_list[font].escapement, Shift.NONE)) for at, font in runs),
    ]
    return shifted(
        (text[at:end], shift) for (at, shift), (end, _) in pairwise([*starts, (len(text), Shift.NONE)])
    )


def _fill(sheet: Sheet, book: Any, number: int, job: Job) -> None:
    """xlrd hands over each cell as it is met, so that it never builds its own table, blanks and all."""
    usual = xlrd.formatting.std_format_strings  # xlrd fills these in where the file states none
    stated = {key: each.format_str for key, each in book.format_map.items()}
    codes = BUILT_IN | {key: code for key, code in stated.items() if code and code != usual.get(key)}

    def put(row: int, column: int, kind: int | None, value: Any, style: int) -> None:
        if kind == xlrd.XL_CELL_ERROR:
            sheet.note_lost(row, column)
        if kind in (xlrd.XL_CELL_ERROR, xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK) or value == "":
            return
        job.progress(row / max(1, row, source._dimnrows))
        look = book.xf_list[style]
        code = codes.get(look.format_key, "")
        if kind == xlrd.XL_CELL_TEXT:
            text = shown_text(value, code)
        elif kind == xlrd.XL_CELL_BOOLEAN:
            text = str(bool(value)).upper()
        else:
            text, is_date = shown_number(value, code, from_1904=bool(book.datemode))
            if is_date:
                sheet.note_date(row, column)
        sheet.put(row, column, text, bold=book.font_list[look.font_index].weight > 400)

    book._position = book._sh_abs_posn[number]
    book.getbof(xlrd.biffh.XL_WORKSHEET)
    source = xlrd.sheet.Sheet(book, book._position, sheet.name, number)
    source.formatting_info, source.put_cell = False, put
    source.read(book)
