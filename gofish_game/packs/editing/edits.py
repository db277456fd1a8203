"""Everything that the editor can do to a deck. Each gives a new deck."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..importing.entries import Entry
from ..limits import LONGEST_TEXT, MOST_FACES
from ..pack import Photo, Word
from ..text import clean
from .deck import Column, Deck, Row


def tick(deck: Deck, rows: Iterable[int], ticked: bool) -> Deck:
    return _with_rows(deck, {index: replace(deck.rows[index], ticked=ticked) for index in rows})


def delete(deck: Deck, rows: Iterable[int]) -> Deck:
    """They stay in the table, marked, or the file would bring them back."""
    return _with_rows(deck, {index: replace(deck.rows[index], deleted=True) for index in rows})


def write(deck: Deck, index: int, column: int, text: str) -> Deck:
    return _put(deck, index, column, _word(text))


def add_picture(deck: Deck, index: int, path: Path) -> Deck:
    """It takes the place of the row's own picture, or else goes in a column of pictures."""
    own = deck.rows[index].now.cells
    free = [column for column in deck.faces if isinstance(own.get(column), Photo)]
    free += [column for column in deck.faces if not any(_is_word(row, column) for row in deck.rows)]
    if not free:
        deck = add_column(deck)
    return _put(deck, index, free[0] if free else len(deck.columns) - 1, Photo(path))


def add_sound(deck: Deck, index: int, path: Path) -> Deck:
    row = deck.rows[index]
    now = replace(row.now, sounds={**row.now.sounds, deck.name: path})
    return _with_rows(deck, {index: replace(row, now=now)})


def add_set(deck: Deck, texts: Sequence[str]) -> Deck:
    """A name, then its faces. If only the ticked sets are played, it is one of them."""
    name, *faces = (word for text in texts if (word := _word(text)))
    del faces[MOST_FACES:]
    while len(deck.faces) < len(faces):
        deck = add_column(deck)
    entry = Entry(dict(zip((deck.name, *deck.faces), (name, *faces), strict=False)))
    return replace(deck, rows=(*deck.rows, Row(entry, ticked=bool(deck.ticked))))


def add_column(deck: Deck) -> Deck:
    return replace(deck, columns=(*deck.columns, Column(added=True)), faces=(*deck.faces, len(deck.columns)))


def ask_with(deck: Deck, column: int) -> Deck:
    """The column that named the sets goes on the cards."""
    faces = tuple(sorted({deck.name, *deck.faces} - {column}))
    return replace(deck, name=column, faces=faces, chosen=replace(deck.chosen, name=column, faces=faces))


def show_column(deck: Deck, column: int, shown: bool) -> Deck:
    faces = tuple(sorted({*deck.faces, column} if shown else {*deck.faces} - {column}))
    return replace(deck, faces=faces, chosen=replace(deck.chosen, name=deck.name, faces=faces))


def _word(text: str) -> Word | None:
    return Word(text) if (text := clean(text[:LONGEST_TEXT])) else None


def _is_word(row: Row, column: int) -> bool:
    return isinstance(row.now.cells.get(column), Word)


def _put(deck: Deck, index: int, column: int, cell: Word | Photo | None) -> Deck:
    row = deck.rows[index]
    cells = {place: each for place, each in sorted({**row.now.cells, column: cell}.items()) if each}
    return _with_rows(deck, {index: replace(row, now=replace(row.now, cells=cells))})


def _with_rows(deck: Deck, changed: dict[int, Row]) -> Deck:
    return replace(deck, rows=tuple(changed.get(index, row) for index, row in enumerate(deck.rows)))
