"""A list's rows as they were saved, before anything in them is taken for a title, a name or a face."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..limits import MOST_ROWS
from ..remarks import BadDeck, Fault
from ..text import clean


@dataclass(frozen=True)
class Row:
    cells: dict[int, str]  # by column, left to right; blank cells are left out
    after_blank: bool = False
    prose: bool = False  # its commas are spaced as in a sentence, unlike those of the other rows
    bold: bool = False  # in a workbook

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def quote(self) -> str:
        return ", ".join(self.cells.values())


def filled_rows(grid: Iterable[Iterable[str]], file: str) -> list[Row]:
    """The rows that have something in them. It stops reading as soon as there are too many."""
    rows: list[Row] = []
    after_blank = False
    for texts in grid:
        cells = {column: cell for column, text in enumerate(texts) if text and (cell := clean(text))}
        if cells:
            rows.append(Row(cells, after_blank and bool(rows)))
        after_blank = not cells
        if len(rows) > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_ROWS, file)
    return rows


def without_columns(rows: list[Row], columns: set[int]) -> list[Row]:
    kept = ({column: cell for column, cell in row.cells.items() if column not in columns} for row in rows)
    return [replace(row, cells=cells) for row, cells in zip(rows, kept, strict=True) if cells]


def most(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if truth else -1 for truth in truths) > 0
