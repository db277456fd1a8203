"""A whole deck in one .zip: its table and choices in deck.json, with its pictures and sounds."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from gofish_game.packs.editing.deck import Deck, Row
from gofish_game.packs.importing.choices import GUESS
from gofish_game.packs.importing.job import Progress
from gofish_game.packs.languages import language_tag
from gofish_game.packs.limits import ARCHIVE_BYTES, ARCHIVE_FILES
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Photo, Word
from gofish_game.packs.remarks import BadDeck, Fault
from gofish_game.packs.text import clean

from .. import documents
from ..documents import Field
from ..faults import BadFile
from ..faults import Fault as FileFault
from . import document
from .media import small_picture, whole_sound

TABLE = "deck.json"


def packed(deck: Deck, options: DeckOptions, progress: Progress) -> bytes:
    """What was deleted or corrected stays behind, as does every path on this computer."""
    title, rows = options.title or deck.title, [deck.rows[index] for index in deck.living]
    copiers: dict[Path, Callable[[Path], tuple[str, bytes]]] = dict.fromkeys(deck.pictures, small_picture)
    copiers |= {path: whole_sound for row in rows for path in row.now.sounds.values()}
    data, names = io.BytesIO(), dict[Path, Path]()
    with zipfile.ZipFile(data, "w") as archive:
        for done, (path, copy) in enumerate(copiers.items()):
            progress(done / len(copiers))
            with suppress(BadDeck):  # one that is lost already is left out
                name, contents = copy(path)
                names[path] = Path("media", str(done), name)
                archive.writestr(names[path].as_posix(), contents)
            if data.tell() > ARCHIVE_BYTES - document.MOST_BYTES or len(names) >= ARCHIVE_FILES:
                raise BadDeck(Fault.ARCHIVE_TOO_BIG, title)
        table = replace(_as_given(deck, [_relinked(row, names) for row in rows]), title=title, edition="")
        choices = {"question": options.question, "practise": options.practise, "language": options.language}
        text = documents.dump(document.plain(table, Path.as_posix) | choices)
        archive.writestr(TABLE, text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


@lru_cache(maxsize=4)  # an archive that changes is unpacked to another folder
def read(folder: Path, id: str) -> Deck:
    """From the folder that it was unpacked to. It can name no file outside that."""

    def find(given: Field) -> Path:
        parts = given.of(str).split("/")
        if any(not part.strip(". ") or {*part} & {*"\\:\0"} for part in parts):
            raise given.bad_value()
        return folder.joinpath(*parts)

    def decode(given: Field) -> Deck:
        deck = document.decode(given, id, find)
        options = DeckOptions(
            question=document.text(given.get("question", "")) or None,
            practise=given.get("practise", False).of(bool),
            title=deck.title,
            language=language_tag(given.get("language").value),
        )
        return replace(_as_given(deck, [deck.rows[index] for index in deck.living]), given=options)

    try:
        return documents.read(folder / TABLE, document.FORMAT, decode, document.MOST_BYTES)
    except BadFile as error:
        fault = Fault.NEWER_BUNDLE if error.fault is FileFault.NEWER else Fault.BAD_BUNDLE
        raise BadDeck(fault, clean(Path(id).name), error.key or TABLE) from error


def _as_given(deck: Deck, rows: list[Row]) -> Deck:
    """To whoever gets it, all of it is the file's own."""
    columns = tuple(replace(column, added=False) for column in deck.columns)
    given = tuple(Row(row.now, row.now, row.ticked) for row in rows)
    return replace(deck, rows=given, columns=columns, chosen=GUESS)


def _relinked(row: Row, names: dict[Path, Path]) -> Row:
    cells = {
        column: cell if isinstance(cell, Word) else Photo(names[cell.path])
        for column, cell in row.now.cells.items()
        if isinstance(cell, Word) or cell.path in names
    }
    sounds = {column: names[path] for column, path in row.now.sounds.items() if path in names}
    return replace(row, now=replace(row.now, cells=cells, sounds=sounds))
