"""The one pipeline from a source to a table of sets. A user's files are only ever opened for reading."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..limits import MOST_COLUMNS
from ..pack import Photo, Word
from ..photos import check_photo
from ..remarks import BadDeck, Doubt, Fault, Notes, Remark
from ..text import clean
from .choices import GUESS, Choices
from .doubts import note_doubts
from .entries import Entry, Table, table_of
from .finder import Finder
from .grid import Grid, by_column
from .grouping import Group, check_count, group
from .headings import language_of
from .job import Job, Progress
from .memory import Memory, stamps_of
from .sheets import joined, sheets_of_words
from .sources import Origin, Pasted, Source, absolute, grids_of, origin_of
from .table import find_table

_MOST_PLACES = 10
_PARSED, _TABLED = 0.5, 0.6  # how far a read has got after each step; checking pictures is the rest


@dataclass(frozen=True)
class Reading:
    id: str  # the absolute path, or else a checksum
    title: str
    rows: tuple[Entry, ...] = field(hash=False)
    headings: tuple[str, ...]  # for every column; "" if it has none
    languages: tuple[str | None, ...]  # for every column
    choices: Choices  # those in effect
    remarks: tuple[Remark, ...]  # on the file; those that depend on the columns come from `group`
    places: tuple[int, ...] = ()  # the columns of words, which one could ask with
    bad_pictures: Mapping[Path, BadDeck] = field(default_factory=dict, compare=False)
    fault: BadDeck | None = field(default=None, compare=False)  # why it is no deck as it stands

    @property
    def name(self) -> int:
        return self.choices.name or 0

    @property
    def faces(self) -> tuple[int, ...]:
        return self.choices.faces or ()


_memory = Memory[Reading](size=8)


def look(
    source: Source,
    choices: Choices = GUESS,
    *,
    progress: Progress | None = None,
    unpacked: Path | None = None,
    fence: Path | None = None,
) -> Reading:
    """The table, even if it makes no deck as it stands. It is read again only once a file has changed.

    A stranger's list is given a `fence`: the folder outside which it can name no file.
    """
    source = absolute(source)
    key = source, choices, unpacked, fence
    if reading := _memory.recall(key):
        return reading
    origin = origin_of(source)
    job = Job(origin.file, choices, progress or (lambda _: None), unpacked)
    finder = Finder(origin.folder, fence)
    stamps = stamps_of([source] if isinstance(source, Path) else [])
    grids = grids_of(source, job.part(0, _PARSED))
    reading = _checked(_reading(grids, origin, finder, job.part(_PARSED, _TABLED)), job.part(_TABLED, 1))
    pictures = [*_pictures(row.cells.values() for row in reading.rows)]
    folders = [folder for grid in grids for folder in grid.folders]
    _memory.keep(key, reading, stamps_of([*pictures, *folders, *finder.searched]) | stamps)
    job.progress(1)
    return reading


def read(
    source: Source,
    choices: Choices = GUESS,
    *,
    progress: Progress | None = None,
    unpacked: Path | None = None,
) -> Reading:
    """A reading that can be played with."""
    reading = look(source, choices, progress=progress, unpacked=unpacked)
    if fault := reading.fault:
        raise BadDeck(fault.fault, fault.file, fault.detail, fault.remarks)
    return reading


def read_text(text: str, title: str) -> Reading:
    return read(Pasted(text, title))


def _reading(grids: list[Grid], origin: Origin, finder: Finder, job: Job) -> Reading:
    notes, tables = Notes(), []
    sheets = sheets_of_words(grids, notes) or grids[:1]
    for done, grid in enumerate(sheets):
        job.progress(done / len(sheets))
        if not grid.exact:
            grid = find_table(grid, job.choices.header)
            if len(by_column(grid.rows)) > MOST_COLUMNS:
                raise BadDeck(Fault.TOO_MANY_COLUMNS, job.file)
            job.progress((done + 0.3) / len(sheets))
            note_doubts(grid)
            job.progress((done + 0.6) / len(sheets))
        tables.append((grid.sheet, table_of(grid, finder)))
        notes.extend(grid.notes.remarks)
    table = joined(tables)
    if not table.rows and not notes.remarks:
        raise BadDeck(Fault.EMPTY, job.file)

    first = sheets[0]
    header = None if first.exact else any(table.headings) or Doubt.HEADER in notes
    choices = Choices(first.encoding, first.separator, header, *_columns(table, job.choices))
    languages = [language_of(heading) for heading in table.headings]
    if first.language and table.shown:
        languages[table.shown[0]] = first.language
    rows, headings = tuple(table.rows), tuple(table.headings)
    return Reading(origin.id, origin.title, rows, headings, tuple(languages), choices, notes.remarks)


def _columns(table: Table, chosen: Choices) -> tuple[int, tuple[int, ...]]:
    """The name's and the faces'. A chosen column may have gone from the file since."""
    every = range(len(table.headings))
    name = chosen.name if chosen.name is not None and chosen.name in every else next(iter(table.shown), 0)
    faces = sorted(table.shown) if chosen.faces is None else chosen.faces
    return name, tuple(column for column in faces if column != name and column in every)


def _checked(reading: Reading, job: Job) -> Reading:
    sets = group(reading.rows, reading.name, reading.faces, Notes())
    words = Counter(
        place for row in reading.rows for place, cell in row.cells.items() if isinstance(cell, Word)
    )
    places = tuple(sorted(place for place, count in words.items() if 2 * count > len(sets))[:_MOST_PLACES])
    if fault := _wrong_count(reading, sets, job.file):
        return replace(reading, places=places, fault=fault)
    # With one column to ask with, a picture past a set's fourth can never be on a card.
    faces = (
        (each.faces for each in sets) if len(places) == 1 else (row.cells.values() for row in reading.rows)
    )
    bad = _bad_pictures(_pictures(faces), job)
    return replace(reading, places=places, bad_pictures=bad, fault=next(iter(bad.values()), None))


def _wrong_count(reading: Reading, sets: list[Group], file: str) -> BadDeck | None:
    notes = Notes()
    notes.extend(reading.remarks)
    notes.add(Doubt.MERGED, *(each.name for each in sets if len(each.rows) > 1))
    try:
        check_count(sets, file, notes)
    except BadDeck as error:
        return error
    return None


def _pictures(rows: Iterable[Iterable[Word | Photo]]) -> list[Path]:
    return list(dict.fromkeys(face.path for row in rows for face in row if isinstance(face, Photo)))


def _bad_pictures(paths: list[Path], job: Job) -> dict[Path, BadDeck]:
    bad = {}
    for done, path in enumerate(paths):
        job.progress(done / len(paths))
        if not {"http:", "https:"}.isdisjoint(path.parts):
            bad[path] = BadDeck(Fault.PICTURE_ON_THE_WEB, job.file, clean(path.name))
        elif not path.is_absolute():
            bad[path] = BadDeck(Fault.PICTURE_MISSING, job.file, clean(path.name))
        else:
            try:
                check_photo(path, job.file)
            except BadDeck as error:
                bad[path] = BadDeck(error.fault, error.file, error.detail)  # without the frames that it holds
    return bad
