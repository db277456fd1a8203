"""An ask, and which ones are legal. All of it follows from what the asker can see."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .cards import JOKER_RANK, JOKERS, RANKS, SUITS, Card, Cards, Rank, ranks_in
from .reasons import Reason
from .rules import Rules


class Ask(NamedTuple):
    """Ask the seat `target` for a rank ("7") or, with `ask_for=card`, for one card ("7S")."""

    target: int
    want: Rank | Card


class IllegalAsk(ValueError):
    """An ask that the rules do not allow. The message says why."""


def legal_asks(
    rules: Rules, seat: int, hand: Cards, hand_sizes: Sequence[int], booked: Collection[Card]
) -> tuple[Ask, ...]:
    wants = ranks_in(hand)
    if rules.ask_for == "card":
        cards = (rank + suit for rank in wants for suit in SUITS)
        wants = tuple(card for card in cards if card not in hand and card not in booked)
    targets = (target for target, size in enumerate(hand_sizes) if size and target != seat)
    return tuple(Ask(target, want) for target in targets for want in wants)


def why_illegal(ask: Ask, rules: Rules, seat: int, hand: Cards, hand_sizes: Sequence[int]) -> str:
    """The reason for an ask that is not among the legal ones."""
    target, want = ask
    if type(target) is not int or not 0 <= target < len(hand_sizes):
        return Reason.NO_SUCH_SEAT.of(seat=repr(target), last=len(hand_sizes) - 1)
    if target == seat:
        return Reason.ASKS_ITSELF.of(seat=seat)
    if not hand_sizes[target]:
        return Reason.EMPTY_HANDED.of(seat=target)
    if want == JOKER_RANK or want in JOKERS:
        return Reason.JOKER.of()
    if rules.ask_for == "rank" and want not in tuple(RANKS):
        return Reason.NOT_A_RANK.of(asked=repr(want))
    if rules.ask_for == "card" and want not in Rules().cards():
        return Reason.NOT_A_CARD.of(asked=repr(want))
    if want[0] not in ranks_in(hand):
        return Reason.NOT_HELD.of(seat=seat, rank=want[0], asked=want)
    if want in hand:
        return Reason.ALREADY_HELD.of(seat=seat, card=want)
    return Reason.BOOKED.of(card=want)
