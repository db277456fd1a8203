"""A deck and the player's options make a pack."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle

from .built_in import BUILT_IN, with_alphabet
from .editing.deck import Deck, from_reading
from .importing.grouping import Group, check_count, group
from .importing.reading import Reading
from .limits import FEWEST_SETS, LONGEST_TEXT
from .options import DeckOptions
from .pack import CardSet, Pack, Photo, Word
from .remarks import BadDeck, Doubt, Fault, Notes, Remark
from .text import clean


def make_pack(source: Deck | Reading | Pack, options: DeckOptions) -> tuple[Pack, tuple[Remark, ...]]:
    """Of the sets in play. The remarks are those that the choices give rise to, and not the file's own."""
    notes = Notes()
    if isinstance(source, Reading):
        source = from_reading(source, options.column)
    pack = source if isinstance(source, Pack) else _playable(source, options, notes)
    pack = with_options(pack, options)
    if pack.question and "{}" not in pack.question:
        notes.add(Doubt.NO_SLOT, pack.question)
    return pack, notes.remarks


def with_options(pack: Pack, options: DeckOptions) -> Pack:
    return replace(
        pack,
        title=options.title or pack.title,
        question=clean(options.question or "")[:LONGEST_TEXT] or None,
        practise=options.practise,
        indexed=pack.indexed and not options.practise,
        language=options.language or pack.language,
    )


def sets_of(deck: Deck, rows: Sequence[int], notes: Notes) -> list[Group]:
    """Those that these rows make, however few or many."""
    return group([deck.rows[index].now for index in rows], deck.name, deck.faces, notes)


def pack_of(deck: Deck, sets: Iterable[Group]) -> Pack:
    if shipped := BUILT_IN.get(deck.id):
        names = [each.name for each in sets]
        by_name = {each.one: each for each in with_alphabet(shipped, names).sets}
        return replace(shipped, sets=tuple(by_name[name] for name in names))
    return Pack(deck.id, deck.title, tuple(map(_card_set, sets)), language=deck.columns[deck.name].language)


def _playable(deck: Deck, options: DeckOptions, notes: Notes) -> Pack:
    sets, title = sets_of(deck, deck.in_play, notes), options.title or deck.title
    if deck.ticked and len(sets) < FEWEST_SETS:
        raise BadDeck(Fault.TOO_FEW_TICKED, title, str(len(sets)))
    if len(sets) < FEWEST_SETS:  # what was skipped or merged may be why
        merged = tuple(each.name for each in sets if len(each.rows) > 1)
        remarks = (*deck.remarks, *[Remark(Doubt.MERGED, merged)] * bool(merged))
        raise BadDeck(Fault.TOO_FEW_SETS, title, str(len(sets)), remarks)
    check_count(sets, title, notes)
    for each in sets if deck.bad_pictures else ():
        for face in each.faces:
            if isinstance(face, Photo) and (bad := deck.bad_pictures.get(face.path)):
                raise BadDeck(bad.fault, bad.file, bad.detail)
    return pack_of(deck, sets)


def _card_set(each: Group) -> CardSet:
    name = Word(each.name)
    turn = cycle(each.faces or [name])
    emblem = next((face for face in each.faces if isinstance(face, Photo)), name)
    return CardSet(each.name, each.name, (next(turn), next(turn), next(turn), next(turn)), emblem, each.sound)
