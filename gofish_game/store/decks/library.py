"""Each deck with its edits, which are kept in the data folder. A user's own file is never written to."""

import errno
import hashlib
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gofish_game.packs.built_in import BUILT_IN, with_alphabet
from gofish_game.packs.editing.deck import Deck, Row, from_built_in
from gofish_game.packs.editing.following import follow, with_usable_names
from gofish_game.packs.importing.choices import GUESS, Choices
from gofish_game.packs.importing.job import Progress
from gofish_game.packs.importing.sounds import names_sound
from gofish_game.packs.importing.sources import Pasted
from gofish_game.packs.options import PASTED, DeckOptions
from gofish_game.packs.pack import Photo
from gofish_game.packs.remarks import BadDeck, Fault
from gofish_game.packs.shelf import ARCHIVE, TYPED
from gofish_game.packs.text import clean

from .. import documents, paths
from ..disk import Disk, fresh_path
from ..faults import BadFile
from ..sharing import share
from . import bundle, document
from .media import small_picture, whole_sound
from .opening import unedited

_OUT_OF_REACH = (Fault.NOT_FOUND, Fault.UNREADABLE)


def _unwatched(done: float) -> None:
    pass


class Library:
    """Whatever takes a `progress` may be slow, and may be called off the frame loop."""

    def __init__(self, disk: Disk, alphabet: Callable[[], Iterable[str]]) -> None:
        self._disk, self._alphabet = disk, alphabet
        self._edits, self._unpacked = disk.folder / "edits", disk.folder / "unpacked"
        self._unsaved: dict[str, Deck] = {}
        self._written: document.Written | None = None
        self._left_alone: set[str] = set()  # their edits are unreadable or newer, and must not be replaced
        self.pasted: dict[str, Pasted] = {}  # by id, lists that the disk would not keep
        self.just_deleted: list[str] = []  # in this run, oldest first

    def open(self, id: str, options: Mapping[str, DeckOptions], progress: Progress = _unwatched) -> Deck:
        """As its file is now, with the edits. One that has been edited outlives its file."""
        kept = self._kept(id)
        if self.is_typed(id):
            if kept is None:
                raise BadDeck(Fault.NOT_FOUND, clean(Path(id).name))
            return _with_lost_pictures(kept)
        try:
            fresh = self._as_chosen(id, kept.chosen if kept else GUESS, progress, options.get(id))
        except BadDeck as error:
            if kept is None or error.fault not in _OUT_OF_REACH:
                raise
            return _with_lost_pictures(replace(kept, out_of_reach=error))
        return _with_lost_pictures(with_usable_names(follow(kept, fresh) if kept else fresh))

    def read_again(self, deck: Deck, chosen: Choices, progress: Progress) -> Deck:
        """With another header, separator or encoding."""
        fresh = self._unedited(deck.id, chosen, progress)
        return follow(replace(deck, chosen=chosen), fresh, same_file=True)

    def without_edits(self, deck: Deck, progress: Progress) -> Deck:
        return self._unedited(deck.id, GUESS, progress)

    def is_typed(self, id: str) -> bool:
        """It was made in the editor, and has no other file."""
        return Path(id).suffix == TYPED and Path(id).parent == self._disk.folder / "decks"

    def is_kept(self, id: str) -> bool:
        return id in self._unsaved or os.path.isfile(self._path(id))  # noqa: PTH113 (Path's can raise)

    def new(self, title: str) -> Deck:
        """Nothing is written until it is kept."""
        folder, stem = self._disk.folder / "decks", paths.safe_stem(title)
        while str(path := fresh_path(folder, stem, TYPED)) in self._unsaved:
            stem += "+"
        return Deck(str(path), title)

    def gathered(self, pictures: tuple[Path, ...], title: str, progress: Progress) -> Deck:
        """A new deck of copies, since pictures that are dragged from a phone or a message do not stay."""
        loose = unedited(pictures, GUESS, self._unpacked, _unwatched)
        rows = []
        for done, row in enumerate(loose.rows):
            progress(done / len(loose.rows))
            cells = {
                column: Photo(self.copy_of(cell.path)) if isinstance(cell, Photo) else cell
                for column, cell in row.now.cells.items()
            }
            sounds = {column: self.copy_of(path) for column, path in row.now.sounds.items()}
            rows.append(Row(replace(row.now, cells=cells, sounds=sounds)))
        return replace(loose, id=self.new(title).id, title=title, rows=tuple(rows), read_as=GUESS)

    def copy_of(self, path: Path) -> Path:
        """Of a picture or a sound. Slow, and may raise `OSError`."""
        name, data = whole_sound(path) if names_sound(path.name) else small_picture(path)
        copy = self._edits / "media" / _digest(data) / name
        self._disk.write(copy, data)
        return copy

    def export(self, deck: Deck, options: DeckOptions, progress: Progress) -> Path:
        """May raise `OSError`."""
        data = bundle.packed(deck, options, progress)
        return share(self._disk.folder, options.title or deck.title, ARCHIVE, data)

    def keep(self, deck: Deck) -> None:
        """What the disk refuses lasts for this run, and is offered again."""
        self._unsaved[deck.id] = deck
        if deck.id.startswith(PASTED) or deck.id in self._left_alone:
            return
        with self._disk.trying():
            plain = document.plain(deck, lambda path: self._stored(str(path)), self._written)
            self._written, data = (deck, plain), documents.dump(plain)
            if len(data) > document.MOST_BYTES:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            self._disk.write(self._path(deck.id), data)
            del self._unsaved[deck.id]

    def retry(self) -> None:
        for deck in list(self._unsaved.values()):
            self.keep(deck)

    def _as_chosen(self, id: str, chosen: Choices, progress: Progress, options: DeckOptions | None) -> Deck:
        """The file may have been saved again, so that it cannot be read in the way that was chosen."""
        if chosen.encoding or chosen.separator:
            with suppress(BadDeck):
                return self._unedited(id, chosen, progress, options)
        return self._unedited(id, Choices(header=chosen.header), progress, options)

    def _unedited(
        self, id: str, chosen: Choices, progress: Progress, options: DeckOptions | None = None
    ) -> Deck:
        if id in BUILT_IN:
            return from_built_in(with_alphabet(BUILT_IN[id], self._alphabet()))
        source = self.pasted.get(id) or Path(id)
        return unedited(source, chosen, self._unpacked, progress, options.column if options else 0)

    def _kept(self, id: str) -> Deck | None:
        def decode(given: documents.Field) -> Deck:
            return document.decode(given, id, find)

        def find(given: documents.Field) -> Path:
            return Path(paths.found(self._disk.folder, given.of(str), may_have_moved=False))

        if deck := self._unsaved.get(id):
            return deck
        try:
            deck = documents.read(self._path(id), document.FORMAT, decode, document.MOST_BYTES)
        except BadFile as error:
            if not self._disk.clear_away(error):
                self._left_alone.add(id)
                return None
        self._left_alone.discard(id)  # it may only have been busy
        return deck

    def _path(self, id: str) -> Path:
        if self.is_typed(id):
            return Path(id)
        return self._edits / f"{paths.safe_stem(Path(id).stem)} {_digest(os.fsencode(self._stored(id)))}.json"

    def _stored(self, path: str) -> str:
        return paths.stored(self._disk.folder, path)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _with_lost_pictures(deck: Deck) -> Deck:
    lost = {
        path: BadDeck(Fault.PICTURE_MISSING, deck.title, clean(path.name))
        for path in deck.pictures
        if not os.path.isfile(path)  # noqa: PTH113 (Path's can raise)
    }
    return replace(deck, bad_pictures={**lost, **deck.bad_pictures})
