"""A deck before any edits: from a list, a folder, or a .zip of either or of a whole deck."""

import shutil
from dataclasses import replace
from pathlib import Path

from gofish_game.packs.archives import unpack
from gofish_game.packs.editing.deck import Deck, from_reading
from gofish_game.packs.importing.choices import GUESS, Choices
from gofish_game.packs.importing.formats import FORMATS
from gofish_game.packs.importing.formats.folder import visible
from gofish_game.packs.importing.headings import names_instructions
from gofish_game.packs.importing.job import Progress
from gofish_game.packs.importing.reading import look
from gofish_game.packs.importing.sources import Source, origin_of
from gofish_game.packs.limits import FEWEST_SETS
from gofish_game.packs.photos import names_picture
from gofish_game.packs.remarks import BadDeck, Fault
from gofish_game.packs.shelf import ARCHIVE
from gofish_game.packs.text import clean

from . import bundle

_UNPACKED = 0.5  # how far the reading of an archive has got by then
_MOST_NAMED = 3


def is_archive(source: Source) -> bool:
    return isinstance(source, Path) and source.suffix.lower() == ARCHIVE and source.is_file()


def unedited(source: Source, chosen: Choices, unpacked: Path, progress: Progress, column: int = 0) -> Deck:
    """`column` is that of `DeckOptions`."""
    chosen = replace(chosen, name=None, faces=None)  # those need no second reading
    if not (isinstance(source, Path) and is_archive(source)):
        return from_reading(look(source, chosen, progress=progress, unpacked=unpacked), column)

    def rest(done: float) -> None:
        progress(_UNPACKED + done * (1 - _UNPACKED))

    origin, folder = origin_of(source), unpack(source, unpacked, lambda done: progress(done * _UNPACKED))
    inside = _unwrapped(folder)
    try:
        if (inside / bundle.TABLE).is_file():
            return replace(bundle.read(inside, origin.id), edition=folder.name)
        deck = from_reading(
            look(_deck_in(inside, unpacked), chosen, progress=rest, unpacked=unpacked, fence=inside)
        )
    except BadDeck as error:
        if chosen == GUESS:  # it is no deck, and may be large
            shutil.rmtree(folder, ignore_errors=True)
        raise _named(error, origin.file) from error
    bad = {path: _named(error, origin.file) for path, error in deck.bad_pictures.items()}
    return replace(deck, id=origin.id, title=origin.title, edition=folder.name, bad_pictures=bad)


def _named(error: BadDeck, file: str) -> BadDeck:
    """The player has never seen the folder that it was unpacked to."""
    return BadDeck(error.fault, file, error.detail, error.remarks)


def _unwrapped(folder: Path) -> Path:
    while len(inside := visible(folder)) == 1 and inside[0].is_dir():
        folder = inside[0]
    return folder


def _deck_in(folder: Path, unpacked: Path) -> Path:
    """Its one list, or else its pictures. A "read me" or credits that come with pictures are no list."""
    inside = visible(folder)
    lists = [path for path in inside if path.suffix.lower() in FORMATS and path.is_file()]
    lists = [path for path in lists if not names_instructions(path.stem)] or lists
    pictures = sum(names_picture(path.name) and path.name[0] != "." for path in folder.rglob("*"))
    if pictures >= FEWEST_SETS:
        lists = [path for path in lists if _names_media(path, unpacked)]
    if len(lists) > 1:
        names = [clean(path.name) for path in lists[:_MOST_NAMED]] + ["…"] * (len(lists) > _MOST_NAMED)
        raise BadDeck(Fault.SEVERAL_LISTS, folder.name, ", ".join(names))
    return lists[0] if lists else folder


def _names_media(path: Path, unpacked: Path) -> bool:
    try:
        return bool(from_reading(look(path, unpacked=unpacked, fence=path.parent)).pictures)
    except BadDeck:
        return False
