"""Playing by hand: which step waits for a person. The engine has already decided what happens."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, TypeVar

from gofish_game.engine import Booked, Caught, Drew, Event, LuckyDraw, Missed, View
from gofish_game.engine.cards import Cards

from .beats import Answer, Kind

T = TypeVar("T")

ANSWERS = (Kind.GIVE, Kind.GO_FISH)
MOVES = (*ANSWERS, Kind.CAST, Kind.SCORE)


class Move(NamedTuple):
    seat: int
    kind: Kind
    choices: tuple[Answer, ...] = (None,)


def move_for(event: Event) -> Move | None:
    """The move that brings it on."""
    match event:
        case Caught(target=target):
            return Move(target, Kind.GIVE)
        case Missed(target=target):
            return Move(target, Kind.GO_FISH)
        case Drew(seat=seat) | LuckyDraw(seat=seat):
            return Move(seat, Kind.CAST)
        case Booked(seat=seat, rank=rank):
            return Move(seat, Kind.SCORE, (rank,))
    return None


class Viewable(Protocol):
    def view(self, seat: int | None, *, open_hands: bool = False) -> View: ...


@dataclass(frozen=True)
class Laid:
    """The table with one more book on it. Books that are due together may be laid in any order."""

    before: Viewable
    book: Booked

    def view(self, seat: int | None, *, open_hands: bool = False) -> View:
        view = self.before.view(seat, open_hands=open_hands)
        owner, cards, hands = self.book.seat, self.book.cards, view.open_hands
        return replace(
            view,
            hand=_without(view.hand, cards),
            hand_sizes=_with(view.hand_sizes, owner, view.hand_sizes[owner] - len(cards)),
            books=_with(view.books, owner, (*view.books[owner], self.book.rank)),
            history=(*view.history, self.book),
            open_hands=hands and tuple(_without(hand, cards) for hand in hands),
        )


def _without(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in hand if card not in cards)


def _with(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    return (*values[:place], value, *values[place + 1 :])
