"""A good ask, and the plainest true reason for it."""

from dataclasses import dataclass, replace

from ..engine import Ask, Asked, Booked, Caught, Drew, Event, LuckyDraw, Missed, Rank, View
from ..engine.cards import Cards, matching, of_rank
from ..opponents.cardsets import NAMED
from ..opponents.ledger import Ledger
from ..opponents.odds import Odds
from ..opponents.pike import likeliest
from .reasons import (
    BestChance,
    Counted,
    FaceUp,
    OnlyInPond,
    OnlyOne,
    OthersLack,
    Reason,
    SawThemGet,
    TheyAsked,
)

_PLAINEST_FIRST = (TheyAsked, SawThemGet, Counted, OthersLack, OnlyOne, BestChance, OnlyInPond)


@dataclass(frozen=True, slots=True)
class Hint:
    ask: Ask
    reason: Reason


def hint(view: View) -> Hint:
    """An ask with the best odds: of several, the one easiest to explain. The same view gets the same hint."""
    if not view.legal_asks:
        raise ValueError("this view has no ask to hint at: use the view of the seat on turn")
    if view.open_hands:
        hands = view.open_hands
        unseen = tuple(ask for ask in view.legal_asks if not hands[ask.target])
        return _against_a_hidden_hand(view, hands, unseen) if unseen else _from_open_hands(view, hands)
    ledger = Ledger(view)
    return _likeliest(view, ledger, Odds(view, ledger))


def _against_a_hidden_hand(view: View, hands: tuple[Cards, ...], unseen: tuple[Ask, ...]) -> Hint:
    """A sure catch from it; else one from an open hand, which keeps the turn; else the best chance."""
    ledger = Ledger(view)
    odds = Odds(view, ledger)
    face_up = _from_open_hands(view, hands)
    if isinstance(face_up.reason, FaceUp) and not any(map(odds.certain.sure_catch, unseen)):
        return face_up
    return _likeliest(replace(view, legal_asks=unseen), ledger, odds)


def _likeliest(view: View, ledger: Ledger, odds: Odds) -> Hint:
    hints = (Hint(ask, _reason(ask, view, ledger, odds)) for ask in likeliest(view, odds))
    return min(hints, key=lambda each: _PLAINEST_FIRST.index(type(each.reason)))


def _from_open_hands(view: View, hands: tuple[Cards, ...]) -> Hint:
    """The catch that leaves the most of a kind in hand, or else the likeliest lucky draw."""

    def held(ask: Ask) -> int:
        return len(of_rank(view.hand, ask.want[0]))

    if catches := [ask for ask in view.legal_asks if matching(hands[ask.target], ask.want)]:
        ask = max(catches, key=lambda ask: held(ask) + len(matching(hands[ask.target], ask.want)))
        return Hint(ask, FaceUp(ask.target, ask.want[0]))
    ask = min(view.legal_asks, key=held)
    return Hint(ask, OnlyInPond(ask.want[0]))


def _reason(ask: Ask, view: View, ledger: Ledger, odds: Odds) -> Reason:
    target, rank = ask.target, ask.want[0]
    if odds.certain.hopeless(ask):
        return OnlyInPond(rank)
    if ledger.hands[target].seen & NAMED[ask.want]:
        return SawThemGet(target, rank)
    sure, by_rank = odds.certain.sure_catch(ask), view.rules.ask_for == "rank"
    if _asked_and_kept(view.history, target, rank) and (by_rank or not sure):
        return TheyAsked(target, rank)
    if sure:
        return Counted(target, rank)
    for seat, size in enumerate(view.hand_sizes):
        if size and seat not in (view.seat, target) and _had_none(view.history, seat, rank):
            return OthersLack(seat, rank)
    # In pairs every card is a single, so that would be no reason.
    if view.rules.book_size > 2 and len(of_rank(view.hand, rank)) == 1:
        return OnlyOne(rank)
    return BestChance(target, rank)


def _asked_and_kept(history: tuple[Event, ...], seat: int, rank: Rank) -> bool:
    for event in reversed(history):
        match event:
            case Asked() if event.seat == seat and event.want[0] == rank:
                return True
            case Caught() if event.target == seat and event.cards[0][0] == rank:
                return False
            case Booked() if event.seat == seat and event.rank == rank:
                return False
    return False


def _had_none(history: tuple[Event, ...], seat: int, rank: Rank) -> bool:
    """Whether the seat denied the whole rank and has not drawn since. Without one it cannot catch one."""
    for event in reversed(history):
        match event:
            case Missed() if event.target == seat and event.want == rank:
                return True
            case Drew() | LuckyDraw() if event.seat == seat:
                return False
    return False
