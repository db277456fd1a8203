"""Gathers a sheet's cells, in any order, into a grid. Only what is filled costs anything."""

from dataclasses import dataclass
from pathlib import Path

from gofish_game.packs.limits import MOST_CELLS, MOST_LETTERS, MOST_ROWS, MOST_SHEETS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean

from ...grid import Grid, Row, filled_rows

_PAST_THE_LAST_COLUMN = 20_000  # for pictures that lie over words


@dataclass
class Tally:
    """How much a file's sheets hold between them. It refuses as soon as that is too much."""

    file: str
    sheets: int = 0
    rows: int = 0
    cells: int = 0
    letters: int = 0

    def add_sheet(self) -> None:
        self.sheets += 1
        if self.sheets > MOST_SHEETS:
            raise BadDeck(Fault.TOO_MANY_SHEETS, self.file)

    def add(self, text: str, *, new_row: bool) -> None:
        self.rows += new_row
        self.cells += 1
        self.letters += len(text)
        if self.rows > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_ROWS, self.file)
        if self.cells > MOST_CELLS or self.letters > MOST_LETTERS:
            raise BadDeck(Fault.TOO_MUCH_TEXT, self.file)


class Sheet:
    """Rows and columns count from 0."""

    def __init__(self, name: str, tally: Tally) -> None:
        tally.add_sheet()
        self.name, self.notes, self._tally = clean(name), Notes(), tally
        self._rows: dict[int, dict[int, str]] = {}
        self._not_bold: set[int] = set()
        self._lost: dict[int, int] = {}
        self._pictures: list[tuple[int, int, Path]] = []

    def put(self, row: int, column: int, text: str, *, bold: bool = False) -> None:
        self._tally.add(text, new_row=bool(text.strip()) and row not in self._rows)
        if text := clean(text):
            self._rows.setdefault(row, {})[column] = text
            if not bold:
                self._not_bold.add(row)

    def put_picture(self, row: int, column: int, path: Path | None, name: str) -> None:
        self._tally.add(name, new_row=False)
        if path:
            self._pictures.append((row, column, path))
        else:
            self.notes.add(Doubt.NOT_A_PICTURE, clean(name.rpartition("/")[2]))

    def note_date(self, row: int, column: int) -> None:
        """A spreadsheet makes a date of "1/2" or "3-4" as it is typed, and the text is gone."""
        self.notes.add(Doubt.DATE, _address(row, column))

    def note_lost(self, row: int, column: int) -> None:
        """An error, or a formula that was never worked out."""
        self._tally.add("", new_row=False)
        self._lost[row] = min(column, self._lost.get(row, column))
        self.notes.add(Doubt.NO_VALUE, _address(row, column))

    def note_hidden(self) -> None:
        self.notes.add(Doubt.HIDDEN_CELLS, self._tally.file)

    def grid(self) -> Grid:
        for row, column in self._lost.items():
            if row in self._rows and column < min(self._rows[row]):  # its faces must not join the set above
                self.notes.add(Doubt.NO_NAME, ", ".join(self._rows.pop(row).values()))
        files = self._place_pictures()
        rows = (
            Row(dict(sorted(cells.items())), row + 1, bold=row not in self._not_bold)
            for row, cells in sorted(self._rows.items())
        )
        return Grid(filled_rows(rows, self._tally.file), self.notes, self.name, files=files)

    def _place_pictures(self) -> dict[str, Path]:
        """Each becomes a cell of its row. One with no words beside it, or a logo at the top, is skipped."""
        files: dict[str, Path] = {}
        top = min(self._rows, default=0)
        below = any(row > top for row, _, _ in self._pictures)
        for row, column, path in sorted(self._pictures):
            if row not in self._rows or (row == top and not below):
                self.notes.add(Doubt.EMBEDDED_PICTURES, path.name)
                continue
            cells = self._rows[row]
            if column in cells:
                column = max(_PAST_THE_LAST_COLUMN, next(reversed(cells)) + 1)
            key = path.name if files.get(path.name, path) == path else str(path)
            cells[column], files[key] = key, path
        return files


def hangs_below(top: float, tall: float, row_height: float) -> bool:
    """A picture that was dragged into place often just pokes into the row above, and is anchored there."""
    return 0 < row_height < min(2 * top, top + tall / 2)


def _address(row: int, column: int) -> str:
    """Such as "B3"."""
    letters = ""
    while column >= 0:
        column, letter = column // 26 - 1, column % 26
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"
