"""Rows as CSV that a spreadsheet opens safely."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

# Where a formula could begin, in full-width signs too. In much of Europe a semicolon parts the cells.
_FORMULA = re.compile(r"^(?=\s*[-=+@＝＋－＠])|(?<=;)(?=[-=+@])")


def as_csv(rows: Iterable[Iterable[str | int]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: str | int) -> str | int:
    """An apostrophe keeps "=1+1" as text."""
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell
