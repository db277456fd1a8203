"""The packs that come with the game, in the gallery's order."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from string import ascii_uppercase

from gofish_game.engine import RANKS, SUITS

from .creatures import CREATURES
from .pack import CardSet, Dots, Drawing, Pack, Pips, TenFrame, Word

ALPHABET = tuple(ascii_uppercase)
_NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen"
_CLASSIC = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
_SHAPES = "Circle Square Triangle Star Heart Rectangle Oval Diamond Crescent Cross Arrow Pentagon Hexagon"


def _many(name: str) -> str:
    return name + ("es" if name in ("Six", "Cross") else "s")


def _classic(rank: str, name: str) -> CardSet:
    clubs, diamonds, hearts, spades = (Pips(rank + suit) for suit in SUITS)
    return CardSet(name, _many(name), (clubs, diamonds, hearts, spades), Word("10" if rank == "T" else rank))


def _number(count: int, name: str) -> CardSet:
    numeral = Word(str(count))
    return CardSet(name, _many(name), (numeral, Word(name.lower()), Dots(count), TenFrame(count)), numeral)


def letter_set(letter: str) -> CardSet:
    capital, small = Word(letter), Word(letter.lower())
    # Without the apostrophe, three of them would read "As", "Is" and "Us".
    return CardSet(letter, f"{letter}’s", (capital, small, capital, small), capital)


def _shape(name: str) -> CardSet:
    drawing = Drawing(f"shapes/{name.lower()}")
    return CardSet(name, _many(name), (drawing, drawing, drawing, drawing), drawing)


CLASSIC = Pack(
    "classic", "Classic cards", tuple(map(_classic, RANKS, _CLASSIC.split())), built_in=True, indexed=True
)
NUMBERS = Pack("numbers", "Numbers", tuple(map(_number, range(1, 14), _NUMBERS.split())), built_in=True)
LETTERS = Pack("letters", "Letters", tuple(map(letter_set, ALPHABET)), built_in=True)
SHAPES = Pack("shapes", "Shapes", tuple(map(_shape, _SHAPES.split())), built_in=True)

BUILT_IN: Mapping[str, Pack] = {pack.id: pack for pack in (CREATURES, CLASSIC, NUMBERS, LETTERS, SHAPES)}


def with_alphabet(pack: Pack, letters: Iterable[str]) -> Pack:
    """The Letters deck is made of these. Any other is as it was."""
    return replace(pack, sets=tuple(map(letter_set, letters))) if pack is LETTERS else pack
