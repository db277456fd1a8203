"""An Excel workbook's visible sheets, as rows of the text that their cells show."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from itertools import groupby
from typing import Any

import openpyxl

from gofish_game.packs.limits import UNPACKED_BYTES
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean

from ..grid import Row, filled_rows

_DRESSED_NUMBER = re.compile(r"[$€£¥₹\"]|^00")
_FIXED_POINT = re.compile(r"(#,##)?0(?:\.(0+))?%?(?:_.)?(?:;.*)?")
_FRACTION = re.compile(r"(?P<whole>#\W+)?[?#]+/(?:(?P<parts>[1-9]\d*)|\?+)")
_HIDDEN = re.compile(rb'<(?:row|col) [^<>]*hidden="(?:1|true)"')


class Workbook:
    def __init__(self, data: bytes, file: str) -> None:
        self._data, self._file = data, file
        with self._guarded(), zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile unpacks no more than a member's stated size, so the sum can be trusted.
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
                raise BadDeck(Fault.UNPACKS_TOO_BIG, file)
            names = archive.namelist()
            self._has_pictures = any(name.startswith("xl/media/") for name in names)
            sheets = (archive.read(name) for name in names if name.startswith("xl/worksheets/"))
            self._hides_cells = any(map(_HIDDEN.search, sheets))
            self._book = self._load(values=True)
            self.sheets: list[str] = [
                sheet.title
                for sheet in self._book.worksheets
                if sheet.sheet_state == "visible" and any(_cells(sheet))
            ]

    def rows(self, sheet: str, notes: Notes) -> list[Row]:
        if self._has_pictures:
            notes.add(Doubt.EMBEDDED_PICTURES, self._file)
        if self._hides_cells:
            notes.add(Doubt.HIDDEN_CELLS, self._file)
        bold: list[bool] = []
        with self._guarded():
            rows = filled_rows(self._grid(sheet, notes, bold), self._file)
        return [replace(row, bold=is_bold) for row, is_bold in zip(rows, bold, strict=True)]

    def _grid(self, sheet: str, notes: Notes, bold: list[bool]) -> Iterator[list[str]]:
        """Adds to `bold` for each row that has text."""
        formulas: set[str] | None = None
        for cells in _cells(self._book[sheet]):
            texts: list[str] = []
            name_is_lost = False
            for cell in cells:
                lost = cell.data_type == "e"
                if cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate"):
                    # Either a styled blank or a formula never worked out: only a second reading tells.
                    formulas = self._formulas(sheet) if formulas is None else formulas
                    lost = cell.coordinate in formulas
                if lost:
                    notes.add(Doubt.NO_VALUE, cell.coordinate)
                    name_is_lost |= not any(texts)
                texts.append("" if lost else _shown(cell, notes))
            if name_is_lost and any(texts):  # its faces must not join the set above
                notes.add(Doubt.NO_NAME, clean(", ".join(filter(None, texts))))
                continue
            if filled := [cell for cell, text in zip(cells, texts, strict=True) if text and clean(text)]:
                bold.append(all(map(_is_bold, filled)))
            yield texts

    def _formulas(self, sheet: str) -> set[str]:
        with closing(self._load(values=False)) as book:
            return {cell.coordinate for row in _cells(book[sheet]) for cell in row if cell.data_type == "f"}

    def _load(self, *, values: bool) -> Any:
        return openpyxl.load_workbook(
            io.BytesIO(self._data), read_only=True, data_only=values, keep_links=False
        )

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except BadDeck:
            raise
        except Exception as error:  # zipfile, the XML parser and openpyxl each raise many kinds
            raise BadDeck(Fault.BAD_WORKBOOK, self._file) from error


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
