"""A reading and the player's options make a pack."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle

from .importing.grouping import Group, check_count, group
from .importing.reading import Reading
from .limits import LONGEST_TEXT
from .options import DeckOptions
from .pack import CardSet, Pack, Photo, Word
from .remarks import Doubt, Notes, Remark
from .text import clean


def make_pack(source: Reading | Pack, options: DeckOptions) -> tuple[Pack, tuple[Remark, ...]]:
    """The remarks are those that the options give rise to: a reading's own are not repeated."""
    notes = Notes()
    if isinstance(source, Pack):
        pack = source
    else:
        name = _name_column(source, options.column)
        pack = pack_of(
            source.id, source.title, sets_of(source, options.column, notes), source.languages[name]
        )
    question = clean(options.question or "")[:LONGEST_TEXT] or None
    if question and "{}" not in question:
        notes.add(Doubt.NO_SLOT, question)
    indexed = pack.indexed and not options.practise
    return replace(pack, question=question, practise=options.practise, indexed=indexed), notes.remarks


def sets_of(reading: Reading, column: int, notes: Notes) -> list[Group]:
    sets = group(reading.rows, _name_column(reading, column), sorted((reading.name, *reading.faces)), notes)
    check_count(sets, reading.title, notes)
    return sets


def pack_of(id: str, title: str, sets: Iterable[Group], language: str | None = None) -> Pack:
    return Pack(id, title, tuple(map(_card_set, sets)), language=language)


def _name_column(reading: Reading, column: int) -> int:
    """A remembered column may have gone from the file since."""
    return reading.places[column] if 0 < column < len(reading.places) else reading.name


def _card_set(each: Group) -> CardSet:
    name = Word(each.name)
    turn = cycle(each.faces or [name])
    emblem = next((face for face in each.faces if isinstance(face, Photo)), name)
    return CardSet(each.name, each.name, (next(turn), next(turn), next(turn), next(turn)), emblem, each.sound)
