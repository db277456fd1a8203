"""A deck's table as JSON. docs/developers/formats.md describes it."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeAlias

from gofish_game.packs.editing.deck import Column, Deck, Row
from gofish_game.packs.importing.choices import Choices
from gofish_game.packs.importing.entries import Entry
from gofish_game.packs.languages import language_tag
from gofish_game.packs.limits import LONGEST_TEXT, MEGABYTE, MOST_ROWS
from gofish_game.packs.pack import Photo, Word
from gofish_game.packs.text import clean

from ..documents import Field

FORMAT = 1
MOST_BYTES = 32 * MEGABYTE

_MOST_ROWS = 2 * MOST_ROWS  # a file's, and as many again that were typed or deleted

Written: TypeAlias = tuple[Deck, dict[str, Any]]


def plain(deck: Deck, store: Callable[[Path], str], earlier: Written | None = None) -> dict[str, Any]:
    """`store` says how to write a file's path. `earlier` spares the rows that have not changed since."""
    before, written = earlier or (None, {})
    known = dict(zip(map(id, before.rows), written["rows"], strict=True)) if before else {}

    def entry(each: Entry) -> dict[str, Any]:
        cells = {
            column: cell.text if isinstance(cell, Word) else {"photo": store(cell.path)}
            for column, cell in each.cells.items()
        }
        sounds = {column: store(path) for column, path in each.sounds.items()}
        return {"cells": cells, **_filled(line=each.line, group=each.group, sounds=sounds)}

    def row(each: Row) -> dict[str, Any]:
        was = each.was and each.was is not each.now and each.was != each.now and entry(each.was)
        marks = _filled(was=was, typed=not each.was, ticked=each.ticked, deleted=each.deleted)
        return entry(each.now) | marks

    return {
        "format": FORMAT,
        "title": deck.title,
        "columns": [_filled(**asdict(column)) for column in deck.columns],
        "name": deck.name,
        "faces": deck.faces,
        "chosen": {key: value for key, value in asdict(deck.chosen).items() if value is not None},
        **_filled(edition=deck.edition),
        "rows": [known.get(id(each)) or row(each) for each in deck.rows],
    }


def decode(document: Field, id: str, find: Callable[[Field], Path]) -> Deck:
    """Nothing in it is trusted. `find` says where a picture or sound is."""
    columns = tuple(map(_column, document["columns"].each()))
    every = range(len(columns))
    places = {str(column): column for column in every}

    def by_column(given: Field) -> Mapping[int, Field]:
        if not given.of(dict).keys() <= places.keys():
            raise given.bad_value()
        return {places[column]: cell for column, cell in given.entries()}

    def entry(given: Field) -> Entry:
        cells: dict[int, Word | Photo] = {
            column: Photo(find(cell["photo"])) if isinstance(cell.value, dict) else Word(_filled_text(cell))
            for column, cell in by_column(given["cells"]).items()
        }
        sounds = {column: find(path) for column, path in by_column(given.get("sounds", {})).items()}
        return Entry(cells, given.get("line", 0).of(int), text(given.get("group", "")), sounds)

    def row(given: Field) -> Row:
        now, was = entry(given), given.get("was")
        typed, ticked, deleted = (given.get(key, False).of(bool) for key in ("typed", "ticked", "deleted"))
        return Row(now, None if typed else now if was.value is None else entry(was), ticked, deleted)

    if len(document["rows"].of(list)) > _MOST_ROWS:
        raise document["rows"].bad_value()
    name, chosen = document["name"].among(int, every), document.get("chosen", {})
    faces = tuple(dict.fromkeys(face.among(int, every) for face in document["faces"].each()))
    return Deck(
        id,
        _filled_text(document["title"]),
        tuple(map(row, document["rows"].each())),
        columns,
        name,
        faces,
        Choices(
            chosen.get("encoding").maybe(str),
            chosen.get("separator").maybe(str),
            chosen.get("header").maybe(bool),
            None if chosen.get("name").value is None else name,
            None if chosen.get("faces").value is None else faces,
        ),
        document.get("edition", "").of(str),
    )


def text(given: Field) -> str:
    return clean(given.of(str)[:LONGEST_TEXT])


def _filled_text(given: Field) -> str:
    if not (words := text(given)):
        raise given.bad_value()
    return words


def _column(given: Field) -> Column:
    language, added = language_tag(given.get("language").value), given.get("added", False).of(bool)
    return Column(text(given.get("heading", "")), language, added)


def _filled(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
