"""A game's pack as it is kept in its record, whole, so that the game outlives the deck's file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gofish_game.engine import RANKS, SUITS

from .built_in import BUILT_IN, with_alphabet
from .creatures import CREATURES
from .languages import language_tag
from .limits import FEWEST_SETS, LONGEST_LETTER, LONGEST_TEXT
from .pack import CardSet, Dots, Drawing, Face, Pack, Photo, Pips, TenFrame, Word
from .photos import check_photo
from .remarks import BadDeck, Doubt, Fault, Notes, Remark
from .text import clean

_FILE = "pack"  # the record's key


def to_saved(pack: Pack) -> dict[str, Any] | None:
    """None stands for the plain creatures, however short the deck."""
    is_plain = pack.id == CREATURES.id and pack.indexed and not (pack.question or pack.practise)
    if is_plain and _emblems(pack.sets) == _emblems(CREATURES.sets[: len(pack.sets)]):
        return None
    return {
        "id": pack.id,
        "title": pack.title,
        "indexed": pack.indexed,
        "question": pack.question,
        "practise": pack.practise,
        **({"language": pack.language} if pack.language else {}),
        "sets": [_saved_set(each) for each in pack.sets],
    }


def from_saved(data: Mapping[str, Any] | None, ranks: int = FEWEST_SETS) -> tuple[Pack, tuple[Remark, ...]]:
    """Nothing in `data` is trusted. It must have a set for each of the game's `ranks`."""
    if data is None:
        return CREATURES, ()
    if not isinstance(data, Mapping):
        raise _bad(_FILE)
    source, saved_sets = data.get("id"), data.get("sets")
    if not isinstance(source, str) or "\0" in source:
        raise _bad("id")
    if not isinstance(saved_sets, list) or len(saved_sets) < ranks:
        raise _bad("sets")
    sets = [_card_set(each, f"sets[{place}]") for place, each in enumerate(saved_sets)]
    title = _text(data.get("title"), "title")
    question = None if data.get("question") is None else _text(data["question"], "question")

    notes, shipped = Notes(), _shipped_sets(source, sets)
    if Path(source).is_absolute() and not os.path.exists(source):  # noqa: PTH110 - it never raises
        notes.add(Doubt.DECK_GONE, clean(Path(source).name))
    pack = Pack(
        source,
        BUILT_IN[source].title if shipped else title,
        shipped or tuple(_without_lost_photos(each, title, notes) for each in sets),
        built_in=bool(shipped),
        indexed=_flag(data, "indexed"),
        question=question,
        practise=_flag(data, "practise"),
        language=language_tag(data.get("language")),
    )
    return pack, notes.remarks


def set_names(data: Mapping[str, Any] | None) -> list[str]:
    """By rank, without looking at any photo. A damaged pack has none."""
    try:
        return [_text(each["one"], "one") for each in (data or {})["sets"]]
    except (BadDeck, KeyError, TypeError):
        return []


def _shipped_sets(id: str, saved: Sequence[CardSet]) -> tuple[CardSet, ...]:
    """A built-in deck's sets are known by their emblems, which are the same in every language."""
    # A game keeps the alphabet that it was dealt in.
    letters = (x.text for x in _emblems(saved) if isinstance(x, Word) and len(x.text) <= LONGEST_LETTER)
    ours = {each.emblem: each for each in with_alphabet(BUILT_IN[id], letters).sets} if id in BUILT_IN else {}
    return tuple(ours[emblem] for emblem in _emblems(saved)) if ours.keys() >= {*_emblems(saved)} else ()


def _emblems(sets: Sequence[CardSet]) -> list[Face]:
    return [each.emblem for each in sets]


def _saved_set(each: CardSet) -> dict[str, Any]:
    return {
        "one": each.one,
        "many": each.many,
        "faces": [_saved_face(face) for face in each.faces],
        "emblem": _saved_face(each.emblem),
        **({"sound": str(each.sound)} if each.sound else {}),
    }


def _saved_face(face: Face) -> dict[str, str | int]:
    match face:
        case Word(text):
            return {"word": text}
        case Photo(path):
            return {"photo": str(path)}
        case Drawing(name):
            return {"drawing": name}
        case Pips(card):
            return {"pips": card}
        case Dots(count):
            return {"dots": count}
        case TenFrame(count):
            return {"ten_frame": count}


def _face(data: object, field: str) -> Face:
    match data:
        case {"word": text}:
            return Word(_text(text, field))
        case {"photo": str(path)}:
            return Photo(Path(path))
        case {"drawing": str(name)} if _is_shipped(Drawing(name)):
            return Drawing(name)
        case {"pips": str(card)} if len(card) == 2 and card[0] in RANKS and card[1] in SUITS:
            return Pips(card)
        case {"dots": count} if type(count) is int and _is_shipped(Dots(count)):
            return Dots(count)
        case {"ten_frame": count} if type(count) is int and _is_shipped(TenFrame(count)):
            return TenFrame(count)
    raise _bad(field)


def _is_shipped(face: Face) -> bool:
    return any(face in each.faces for pack in BUILT_IN.values() for each in pack.sets)


def _card_set(data: object, field: str) -> CardSet:
    match data:
        case {"one": one, "many": many, "faces": [_, _, _, _] as faces, "emblem": emblem, **more}:
            clubs, diamonds, hearts, spades = (_face(face, f"{field}.faces") for face in faces)
            return CardSet(
                _text(one, f"{field}.one"),
                _text(many, f"{field}.many"),
                (clubs, diamonds, hearts, spades),
                _face(emblem, f"{field}.emblem"),
                Path(sound) if isinstance(sound := more.get("sound"), str) and sound else None,
            )
    raise _bad(field)


def _without_lost_photos(each: CardSet, title: str, notes: Notes) -> CardSet:
    def kept(face: Face) -> Face:
        if isinstance(face, Photo):
            try:
                check_photo(face.path, title)
            except BadDeck as error:
                notes.add(Doubt.PICTURE_GONE, error.detail)
                return Word(each.one)
        return face

    checked = {face: kept(face) for face in dict.fromkeys((*each.faces, each.emblem))}
    clubs, diamonds, hearts, spades = (checked[face] for face in each.faces)
    return replace(each, faces=(clubs, diamonds, hearts, spades), emblem=checked[each.emblem])


def _text(value: object, field: str) -> str:
    if isinstance(value, str) and len(value) <= LONGEST_TEXT and (text := clean(value)):
        return text
    raise _bad(field)


def _flag(data: Mapping[str, Any], key: str) -> bool:
    if isinstance(value := data.get(key, False), bool):
        return value
    raise _bad(key)


def _bad(field: str) -> BadDeck:
    return BadDeck(Fault.BAD_SAVE, _FILE, field)
