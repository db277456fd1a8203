"""Rows into sets, by the column that is asked with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..limits import FEWEST_SETS, MOST_FACES, MOST_SETS
from ..pack import Photo, Word
from ..remarks import BadDeck, Doubt, Fault, Notes
from ..text import clean, folded
from .entries import Entry


@dataclass
class Group:
    """A set as the user wrote it: a name, and up to four faces."""

    name: str
    faces: list[Word | Photo] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # which of the entries it was made from
    sound: Path | None = None


def label(face: Word | Photo) -> str:
    return face.text if isinstance(face, Word) else clean(face.path.name)


def group(entries: Sequence[Entry], name: int, faces: Sequence[int], notes: Notes) -> list[Group]:
    """The sets in the order met, however few or many."""
    order = {column: place for place, column in enumerate(faces) if column != name}
    names = _names(entries, name, min((name, *faces)), notes)
    keys = _keys(names.values(), notes)
    groups: dict[str, Group] = {}
    for index, text in names.items():
        entry = entries[index]
        each = groups.setdefault(keys[text], Group(text))
        new = [entry.cells[column] for column in sorted(entry.cells.keys() & order, key=order.__getitem__)]
        if each.rows and not (new := [face for face in new if face not in each.faces]):
            notes.add(Doubt.REPEATED, ", ".join(map(label, entry.cells.values())))
        each.rows.append(index)
        each.faces += new
        each.sound = each.sound or entry.sounds.get(name) or next(iter(entry.sounds.values()), None)
        notes.add(Doubt.EXTRA_FACES, *map(label, each.faces[MOST_FACES:]))
        del each.faces[MOST_FACES:]
    _note_shared_faces(groups.values(), notes)
    return list(groups.values())


def check_count(groups: Sequence[Group], file: str, notes: Notes) -> None:
    if len(groups) < FEWEST_SETS:
        raise BadDeck(Fault.TOO_FEW_SETS, file, str(len(groups)), notes.remarks)
    if len(groups) > MOST_SETS:
        raise BadDeck(Fault.TOO_MANY_SETS, file)


def _names(entries: Sequence[Entry], name: int, first: int, notes: Notes) -> dict[int, str]:
    """By row. One that only adds faces to a set is asked for as the rest of that set is."""
    asked_as = {
        folded(label(entry.cells[first])): entry.cells[name]
        for entry in reversed(entries)
        if name in entry.cells and first in entry.cells
    }
    names = {}
    for index, entry in enumerate(entries):
        lead = entry.cells.get(first)
        if isinstance(word := entry.cells.get(name) or (lead and asked_as.get(folded(label(lead)))), Word):
            names[index] = word.text
        elif entry.cells:
            notes.add(Doubt.NOTHING_TO_ASK, label(next(iter(entry.cells.values()))))
    return names


def _keys(names: Iterable[str], notes: Notes) -> dict[str, str]:
    """Names of one set share a key. Letter case is ignored, unless a first capital is all the difference."""
    keys = {name: folded(name) for name in names}
    met = set()
    for name in keys:
        twin = name[:1].swapcase() + name[1:]
        if twin != name and twin in met and not (name.isupper() or twin.isupper()):
            keys[name] = f"\0{name}"
            notes.add(Doubt.CAPITALS, twin, name)
        met.add(name)
    return keys


def _note_shared_faces(groups: Iterable[Group], notes: Notes) -> None:
    owners: dict[Word | Photo, Group] = {}
    for each in groups:
        for face in each.faces or [Word(each.name)]:
            if owners.setdefault(face, each) is not each:
                notes.add(Doubt.SHARED_FACE, label(face))
