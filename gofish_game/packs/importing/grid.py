"""What every reader gives: cells as they were saved, before any is taken for a title, a name or a face."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..limits import MOST_CELLS, MOST_ROWS
from ..remarks import BadDeck, Fault, Notes
from ..text import clean


@dataclass(frozen=True)
class Row:
    cells: dict[int, str]  # by column, left to right; blank cells are left out
    line: int = 0  # in the file or sheet, from 1
    after_blank: bool = False
    prose: bool = False  # its commas are spaced as in a sentence, unlike those of the other rows
    bold: bool = False
    group: str = ""  # its week
    sounds: dict[int, str] = field(default_factory=dict)  # the files that its cells name in passing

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


BLANK_ROW = Row({})


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    notes: Notes  # what its reader skipped or guessed
    sheet: str = ""
    headings: dict[int, str] = field(default_factory=dict)  # by column, once the header is found
    has_header: bool = False  # the file says that its first row is one
    left_off: frozenset[int] = frozenset()  # columns that are not for the cards
    exact: bool = False  # every row is a set's: there is no title, header or bullet to look for
    files: Mapping[str, Path] = field(default_factory=dict)  # cells whose file its reader has found
    folders: tuple[Path, ...] = ()  # those that were looked in
    encoding: str | None = None
    separator: str | None = None
    language: str | None = None  # of the names, if the file says


def filled_rows(every_row: Iterable[Row], file: str) -> list[Row]:
    """The rows that have something in them. It stops reading as soon as there are too many."""
    rows: list[Row] = []
    line = cells = 0
    for row in every_row:
        line = row.line or line + 1
        if row.cells:
            rows.append(replace(row, line=line, after_blank=bool(rows) and line > rows[-1].line + 1))
            cells += len(row.cells)
        if len(rows) > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_ROWS, file)
        if cells > MOST_CELLS:
            raise BadDeck(Fault.TOO_MUCH_TEXT, file)
    return rows


def by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    """The filled cells of each column in use, left to right."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def without_columns(rows: list[Row], columns: set[int]) -> list[Row]:
    if not columns:
        return rows
    kept = ({column: cell for column, cell in row.cells.items() if column not in columns} for row in rows)
    return [replace(row, cells=cells) for row, cells in zip(rows, kept, strict=True) if cells]


def most(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if truth else -1 for truth in truths) > 0
