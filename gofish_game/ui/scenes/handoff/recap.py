"""What a person is told as their turn begins. All of it is public."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from gofish_game.engine import Booked, View
from gofish_game.match.past import Exchange, Losses, exchanges, losses_of, since_last_ask, since_last_turn

Deed: TypeAlias = Exchange | Booked


class Recap(NamedTuple):
    deeds: Mapping[int, list[Deed]]  # by who did them: asks, then books. A seat that did nothing is left out
    losses: Losses


def recap_for(view: View, seat: int, *, reminders: bool) -> Recap:
    """Since the seat's last turn; or, with no reminders, the last ask alone."""
    asks = since_last_turn(view.history, seat) if reminders else exchanges(view.history)[-1:]
    recent = since_last_ask(view.history, seat) if reminders else ()
    deeds: dict[int, list[Deed]] = {}
    for ask in asks:
        own = deeds.setdefault(ask.seat, [])
        if own and isinstance(last := own[-1], Exchange) and _one_haul(last, ask):
            own[-1] = replace(last, caught=last.caught + ask.caught)
        else:
            own.append(ask)
    for event in recent:
        if isinstance(event, Booked) and event.seat != seat:
            deeds.setdefault(event.seat, []).append(event)
    return Recap(deeds, losses_of(seat, asks, recent))


def _one_haul(first: Exchange, second: Exchange) -> bool:
    """Where cards are given one at a time, the same ask may catch again and again."""
    return bool(first.caught and second.caught) and (first.target, first.want) == (second.target, second.want)
