"""Which cell each of an Excel workbook's pictures belongs to."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from .package import Package
from .sheet import hangs_below

_UNITS_TO_A_POINT = 12_700
_USUAL_ROW_POINTS = 15


def floating_pictures(package: Package, part: str, sheet: Element) -> Iterator[tuple[int, int, str]]:
    """The row, column and part of each that lies over the cells."""
    if sheet.find("drawing") is None:
        return
    usual = next((each.get("defaultRowHeight") for each in sheet.iter("sheetFormatPr")), None)
    heights = {row.get("r"): row.get("ht") for row in sheet.iter("row")}
    for kind, drawing in package.links(part).values():
        if kind != "drawing":
            continue
        links = package.links(drawing)
        for anchor in package.xml(drawing):
            row, column = (int(anchor.findtext(f"from/{axis}", "-1")) for axis in ("row", "col"))
            height = float(heights.get(str(row + 1)) or usual or _USUAL_ROW_POINTS) * _UNITS_TO_A_POINT
            row += _is_in_next_row(anchor, row, height)
            for blip in anchor.iter("blip"):
                if link := links.get(blip.get("embed") or blip.get("link", "")):
                    yield row, column, link[1]


def _is_in_next_row(anchor: Element, row: int, height: float) -> bool:
    top = float(anchor.findtext("from/rowOff", "0"))
    tall = next((float(each.attrib["cy"]) for each in anchor.iter("ext") if "cy" in each.attrib), 0)
    if not tall and int(anchor.findtext("to/row", "-1")) > row:
        tall = height
    return hangs_below(top, tall, height)


def pictures_in_cells(package: Package, parts: dict[str, str]) -> dict[str, str]:
    """The part for each number that a cell can give. Excel leads there through four tables."""
    if not (pictures := parts.get("richValueRel")):
        return {}
    links = package.links(pictures)
    files = [links.get(each.get("id", ""), ("", ""))[1] for each in package.xml(pictures)]
    keys = [[key.get("n") for key in each] for each in package.xml(parts.get("rdRichValueStructure", ""))]
    values = [
        dict(zip(keys[int(each.attrib["s"])], (value.text for value in each.iter("v")), strict=False))
        for each in package.xml(parts.get("rdRichValue", ""))
    ]
    metadata = package.xml(parts.get("sheetMetadata", ""))
    blocks = [values[int(each.attrib["i"])] for each in metadata.iter("rvb")]
    return {
        str(number): files[int(file)]
        for number, each in enumerate(metadata.iterfind("valueMetadata/bk/rc"), 1)
        if (file := blocks[int(each.attrib["v"])].get("_rvRel:LocalImageIdentifier"))
    }
