"""A Word document's paragraphs and tables."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...grid import Grid
from ...job import Job
from ..raised import Shift, shifted
from .document import Block, Paragraph, Table, check_paragraphs, grids_of
from .package import Package

_HEADING = re.compile(r"heading \d|(?:sub)?title", re.IGNORECASE)  # Word names these in English everywhere
_SHIFTS = {"superscript": Shift.UP, "subscript": Shift.DOWN, "sup": Shift.UP, "sub": Shift.DOWN}
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, tracked deletions, readings over kanji, and the second copy of a drawing.
_UNSEEN = ("pPr", "rPr", "sdtPr", "del", "moveFrom", "rt", "Fallback")
_OFF = ("0", "false", "off")


def grids(data: bytes, job: Job) -> list[Grid]:
    package = Package(data, job)
    main = package.main_part("word/document.xml")
    if (body := package.xml(main).find("body")) is None:
        raise ValueError("not a document")
    check_paragraphs(len(list(body.iter("p"))), job)
    return grids_of(list(_Document(package, main).blocks(body)), job)


class _Document:
    def __init__(self, package: Package, main: str) -> None:
        self._package, self._links = package, package.links(main)
        styles = package.xml(dict(self._links.values()).get("styles", "")).findall("style")
        self._headings = {each.get("styleId") for each in styles if _HEADING.fullmatch(_value(each, "name"))}
        self._lists = {each.get("styleId") for each in styles if each.find("pPr/numPr/numId") is not None}

    def blocks(self, parent: Element) -> Iterator[Block]:
        for child in parent:
            if child.tag == "p":
                yield self._paragraph(child)
            if child.tag == "tbl":
                yield self._table(child)
            elif child.tag not in _UNSEEN:  # a text box's paragraphs are inside the one that it hangs from
                yield from self.blocks(child)

    def _table(self, table: Element) -> Table:
        rows: Table = []
        for row in _within(table, "tr"):
            rows.append({})
            column = int(_value(row, "trPr/gridBefore") or 0)
            for cell in _within(row, "tc"):
                rows[-1][column] = [self._paragraph(each) for each in _within(cell, "p")]
                column += int(_value(cell, "tcPr/gridSpan") or 1)
        return rows

    def _paragraph(self, element: Element) -> Paragraph:
        style, numbering = _value(element, "pPr/pStyle"), _value(element, "pPr/numPr/numId")
        worded = [run for run in element.iter("r") if run.findtext("t", "").strip()]
        pictures = (each.get("embed", "") for each in _within(element, "blip"))
        parts = [self._links[picture][1] for picture in pictures if picture in self._links]
        return Paragraph(
            shifted(_runs(element, Shift.NONE)),
            heading=style in self._headings,
            listed=numbering != "0" and (bool(numbering) or style in self._lists),
            bold=bool(worded) and all(_is_on(run, "rPr/b") for run in worded),
            pictures=[(part, self._package.picture(part)) for part in parts],
        )


def _runs(parent: Element, shift: Shift) -> Iterator[tuple[str, Shift]]:
    for child in parent:
        if child.tag == "t":
            yield child.text or "", shift
        elif child.tag in _SIGNS:
            yield _SIGNS[child.tag], Shift.NONE
        elif child.tag == "sym":
            yield chr(int(child.attrib["char"], 16)), shift
        elif child.tag not in (*_UNSEEN, "txbxContent") and not _is_on(child, "rPr/vanish"):
            # An equation has its own elements for powers, roots and fractions.
            yield {"den": "/", "rad": "√"}.get(child.tag, ""), shift
            yield from _runs(child, _SHIFTS.get(_value(child, "rPr/vertAlign") or child.tag, shift))


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """The outermost elements of a kind, through whatever wraps them."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, tag)


def _value(parent: Element, path: str) -> str:
    found = parent.find(path)
    return "" if found is None else found.get("val", "")


def _is_on(parent: Element, path: str) -> bool:
    found = parent.find(path)
    return found is not None and found.get("val") not in _OFF
