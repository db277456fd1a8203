"""Forgets nothing, counts cards, and makes the ask most likely to succeed."""

from random import Random

from ..engine import Ask, View
from .odds import Odds
from .steps import Steps, at_once, read_ledger

EQUAL = 1e-9  # odds this close differ only by rounding


def pike(view: View, rng: Random) -> Ask:
    return rng.choice(at_once(pikes_best(view)))


def pikes_best(view: View) -> Steps[list[Ask]]:
    # Habits mislead it about a rival who takes some catches and forgets others, as people do.
    ledger = yield from read_ledger(view, reads_habits=False)
    return likeliest(view, Odds(view, ledger))


def likeliest(view: View, odds: Odds) -> list[Ask]:
    """The asks with the best chance of a catch, or if none has any, of a lucky draw."""
    if sure := [ask for ask in view.legal_asks if odds.certain.sure_catch(ask)]:
        return sure
    chances = {ask: odds.chance(ask) for ask in view.legal_asks}
    if not any(chances.values()):
        chances = {ask: odds.lucky(ask.want) for ask in view.legal_asks}
    best = max(chances.values())
    return [ask for ask, chance in chances.items() if chance > best - EQUAL]
