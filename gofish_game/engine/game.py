"""A game between two asks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from .asks import Ask, IllegalAsk, legal_asks, why_illegal
from .cards import Card, Cards
from .events import GameOver
from .position import Position, Step
from .reasons import Reason
from .referee import Referee
from .rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from .view import View


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: start one with `deal`, and `play` returns the next."""

    steps: tuple[Step, ...]  # what the deal, or the last ask, made happen

    @classmethod
    def deal(cls, rules: Rules, players: int, deck: Iterable[Card]) -> Self:
        """Deal from `deck`, top card first. Bad input raises `ValueError`."""
        if not isinstance(rules, Rules):
            raise ValueError(f"the rules must be a Rules value, not {rules!r}")
        if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players!r}")
        nothing = ((),) * players
        referee = Referee(Position(rules, nothing, _checked(deck, rules), nothing, frozenset(), 0, (), ()))
        referee.deal()
        return cls(tuple(referee.steps))

    def play(self, ask: Ask) -> Self:
        """The game after the seat on turn makes this ask. `IllegalAsk` says why it cannot."""
        position, seat = self._position, self.turn
        if seat is None:
            raise IllegalAsk(Reason.GAME_OVER.of())
        if not isinstance(ask, tuple) or len(ask) != len(Ask._fields):
            raise IllegalAsk(f"an ask is Ask(target, want), not {ask!r}")
        ask = Ask(*ask)
        hand, sizes = position.hands[seat], [len(hand) for hand in position.hands]
        legal = legal_asks(self.rules, seat, hand, sizes, position.booked)
        if type(ask.target) is not int or ask not in legal:
            raise IllegalAsk(why_illegal(ask, self.rules, seat, hand, sizes))
        referee = Referee(position)
        referee.play(seat, ask)
        return type(self)(tuple(referee.steps))

    def view(self, seat: int | None, *, open_hands: bool = False) -> View:
        """What `seat` knows, or the onlooker if it is None. With `open_hands`, every hand lies face up."""
        return self._position.view(seat, asking=True, open_hands=open_hands)

    def snapshot(self) -> dict[str, Any]:
        """The whole table as plain lists. It shows every hand, so it is not for a player's eyes."""
        position = self._position
        return {
            "turn": position.turn,
            "hands": [list(hand) for hand in position.hands],
            "books": [list(books) for books in position.books],
            "pond": len(position.pond),
        }

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def turn(self) -> int | None:
        """The seat that asks next, or None once the game is over."""
        return self._position.turn

    @property
    def winners(self) -> list[int]:
        """The seats with the most books, ascending; empty until the game is over."""
        last = self.steps[-1].event
        return list(last.winners) if isinstance(last, GameOver) else []

    @property
    def _position(self) -> Position:
        return self.steps[-1]._position


def _checked(deck: Iterable[Card], rules: Rules) -> Cards:
    if isinstance(deck, str) or not isinstance(deck, Iterable):
        raise ValueError(f"a deck is a list of cards such as '7H', not {deck!r}")
    cards, needed = tuple(deck), rules.cards()
    for card in cards:
        if card not in needed:
            raise ValueError(Reason.STRANGE_CARD.of(card=repr(card)))
    if doubled := [card for card, count in Counter(cards).items() if count > 1]:
        raise ValueError(Reason.DOUBLED.of(cards=", ".join(doubled)))
    if missing := [card for card in needed if card not in cards]:
        raise ValueError(Reason.LACKING.of(cards=", ".join(missing)))
    return cards
