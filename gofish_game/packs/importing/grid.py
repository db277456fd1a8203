"""What every reader gives: cells as they were saved, before any is taken for a title, a name or a face."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..limits import MOST_ROWS
from ..remarks import BadDeck, Fault, Notes
from ..text import clean


@dataclass(frozen=True)
class Row:
    cells: dict[int, str]  # by column, left to right; blank cells are left out
    after_blank: bool = False
    prose: bool = False  # its commas are spaced as in a sentence, unlike those of the other rows
    bold: bool = False  # in a workbook
    picture: Path | None = None  # one that comes with the row, rather than being named in a cell

    @staticmethod
    def of(texts: Iterable[str], *, prose: bool = False) -> "Row":
        cells = {column: cell for column, text in enumerate(texts) if text and (cell := clean(text))}
        return Row(cells, prose=prose)

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def quote(self) -> str:
        return ", ".join(self.cells.values())


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    notes: Notes  # what its reader skipped or guessed
    headings: dict[int, str] = field(default_factory=dict)  # by column, once the header is found
    exact: bool = False  # every row is a set's: there is no title, header or bullet to look for
    other_sheets: tuple[str, ...] = ()


def filled_rows(every_row: Iterable[Row], file: str) -> list[Row]:
    """The rows that have something in them. It stops reading as soon as there are too many."""
    rows: list[Row] = []
    after_blank = False
    for row in every_row:
        if row.cells:
            rows.append(replace(row, after_blank=True) if after_blank and rows else row)
        after_blank = not row.cells
        if len(rows) > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_ROWS, file)
    return rows


def without_columns(rows: list[Row], columns: set[int]) -> list[Row]:
    kept = ({column: cell for column, cell in row.cells.items() if column not in columns} for row in rows)
    return [replace(row, cells=cells) for row, cells in zip(rows, kept, strict=True) if cells]


def most(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if truth else -1 for truth in truths) > 0
