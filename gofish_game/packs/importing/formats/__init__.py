"""A small reader for each format. It gives a grid for each sheet, and knows nothing of sets."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gofish_game.packs.limits import LIST_BYTES, WORKBOOK_BYTES
from gofish_game.packs.photos import names_picture
from gofish_game.packs.remarks import BadDeck, Fault

from ..grid import Grid
from ..job import Job
from . import folder, lists


class Format(NamedTuple):
    read: Callable[[bytes, Job], list[Grid]]
    most_bytes: int = LIST_BYTES
    too_big: Fault = Fault.LIST_TOO_BIG


def _workbook(data: bytes, job: Job) -> list[Grid]:
    from . import workbook  # importing openpyxl takes longer than the rest of the launch

    return list(workbook.grids(data, job.file))


FORMATS = {
    ".txt": Format(partial(lists.grids, typed=True)),
    ".csv": Format(partial(lists.grids, typed=False)),
    ".tsv": Format(partial(lists.grids, typed=False)),
    ".xlsx": Format(_workbook, WORKBOOK_BYTES, Fault.WORKBOOK_TOO_BIG),
}


def grids_in(path: Path, job: Job) -> list[Grid]:
    file = job.file
    if path.is_dir():
        return [folder.grid(path, job)]
    if not path.exists():
        raise BadDeck(Fault.NOT_FOUND, file)
    if not (kind := FORMATS.get(path.suffix.lower())) or not path.is_file():
        raise BadDeck(Fault.ONE_PICTURE if names_picture(path.name) else Fault.WRONG_KIND, file)
    if path.stat().st_size > kind.most_bytes:
        raise BadDeck(kind.too_big, file)
    return kind.read(data, job) if (data := path.read_bytes()) else []
