"""Rows into sets, by the column that is asked with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..limits import FEWEST_SETS, MOST_FACES, MOST_SETS
from ..pack import Photo, Word
from ..remarks import BadDeck, Doubt, Fault, Notes
from ..text import clean, folded
from .entries import Entry


@dataclass(frozen=True)
class Group:
    """A set as the user wrote it: a name, and up to four faces."""

    name: str
    faces: list[Word | Photo] = field(default_factory=list)


def label(face: Word | Photo) -> str:
    return face.text if isinstance(face, Word) else clean(face.path.name)


def group(entries: Sequence[Entry], column: int, file: str, notes: Notes) -> list[Group]:
    """The sets in the order met. It refuses too few or too many."""
    # A row that only adds faces to a set is asked for as the rest of that set is.
    asked_as = {folded(label(entry[0])): entry[column] for entry in reversed(entries) if column in entry}
    groups: dict[str, Group] = {}
    for entry in entries:
        name = entry.get(column) or asked_as.get(folded(label(entry[0])))
        if not isinstance(name, Word):
            notes.add(Doubt.NOTHING_TO_ASK, label(entry[0]))
            continue
        faces = [face for place, face in entry.items() if place != column]
        if known := groups.get(folded(name.text)):
            faces = [face for face in faces if face not in known.faces]
            if not faces:
                notes.add(Doubt.REPEATED, ", ".join(map(label, entry.values())))
        kept = groups.setdefault(folded(name.text), Group(name.text)).faces
        kept += faces
        notes.add(Doubt.EXTRA_FACES, *map(label, kept[MOST_FACES:]))
        del kept[MOST_FACES:]

    if len(groups) < FEWEST_SETS:
        raise BadDeck(Fault.TOO_FEW_SETS, file, str(len(groups)), notes.remarks)
    if len(groups) > MOST_SETS:
        raise BadDeck(Fault.TOO_MANY_SETS, file)
    _note_shared_faces(list(groups.values()), notes)
    return list(groups.values())


def _note_shared_faces(groups: list[Group], notes: Notes) -> None:
    owners: dict[Word | Photo, Group] = {}
    for each in groups:
        for face in each.faces or [Word(each.name)]:
            if owners.setdefault(face, each) is not each:
                notes.add(Doubt.SHARED_FACE, label(face))
