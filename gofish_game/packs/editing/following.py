"""Carries a deck's edits over to a new reading of its file. Where both have changed a cell, the file wins."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import TypeVar

from ..importing.entries import Entry
from ..importing.grouping import group
from ..limits import FEWEST_SETS
from ..remarks import Notes
from .deck import Deck, Row
from .edits import ask_with

T = TypeVar("T")


def follow(kept: Deck, fresh: Deck, *, same_file: bool = False) -> Deck:
    """`same_file` is for a file that has only been read in another way, so that its lines still match."""
    moved = _moved_columns(kept, fresh)
    columns = (*fresh.columns, *(column for column in kept.columns if column.added))
    # A column that has left the file stays for the sake of the sets that were typed in it.
    typed = {column for row in kept.rows if not (row.was or row.deleted) for column in row.now.cells}
    spared = {column: place for place, column in enumerate(sorted(typed - moved.keys()), len(columns))}
    old = [_moved_row(row, moved if row.was else moved | spared) for row in kept.rows]
    name, faces = _name_and_faces(kept, fresh, moved)
    faces += tuple(place for column, place in spared.items() if column in kept.faces)
    partners = _partners(old, fresh.rows, moved.get(kept.name, fresh.name), same_file)
    # A colleague's new edition says which sets are this week's.
    own_ticks = kept.edition == fresh.edition or not fresh.ticked
    rows = [
        _merged(partners[index], row, own_ticks) if index in partners else row
        for index, row in enumerate(fresh.rows)
    ]
    return replace(
        fresh,
        rows=(*rows, *(row for row in old if row.was is None)),
        columns=(*columns, *(replace(kept.columns[column], added=True) for column in spared)),
        name=name,
        faces=faces,
        chosen=replace(
            kept.chosen,
            name=None if kept.chosen.name is None else name,
            faces=None if kept.chosen.faces is None else faces,
        ),
    )


def with_usable_names(deck: Deck) -> Deck:
    """The file may have changed, so that the column once chosen to ask with no longer makes a deck."""

    def enough(name: int) -> bool:
        return len(group([deck.rows[row].now for row in deck.living], name, (), Notes())) >= FEWEST_SETS

    guess = deck.read_as.name
    if guess is not None and guess != deck.name and not enough(deck.name) and enough(guess):
        return ask_with(deck, guess)
    return deck


def _moved_columns(kept: Deck, fresh: Deck) -> dict[int, int]:
    """Where each column is now: under the same heading, or else in the same place."""
    own = [column.heading for column in kept.columns if not column.added]
    places = {column.heading: place for place, column in enumerate(fresh.columns) if column.heading}
    moved = {place: places[text] for place, text in enumerate(own) if text in places and own.count(text) == 1}
    free = set(range(len(fresh.columns))) - set(moved.values())
    moved |= {place: place for place in range(len(own)) if place in free and place not in moved}
    shift = len(fresh.columns) - len(own)
    return moved | {place: place + shift for place in range(len(own), len(kept.columns))}


def _name_and_faces(kept: Deck, fresh: Deck, moved: Mapping[int, int]) -> tuple[int, tuple[int, ...]]:
    name = fresh.name if kept.chosen.name is None else moved.get(kept.name, fresh.name)
    faces = {moved[column] for column in kept.faces if column in moved}
    if kept.chosen.faces is None:
        faces = {fresh.name, *fresh.faces, *(column for column in faces if column >= len(fresh.columns))}
    return name, tuple(sorted(faces - {name}))


def _moved_row(row: Row, moved: Mapping[int, int]) -> Row:
    def move(cells: Mapping[int, T]) -> dict[int, T]:
        return {moved[column]: cell for column, cell in cells.items() if column in moved}

    def entry(old: Entry) -> Entry:
        return replace(old, cells=move(old.cells), sounds=move(old.sounds))

    if all(moved.get(column) == column for each in (row.now, row.was) if each for column in each.cells):
        return row
    return replace(row, now=entry(row.now), was=row.was and entry(row.was))


def _partners(old: list[Row], new: tuple[Row, ...], name: int, same_file: bool) -> dict[int, Row]:
    """For each new row the old one that it was, if any. The surest likeness is tried first."""
    keys: list[Callable[[Entry], Hashable]] = [
        lambda entry: (entry.group, frozenset(entry.cells.items())),
        lambda entry: (entry.group, entry.cells.get(name)),
        (lambda entry: (entry.group, entry.line)) if same_file else (lambda entry: entry.cells.get(name)),
    ]
    partners: dict[int, Row] = {}
    left = {index: row for index, row in enumerate(old) if row.was}
    for key in keys:
        for as_fixed in (False, True):  # a typo may since have been fixed in the file too
            waiting: dict[Hashable, deque[int]] = defaultdict(deque)
            for index, row in left.items():
                waiting[key(row.now if as_fixed else row.was or row.now)].append(index)
            for index, row in enumerate(new):
                if index not in partners and (alike := waiting.get(key(row.now))):
                    partners[index] = left.pop(alike.popleft())
    return partners


def _merged(old: Row, new: Row, own_ticks: bool) -> Row:
    now, was = new.now, old.was or old.now
    if old.now != was:
        cells = _with_changes(was.cells, old.now.cells, now.cells)
        now = replace(now, cells=cells, sounds=_with_changes(was.sounds, old.now.sounds, now.sounds))
    return Row(now, new.now, old.ticked if own_ticks else new.ticked, old.deleted)


def _with_changes(before: Mapping[int, T], mine: Mapping[int, T], theirs: Mapping[int, T]) -> dict[int, T]:
    return {
        column: cell
        for column in sorted({*mine, *theirs})
        if (cell := (mine if theirs.get(column) == before.get(column) else theirs).get(column))
    }
