"""A document's paragraphs and tables as grids: one for each section, as a workbook has one for each sheet."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

from gofish_game.packs.limits import FEWEST_SETS, LIST_BYTES, MOST_PARAGRAPHS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean

from ...grid import Grid, most
from ...headings import names_week
from ...job import Job
from ..plain import lists
from .sheet import Sheet, Tally


@dataclass
class Paragraph:
    text: str
    heading: bool = False
    listed: bool = False  # it has a bullet or a number
    bold: bool = False
    pictures: list[tuple[str, Path | None]] = field(default_factory=list)  # each one's name, and its file


Cell: TypeAlias = list[Paragraph]
Table: TypeAlias = list[dict[int, Cell]]  # each row's cells by column
Block: TypeAlias = Paragraph | Table


def check_paragraphs(count: int, job: Job) -> None:
    if count > MOST_PARAGRAPHS:
        raise BadDeck(Fault.TOO_INTRICATE, job.file)


def grids_of(blocks: list[Block], job: Job) -> list[Grid]:
    blocks = [each for block in blocks for each in _unboxed(block)]
    tally, notes = Tally(job.file), Notes()
    sections = _sections(blocks, notes)
    grids = [_grid(name, section, job.part(1, 1), tally) for name, section in sections]
    grids = [replace(grid, separator=grid.separator if len(grids) == 1 else None) for grid in grids]
    for grid in grids:  # on each, since any may be left out
        grid.notes.extend(notes.remarks)
    return grids


def _unboxed(block: Block) -> list[Block]:
    """A table whose cells each hold a whole list only lays out the page."""
    if isinstance(block, Paragraph):
        return [block]
    cells = [cell for row in block for cell in row.values() if _text(cell)]
    if len(block) >= FEWEST_SETS or not any(len(cell) >= FEWEST_SETS for cell in cells):
        return [block] if cells else []
    columns = sorted({column for row in block for column in row})
    return [paragraph for column in columns for row in block for paragraph in row.get(column, [])]


def _sections(blocks: list[Block], notes: Notes) -> list[tuple[str, list[Block]]]:
    """Each under its heading. A heading with nothing of its own, or over the only section, is a title."""
    headings = _headings(blocks)
    sections: list[tuple[str, list[Block]]] = [("", [])]
    for place, block in enumerate(blocks):
        if place in headings:
            sections.append((headings[place], []))
        else:
            sections[-1][1].append(block)
    kept = [(name, section) for name, section in sections if any(map(_is_filled, section))]
    names = {name for name, _ in kept}
    notes.add(Doubt.TITLE, *(name for name in headings.values() if name not in names or len(kept) == 1))
    if len(kept) > 1 and not kept[0][0]:  # a line or two before the first heading are no list
        preface = [block for block in kept[0][1] if _is_filled(block)]
        lines = [clean(block.text) for block in preface if isinstance(block, Paragraph)]
        if len(preface) == len(lines) < FEWEST_SETS:
            notes.add(Doubt.OTHER_TEXT, *lines)
            return kept[1:]
    return kept


def _headings(blocks: list[Block]) -> dict[int, str]:
    """By place: those in a heading's style, weeks, and a first line that is bold where others are not."""
    filled = {place: block for place, block in enumerate(blocks) if _is_filled(block)}
    lines = {place: block for place, block in filled.items() if isinstance(block, Paragraph)}
    bold = [place for place, line in lines.items() if line.bold]
    title = bold[:1] if len(lines) < len(filled) or 3 * len(bold) <= len(lines) else []
    title = [place for place in title if place == min(filled)]
    headings = {
        place: clean(line.text)
        for place, line in lines.items()
        if line.heading or (not line.listed and (names_week(clean(line.text)) or place in title))
    }
    is_only_large = len(headings) > max(FEWEST_SETS - 1, 2 * (len(filled) - len(headings)))
    return {} if is_only_large else headings


def _is_filled(block: Block) -> bool:
    return not isinstance(block, Paragraph) or bool(block.text.strip())


def _grid(name: str, blocks: list[Block], job: Job, tally: Tally) -> Grid:
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    tables = [block for block in blocks if not isinstance(block, Paragraph)]
    filled = [each for each in paragraphs if each.text.strip()]
    boxes = [_text(cell) for table in tables for row in table for cell in row.values() if _text(cell)]
    if len(boxes) >= max(2, len(filled)):
        tallest = max(map(len, tables))
        small = [table for table in tables if len(table) == 1 < tallest]  # "Name:", "Date:"
        grid = _table_grid(name, [table for table in tables if len(table) > 1 or tallest == 1], tally)
        others = [each.text for each in filled] + [
            _text(cell) for table in small for cell in table[0].values()
        ]
    else:
        is_list = most(each.listed for each in filled)
        others = boxes + [each.text for each in filled if is_list and not each.listed]
        grid = _text_grid(name, [each for each in paragraphs if each.listed or not is_list], job, tally)
    grid.notes.add(Doubt.OTHER_TEXT, *filter(None, map(clean, others)))
    grid.notes.add(
        Doubt.EMBEDDED_PICTURES,
        *(name.rpartition("/")[2] for each in paragraphs for name, _ in each.pictures),
    )
    return grid


def _table_grid(name: str, tables: list[Table], tally: Tally) -> Grid:
    sheet = Sheet(name, tally)
    for row, cells in enumerate(cells for table in tables for cells in table):
        for column, cell in cells.items():
            sheet.put(row, column, _text(cell), bold=all(each.bold for each in cell if each.text.strip()))
            for picture, path in (picture for each in cell for picture in each.pictures):
                sheet.put_picture(row, column, path, picture)
    return sheet.grid()


def _text_grid(name: str, paragraphs: list[Paragraph], job: Job, tally: Tally) -> Grid:
    text = "\n".join(each.text for each in paragraphs)
    tally.add_sheet()
    if len(text) > LIST_BYTES:
        raise BadDeck(Fault.LIST_TOO_BIG, job.file)
    (grid,) = lists.grids(text, job, typed=True)
    for row in grid.rows:
        for place, cell in enumerate(row.cells.values()):
            tally.add(cell, new_row=not place)
    return replace(grid, sheet=name)


def _text(cell: Cell) -> str:
    return " ".join(each.text for each in cell).strip()
