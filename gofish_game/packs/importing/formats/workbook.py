"""An Excel workbook's visible sheets, as grids of the text that their cells show."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from typing import Any

import openpyxl

from gofish_game.packs.limits import UNPACKED_BYTES
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean

from ..grid import Grid, Row, filled_rows

_DRESSED_NUMBER = re.compile(r"[$€£¥₹\"]|^00")
_FIXED_POINT = re.compile(r"(#,##)?0(?:\.(0+))?%?(?:_.)?(?:;.*)?")
_FRACTION = re.compile(r"(?P<whole>#\W+)?[?#]+/(?:(?P<parts>[1-9]\d*)|\?+)")
_HIDDEN = re.compile(rb'<(?:row|col) [^<>]*hidden="(?:1|true)"')


def grids(data: bytes, file: str) -> Iterator[Grid]:
    with _guarded(file), zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile unpacks no more than a member's stated size, so the sum can be trusted.
        if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
            raise BadDeck(Fault.UNPACKS_TOO_BIG, file)
        names = archive.namelist()
        hides = any(_HIDDEN.search(archive.read(name)) for name in names if name.startswith("xl/worksheets/"))
        every_sheet = _load(data, values=True).worksheets
        sheets = [sheet for sheet in every_sheet if sheet.sheet_state == "visible" and any(_cells(sheet))]
    for sheet in sheets:
        notes = Notes()
        if any(name.startswith("xl/media/") for name in names):
            notes.add(Doubt.EMBEDDED_PICTURES, file)
        if hides:
            notes.add(Doubt.HIDDEN_CELLS, file)
        with _guarded(file):
            rows = filled_rows(_rows(sheet, cache(partial(_formulas, data, sheet.title)), notes), file)
        yield Grid(rows, notes, clean(sheet.title))


def _rows(sheet: Any, formulas: Callable[[], set[str]], notes: Notes) -> Iterator[Row]:
    for cells in _cells(sheet):
        texts: list[str] = []
        name_is_lost = False
        for cell in cells:
            # Either a styled blank or a formula never worked out: only a second reading tells.
            blank = cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate")
            if lost := cell.data_type == "e" or (blank and cell.coordinate in formulas()):
                notes.add(Doubt.NO_VALUE, cell.coordinate)
                name_is_lost |= not any(texts)
            texts.append("" if lost else _shown(cell, notes))
        if name_is_lost and any(texts):  # its faces must not join the set above
            notes.add(Doubt.NO_NAME, clean(", ".join(filter(None, texts))))
        else:
            row = Row.of(texts)
            yield replace(row, bold=all(_is_bold(cells[column]) for column in row.cells))


def _formulas(data: bytes, sheet: str) -> set[str]:
    with closing(_load(data, values=False)) as book:
        return {cell.coordinate for row in _cells(book[sheet]) for cell in row if cell.data_type == "f"}


def _load(data: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


@contextmanager
def _guarded(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except BadDeck:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each raise many kinds
        raise BadDeck(Fault.BAD_WORKBOOK, file) from error


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would hide rows
    for filled, rows in groupby(sheet.iter_rows(), key=bool):
        yield from rows if filled else [()]  # a stray format can lie a million empty rows down


def _is_bold(cell: Any) -> bool:
    try:
        return bool(cell.font.b)
    except IndexError:  # some programs write no fonts
        return False


def _shown(cell: Any, notes: Notes) -> str:
    match cell.value:
        case None:
            return ""
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            return _number(number, cell, notes)
        case datetime.date() | datetime.time() | datetime.timedelta():
            # Excel makes a date of "1/2" or "3-4" as it is typed, and the text is gone.
            notes.add(Doubt.DATE, cell.coordinate)
            return _moment(cell.value, cell.number_format)
        case text:
            return re.sub("_x000[9AD]_", " ", str(text))  # Excel's escapes for tabs and line ends


def _moment(value: datetime.date | datetime.time | datetime.timedelta, style: str) -> str:
    if not isinstance(value, datetime.time) or value.second:
        return str(value).removesuffix(" 00:00:00")
    if "AM/PM" in style:
        return f"{value.hour % 12 or 12}:{value.minute:02} {'AM' if value.hour < 12 else 'PM'}"
    return f"{value.hour}:{value.minute:02}"


def _number(number: float, cell: Any, notes: Notes) -> str:
    style = cell.number_format or ""
    if fraction := _FRACTION.search(style):
        return _fraction(number, int(fraction["parts"] or 0), mixed=bool(fraction["whole"]))
    if _DRESSED_NUMBER.search(style):
        notes.add(Doubt.NUMBER_FORMAT, cell.coordinate)
    sign = "%" if style.endswith("%") else ""
    # The digits that Excel keeps: 7, not 7.0, and 0.3, not 0.30000000000000004.
    digits = f"{number * 100 if sign else number:.15g}"
    if fixed := _FIXED_POINT.fullmatch(style):
        places = 0 if digits.lstrip("-").isdecimal() else len(fixed[2] or "")
        with localcontext(rounding=ROUND_HALF_UP):
            digits = format(Decimal(digits), f"{',' if fixed[1] else ''}.{places}f")
    return digits + sign


def _fraction(number: float, parts: int, *, mixed: bool) -> str:
    """In so many `parts`, such as eighths, or else in its lowest terms."""
    parts = parts or Fraction(number).limit_denominator(999).denominator
    count = round(abs(number) * parts)
    whole, rest = divmod(count, parts) if mixed or parts == 1 else (0, count)
    shown = f"{whole or ''} {f'{rest}/{parts}' if rest else ''}".strip() or "0"
    return f"-{shown}" if number < 0 else shown
