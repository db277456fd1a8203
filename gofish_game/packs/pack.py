"""A pack: for each rank, what it is called and what its four cards show."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from gofish_game.engine import RANKS, SUITS, Card, Rank


@dataclass(frozen=True)
class Drawing:
    """One of the shipped drawings, such as "creatures/crab"."""

    name: str


@dataclass(frozen=True)
class Word:
    text: str


@dataclass(frozen=True)
class Photo:
    """A user's picture, by its absolute path."""

    path: Path


@dataclass(frozen=True)
class Pips:
    """The middle of a classic playing card."""

    card: Card


@dataclass(frozen=True)
class Dots:
    count: int


@dataclass(frozen=True)
class TenFrame:
    count: int


Face: TypeAlias = Drawing | Word | Photo | Pips | Dots | TenFrame


@dataclass(frozen=True)
class CardSet:
    """The four cards of a rank. A user's set is called the same for one and many: no plural is guessed."""

    one: str
    many: str
    faces: tuple[Face, Face, Face, Face]  # by suit
    emblem: Face  # stands for the whole set, in an ask or on a chip
    sound: Path | None = None  # a user's recording of its name, by its absolute path

    @property
    def is_only_its_name(self) -> bool:
        """As in a plain list of words."""
        return all(isinstance(face, Word) and face.text.lower() == self.one.lower() for face in self.faces)


@dataclass(frozen=True)
class Pack:
    id: str  # a built-in pack's name, or where a user's came from
    title: str
    sets: tuple[CardSet, ...]  # by rank, lowest first
    built_in: bool = False  # the voice knows its names
    indexed: bool = False  # cards show a corner index and suit
    question: str | None = None  # the user's own asking sentence, with {} for the name
    practise: bool = False  # cards hide their set's name, and the player must say it
    language: str | None = None  # of its names, as a tag such as "fr" or "pt-BR"; None is the game's

    def set_of(self, rank: Rank) -> CardSet:
        return self.sets[RANKS.index(rank)]

    def face_of(self, card: Card) -> Face:
        return self.set_of(card[0]).faces[SUITS.index(card[1])]
