"""The kinds of piece. A piece is the same piece from one view to the next, wherever it has moved."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from gofish_game.engine import Card, Rank

from ....world.layers import Placed


class Piece:
    __slots__ = ()


Pieces: TypeAlias = dict[Piece, Placed]


@dataclass(frozen=True, slots=True)
class PondCard(Piece):
    spot: int  # where it floats


@dataclass(frozen=True, slots=True)
class PondCount(Piece):
    pass


@dataclass(frozen=True, slots=True)
class HandCard(Piece):
    card: Card


@dataclass(frozen=True, slots=True)
class Halo(Piece):
    """Behind a raised group of the hand, which is known by its first card."""

    group: Card


@dataclass(frozen=True, slots=True)
class GroupCount(Piece):
    group: Card


@dataclass(frozen=True, slots=True)
class NewTag(Piece):
    group: Card


@dataclass(frozen=True, slots=True)
class OneMore(Piece):
    """Marks a group that is one card short of a book: a glow behind it, and a tag."""

    rank: Rank
    tag: bool


@dataclass(frozen=True, slots=True)
class Blanket(Piece):
    pass


@dataclass(frozen=True, slots=True)
class Owner(Piece):
    """The face of whoever holds the hand on the jetty."""


@dataclass(frozen=True, slots=True)
class Rider(Piece):
    """A book, on its log."""

    seat: int
    number: int


class LogPart(Enum):
    WAKE = auto()
    TIMBER = auto()
    TALLY = auto()
    NET = auto()


@dataclass(frozen=True, slots=True)
class OfLog(Piece):
    seat: int
    part: LogPart


@dataclass(frozen=True, slots=True)
class Pennant(Piece):
    """On the leader's log. There is only one, so it is seen to change hands."""

    seat: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class Raft(Piece):
    seat: int


@dataclass(frozen=True, slots=True)
class RaftOwner(Piece):
    """A face on a raft that is not beside its boat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Sign(Piece):
    """A set's picture by a head or on a raft, or else the small mark at its corner."""

    seat: int
    rank: Rank
    nth: int  # of this rank, at this seat
    corner: bool = False


@dataclass(frozen=True, slots=True)
class Target(Piece):
    """Marks a seat that can be asked: a ring on the water, and a question mark."""

    seat: int
    ring: bool


class Speech(Piece, Enum):
    QUESTION = auto()
    ANSWER = auto()
    REMARK = auto()  # an animal's own cheer or sigh
    BANNER = auto()
