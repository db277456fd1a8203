"""An Excel workbook's visible sheets, as grids of the text that their cells show.

openpyxl pads every row out to its last formatted cell, and calamine gives neither formats nor raised text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...grid import Grid
from ...job import Job
from ..raised import Shift, shifted
from .number_formats import BUILT_IN, shown_number, shown_text
from .package import Package
from .sheet import Sheet, Tally
from .xlsx_pictures import floating_pictures, pictures_in_cells

# Rows and cells with nothing but a format, of which there can be millions.
_CELL = rb"<(?:x:)?c%s[^<>]*+(?:(?<=/)>|></(?:x:)?c>)"
_ROW = rb"<(?:x:)?row%s[^<>]*+(?:(?<=/)>|>(?:\s*+%s)*+\s*+</(?:x:)?row>)"
_PLACED, _ANY = rb'(?: [^<>]*?)?? r="', rb"\b"
_BLANKS = (
    re.compile(_ROW % (_PLACED, _CELL % _ANY)),
    re.compile(_CELL % _PLACED),
    re.compile(rb"(?:%s\s*+){50}" % (_ROW % (_ANY, _CELL % _ANY))),  # a few unnumbered ones may be a gap
)
_ESCAPE = re.compile(r"_x([\dA-Fa-f]{4})_")
_ADDRESS = re.compile(r"([A-Z]{1,3})\d+")
_SHIFTS = {"superscript": Shift.UP, "subscript": Shift.DOWN}
_TRUE = ("1", "true")


class _Style(NamedTuple):
    code: str = "General"
    bold: bool = False


class _Book(NamedTuple):
    strings: list[str]
    styles: dict[str, _Style]
    pictures: dict[str, str]  # those in cells, by the number that a cell gives
    from_1904: bool


def grids(data: bytes, job: Job) -> list[Grid]:
    package, tally = Package(data, job), Tally(job.file)
    main = package.main_part("xl/workbook.xml")
    workbook, links = package.xml(main), package.links(main)
    if workbook.tag != "workbook":
        raise ValueError("not a workbook")
    parts = dict(links.values())
    book = _Book(
        list(map(_text, package.xml(parts.get("sharedStrings", "")))),
        dict(_styles(package.xml(parts.get("styles", "")))),
        pictures_in_cells(package, parts),
        any(each.get("date1904") in _TRUE for each in workbook.iter("workbookPr")),
    )
    found = []
    for entry in workbook.iterfind("sheets/sheet"):
        kind, part = links[entry.attrib["id"]]
        if kind == "worksheet" and entry.get("state", "visible") == "visible":
            sheet, tree = Sheet(entry.get("name", ""), tally), package.xml(part, without=_BLANKS)
            if not tree.tag:
                raise ValueError("a sheet is missing")
            for row, column, cell in _cells(tree):
                if picture := book.pictures.get(cell.get("vm", "")):
                    sheet.put_picture(row, column, package.picture(picture), picture)
                else:
                    _put(sheet, row, column, cell, book)
            for row, column, picture in floating_pictures(package, part, tree):
                sheet.put_picture(row, column, package.picture(picture), picture)
            if any(each.get("hidden") in _TRUE for tag in ("row", "col") for each in tree.iter(tag)):
                sheet.note_hidden()
            found.append(sheet.grid())
    return found


def _cells(tree: Element) -> Iterator[tuple[int, int, Element]]:
    """A row or a cell that does not say where it is follows the one before."""
    row = -1
    for cells in tree.iter("row"):
        row, column = int(cells.get("r", row + 2)) - 1, -1
        for cell in cells:
            address = _ADDRESS.fullmatch(cell.get("r", ""))
            column = _column(address[1]) if address else column + 1
            if len(cell):
                yield row, column, cell


def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1])) - 1


def _put(sheet: Sheet, row: int, column: int, cell: Element, book: _Book) -> None:
    kind, value = cell.get("t", "n"), cell.findtext("v", "")
    style = book.styles.get(cell.get("s", "0"), _Style())
    if kind == "e" or (not value and kind != "str" and cell.find("f") is not None):
        sheet.note_lost(row, column)
        return
    if kind == "inlineStr":
        text = shown_text("".join(map(_text, cell.iterfind("is"))), style.code)
    elif not value:
        return
    elif kind == "n":
        text, is_date = shown_number(float(value), style.code, from_1904=book.from_1904)
        if is_date:
            sheet.note_date(row, column)
    elif kind == "b":
        text = str(value in _TRUE).upper()
    elif kind == "d":
        text = value.removesuffix("Z").removesuffix("T00:00:00")
        sheet.note_date(row, column)
    else:
        text = shown_text(book.strings[int(value)] if kind == "s" else _unescaped(value), style.code)
    sheet.put(row, column, text, bold=style.bold)


def _text(string: Element) -> str:
    runs = [(string.findtext("t", ""), Shift.NONE)]
    for run in string.iterfind("r"):
        aligned = next((each.get("val", "") for each in run.iter("vertAlign")), "")
        runs.append((run.findtext("t", ""), _SHIFTS.get(aligned, Shift.NONE)))
    return shifted((_unescaped(text), shift) for text, shift in runs)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _styles(tree: Element) -> Iterator[tuple[str, _Style]]:
    codes = BUILT_IN | {
        int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in tree.iterfind("numFmts/*")
    }
    bold = {
        str(number)
        for number, font in enumerate(tree.iterfind("fonts/*"))
        if any(each.get("val", "1") in _TRUE for each in font.iter("b"))
    }
    for number, style in enumerate(tree.iterfind("cellXfs/*")):
        yield str(number), _Style(codes.get(int(style.get("numFmtId", 0)), ""), style.get("fontId") in bold)
