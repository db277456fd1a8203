"""Also weighs what an ask gives away, and when to hold a sure catch back."""

from collections.abc import Mapping
from itertools import groupby
from math import prod
from operator import attrgetter
from random import Random

from ..engine import RANKS, Ask, View
from .cardsets import Want
from .facts import Facts, about_ask, about_hand, about_rank, about_table, about_target
from .ledger import Ledger
from .network import network_for
from .odds import Odds
from .position import Position
from .steps import Steps, at_once, read_ledger

SECRECY = 3  # how much better it is to ask within a rank that the table already knows about


def shark(view: View, rng: Random) -> Ask:
    return rng.choice(at_once(sharks_best(view)))


def sharks_best(view: View) -> Steps[list[Ask]]:
    assert view.seat is not None  # the onlooker has no asks
    ledger = yield from read_ledger(view)
    odds = Odds(view, ledger)
    yield
    if view.rules.ask_for == "rank":
        worths = yield from _by_network(view, view.seat, ledger, odds)
    else:
        worths = _by_nearest_book(view, view.seat, ledger, odds)
    best = max(worths.values())
    return [ask for ask in view.legal_asks if worths[ask] == best]


def _by_network(view: View, me: int, ledger: Ledger, odds: Odds) -> Steps[Mapping[Ask, tuple[float, ...]]]:
    at, network = Position(view, me, ledger, odds), network_for(view.players)
    overall = about_table(at) + about_hand(at)

    def facts(ask: Ask) -> tuple[Facts, ...]:
        target, rank = ask.target, RANKS.index(ask.want)
        return overall, about_rank(at, rank), about_target(at, target), about_ask(at, target, rank)

    weighing = network.each_worth(map(facts, view.legal_asks))
    worths: dict[Ask, tuple[float, ...]] = {}
    # A step for each target, since the number of asks would tell how many ranks are in the hand.
    for _, asks in groupby(view.legal_asks, attrgetter("target")):
        yield
        worths |= {ask: (next(weighing),) for ask in asks}
    return worths


def _by_nearest_book(view: View, me: int, ledger: Ledger, odds: Odds) -> Mapping[Ask, tuple[float, ...]]:
    """The network knows no suits. Where asks name a card, go for the book likeliest to be made this turn."""
    chances = {ask: odds.chance(ask) for ask in view.legal_asks}
    getting: dict[Want, float] = {}
    for (_, card), chance in chances.items():
        luck = odds.lucky(card) if view.pond and view.rules.lucky_draw else 0
        getting[card] = max(getting.get(card, 0), chance + (1 - chance) * luck)

    def weigh(ask: Ask) -> tuple[float, ...]:
        rank, chance = ask.want[0], chances[ask]
        needed = [each for card, each in getting.items() if card[0] == rank]
        book = max(needed) if view.rules.book_size == 2 else prod(needed)
        shown = ledger.hands[me].shown(rank) > 0
        return (shown and chance == 1, chance > 0, book * (SECRECY if shown else 1), chance)

    return {ask: weigh(ask) for ask in view.legal_asks}
