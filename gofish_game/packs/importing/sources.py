"""Where a deck comes from: a file, a folder, pictures dropped together, or text."""

import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ..limits import LIST_BYTES, LONGEST_TEXT
from ..options import PASTED
from ..remarks import BadDeck, Fault
from ..text import clean
from .formats import folder, grids_in
from .formats.plain import lists
from .grid import Grid
from .job import Job


@dataclass(frozen=True)
class Pasted:
    text: str
    title: str


Source: TypeAlias = Path | tuple[Path, ...] | Pasted


class Origin(NamedTuple):
    id: str  # the absolute path, or else a checksum
    title: str
    file: str  # what a refusal calls it
    folder: Path | None  # where its pictures and sounds are; a pasted list has none


def absolute(source: Source) -> Source:
    def of(path: Path) -> Path:
        return Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename a linked deck

    if isinstance(source, Pasted):
        return source
    return of(source) if isinstance(source, Path) else tuple(map(of, source))


def origin_of(source: Source) -> Origin:
    if isinstance(source, Pasted):
        title = clean(source.title[:LONGEST_TEXT]) or "_"
        return Origin(_checksum(source.text), title, title, None)
    if isinstance(source, tuple):
        return origin_of(source[0].parent)._replace(id=_checksum("\n".join(sorted(map(str, source)))))
    file = clean(source.name) or str(source)
    is_folder = os.path.isdir(source)  # noqa: PTH112 - Path's can raise
    title = clean((file if is_folder else source.stem).replace("_", " ")) or "_"
    return Origin(str(source), title, file, source if is_folder else source.parent)


def grids_of(source: Source, job: Job) -> list[Grid]:
    if isinstance(source, Pasted):
        if len(source.text.encode(errors="replace")) > LIST_BYTES:
            raise BadDeck(Fault.LIST_TOO_BIG, job.file)
        return lists.grids(source.text, job, typed=True)
    try:
        return grids_in(source, job) if isinstance(source, Path) else [folder.gathered(source, job)]
    except OSError as error:
        raise BadDeck(Fault.UNREADABLE, job.file, error.strerror or type(error).__name__) from error


def _checksum(text: str) -> str:
    return f"{PASTED}{zlib.crc32(text.encode(errors='replace')):08x}"
