"""LibreOffice's workbooks and documents. A cell there carries the very text that it shows."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from gofish_game.packs.remarks import Doubt

from ...grid import Grid
from ...job import Job
from ..raised import Shift, shifted
from .document import Block, Cell, Paragraph, check_paragraphs, grids_of
from .package import Package
from .sheet import Sheet, Tally, hangs_below

_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_UNSEEN = ("annotation", "note", "ruby-text", "tracked-changes", "frame", "table-of-content")
_POINTS = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
_CELLS = ("table-cell", "covered-table-cell")


def grids(data: bytes, job: Job) -> list[Grid]:
    package = Package(data, job)
    content, tally = package.xml("content.xml"), Tally(job.file)
    reader = _Reader(package, content)
    if (text := content.find("body/text")) is not None:
        check_paragraphs(sum(each.tag in ("p", "h") for each in text.iter()), job)
        return grids_of(list(reader.blocks(text)), job)
    if (book := content.find("body/spreadsheet")) is None:
        raise ValueError("neither a workbook nor a document")
    shown = (table for table in book.iterfind("table") if reader.style(table).get("display") != "false")
    return [reader.sheet(table, tally).grid() for table in shown]


class _Reader:
    def __init__(self, package: Package, content: Element) -> None:
        self._package = package
        self._styles = {
            style.get("name"): {name: value for part in style.iter() for name, value in part.items()}
            for style in content.iter("style")
        }

    def style(self, element: Element) -> dict[str, str]:
        return self._styles.get(element.get("style-name", ""), {})

    def sheet(self, table: Element, tally: Tally) -> Sheet:
        sheet = Sheet(table.get("name", ""), tally)
        for rows, row in _repeated(list(table.iter("table-row")), "number-rows-repeated"):
            cells = [each for each in row if each.tag in _CELLS]
            for columns, cell in _repeated(cells, "number-columns-repeated"):
                if cell.tag == "table-cell" and (len(cell) or {"value", "formula"} & cell.attrib.keys()):
                    self._put(sheet, ((down, across) for down in rows for across in columns), cell)
                    height = _length(self.style(row).get("row-height", ""))
                    for frame, name, path in self._pictures(cell):
                        below = hangs_below(
                            _length(frame.get("y", "")), _length(frame.get("height", "")), height
                        )
                        sheet.put_picture(rows[0] + below, columns[0], path, name)
                    if row.get("visibility", "visible") != "visible":
                        sheet.note_hidden()
        if any(column.get("visibility", "visible") != "visible" for column in table.iter("table-column")):
            sheet.note_hidden()
        if table.find("shapes//image") is not None:  # anchored to the page, not to a cell
            sheet.notes.add(Doubt.PICTURES_UNREAD, tally.file)
        return sheet

    def _put(self, sheet: Sheet, places: Iterator[tuple[int, int]], cell: Element) -> None:
        text = " ".join(self._paragraph(each).text for each in cell.iterfind("p")) or cell.get("value", "")
        kind = cell.get("value-type")
        is_lost = kind == "error" or ("formula" in cell.attrib and not (len(cell) or text or kind))
        for row, column in places if text or is_lost else ():
            if is_lost:
                sheet.note_lost(row, column)
                continue
            if kind in ("date", "time"):
                sheet.note_date(row, column)
            sheet.put(row, column, text, bold=self.style(cell).get("font-weight") == "bold")

    def blocks(self, parent: Element, *, listed: bool = False) -> Iterator[Block]:
        for child in parent:
            if child.tag in ("p", "h"):
                yield self._paragraph(child, listed=listed)
            elif child.tag == "table":
                rows = child.findall("table-header-rows/table-row") + child.findall("table-row")
                yield [dict(enumerate(map(self._cell, row))) for row in rows]
            elif child.tag not in _UNSEEN:
                yield from self.blocks(child, listed=listed or child.tag == "list-item")

    def _cell(self, cell: Element) -> Cell:
        return [block for block in self.blocks(cell) if isinstance(block, Paragraph)]

    def _paragraph(self, element: Element, *, listed: bool = False) -> Paragraph:
        style = self.style(element)
        name = style.get("parent-style-name") or element.get("style-name", "")
        return Paragraph(
            shifted(self._runs(element, Shift.NONE)),
            heading=element.tag == "h" or name.startswith(("Title", "Subtitle", "Heading")),
            listed=listed,
            bold=style.get("font-weight") == "bold",
            pictures=[(name, path) for _, name, path in self._pictures(element)],
        )

    def _runs(self, element: Element, shift: Shift) -> Iterator[tuple[str, Shift]]:
        if position := self.style(element).get("text-position"):  # "super 58%", "-33% 58%" or "0% 100%"
            is_down = position.startswith(("sub", "-"))
            shift = Shift.DOWN if is_down else Shift.NONE if position.startswith("0") else Shift.UP
        yield _SIGNS.get(element.tag) or element.text or "", shift
        for child in element:
            if child.tag not in _UNSEEN:
                yield from self._runs(child, shift)
            yield child.tail or "", shift

    def _pictures(self, element: Element) -> Iterator[tuple[Element, str, Path | None]]:
        """A frame may hold the same picture in several formats, of which the last is the plainest."""
        for frame in element.iter("frame"):
            for image in frame.findall("image[@href]")[-1:]:
                yield frame, image.attrib["href"], self._package.picture(image.attrib["href"])


def _length(text: str) -> float:
    found = re.fullmatch(r"(\d+\.?\d*)(pt|in|cm|mm)", text)
    return float(found[1]) * _POINTS[found[2]] if found else 0


def _repeated(elements: list[Element], attribute: str) -> Iterator[tuple[range, Element]]:
    """The rows or columns that each stands for: a million blank rows are one element."""
    start = 0
    for element in elements:
        places = range(start, start := start + max(1, int(element.get(attribute, 1))))
        yield places, element
