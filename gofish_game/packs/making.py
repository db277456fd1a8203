"""A reading and the player's options make a pack."""

from dataclasses import replace
from itertools import cycle

from .importing.grouping import Group, group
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
        sets = tuple(map(_card_set, sets_of(source, options.column, notes)))
        pack = Pack(source.id, source.title, sets)
    question = clean(options.question or "")[:LONGEST_TEXT] or None
    if question and "{}" not in question:
        notes.add(Doubt.NO_SLOT, question)
    indexed = pack.indexed and not options.practise
    return replace(pack, question=question, practise=options.practise, indexed=indexed), notes.remarks


def sets_of(reading: Reading, column: int, notes: Notes) -> list[Group]:
    # A remembered column may have gone from the file since.
    place = reading.places[column] if 0 <= column < len(reading.places) else 0
    return group(reading.rows, place, reading.title, notes)


def _card_set(each: Group) -> CardSet:
    name = Word(each.name)
    turn = cycle(each.faces or [name])
    emblem = next((face for face in each.faces if isinstance(face, Photo)), name)
    return CardSet(each.name, each.name, (next(turn), next(turn), next(turn), next(turn)), emblem)
