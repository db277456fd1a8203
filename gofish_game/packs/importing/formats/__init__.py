"""A small reader for each format. It gives a grid for each sheet, and knows nothing of sets."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeAlias

from gofish_game.packs.limits import LIST_BYTES, OFFICE_BYTES, OLD_WORKBOOK_BYTES
from gofish_game.packs.photos import names_picture
from gofish_game.packs.remarks import BadDeck, Fault

from ..grid import Grid
from ..job import Job
from . import folder
from .plain import lists

Reader: TypeAlias = Callable[[bytes, Job], list[Grid]]


class Format(NamedTuple):
    read: Reader
    most_bytes: int = LIST_BYTES
    too_big: Fault = Fault.LIST_TOO_BIG


def _office(module: str, damaged: Fault) -> Format:
    """Its reader is imported only when such a file comes."""

    def read(data: bytes, job: Job) -> list[Grid]:
        grids: Reader = import_module(f"{__name__}.office.{module}").grids
        with job.refusing(damaged):
            return grids(data, job)

    return Format(read, OFFICE_BYTES, Fault.OFFICE_TOO_BIG)


_TYPED, _SAVED = (Format(partial(lists.grids, typed=typed)) for typed in (True, False))
FORMATS = {
    ".txt": _TYPED,
    ".csv": _SAVED,
    ".tsv": _SAVED,
    ".xlsx": _office("xlsx", Fault.BAD_WORKBOOK),
    ".xlsm": _office("xlsx", Fault.BAD_WORKBOOK),
    ".xls": Format(_office("xls", Fault.BAD_WORKBOOK).read, OLD_WORKBOOK_BYTES, Fault.OLD_WORKBOOK_TOO_BIG),
    ".ods": _office("opendocument", Fault.BAD_WORKBOOK),
    ".odt": _office("opendocument", Fault.BAD_DOCUMENT),
    ".docx": _office("docx", Fault.BAD_DOCUMENT),
    ".rtf": _office("rtf", Fault.BAD_DOCUMENT),
}
# Files that teachers have, each refused with its own way forward.
_UNREAD = {
    ".pdf": Fault.PDF,
    **dict.fromkeys((".apkg", ".colpkg", ".anki2"), Fault.ANKI_PACKAGE),
    **dict.fromkeys((".doc", ".pages", ".numbers", ".key", ".ppt", ".pptx", ".odp"), Fault.OTHER_PROGRAM),
    **dict.fromkeys((".xlsb", ".gdoc", ".gsheet", ".htm", ".html"), Fault.OTHER_PROGRAM),
}


def grids_in(path: Path, job: Job) -> list[Grid]:
    suffix = path.suffix.lower()
    if path.is_dir():
        return [folder.grid(path, job)]
    if not path.exists():
        raise BadDeck(Fault.NOT_FOUND, job.file)
    if not (kind := FORMATS.get(suffix)) or not path.is_file():
        raise BadDeck(
            Fault.ONE_PICTURE if names_picture(path.name) else _UNREAD.get(suffix, Fault.WRONG_KIND), job.file
        )
    if path.stat().st_size > kind.most_bytes:
        raise BadDeck(kind.too_big, job.file)
    return kind.read(data, job) if (data := path.read_bytes()) else []
