"""What a view's history says, in the shapes that the table needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from gofish_game.engine import (
    Ask,
    Asked,
    Booked,
    Card,
    Caught,
    Drew,
    Event,
    LuckyDraw,
    Missed,
    SwamAway,
    TurnBegan,
    View,
)

Losses: TypeAlias = dict[int | None, list[Card]]  # by who took them; None for those that swam away


@dataclass(frozen=True)
class Exchange:
    """An ask and how it turned out."""

    seat: int
    target: int
    want: str
    caught: tuple[Card, ...] = ()
    lucky: bool = False


def exchanges(history: Sequence[Event]) -> list[Exchange]:
    """Every ask that has had its answer."""
    found: list[Exchange] = []
    want = ""
    for event in history:
        match event:
            case Asked():
                want = event.want
            case Caught():
                found.append(Exchange(event.seat, event.target, want, event.cards))
            case Missed():
                found.append(Exchange(event.seat, event.target, event.want))
            case LuckyDraw():
                found[-1] = replace(found[-1], lucky=True)
    return found


def since_last_ask(history: Sequence[Event], seat: int) -> Sequence[Event]:
    """From the seat's last ask on, or everything if it has made none."""
    for place in reversed(range(len(history))):
        if isinstance(event := history[place], Asked) and event.seat == seat:
            return history[place:]
    return history


def since_last_turn(history: Sequence[Event], seat: int) -> list[Exchange]:
    """The others' asks since the seat's last turn. They stand for as long as its present turn lasts."""
    turns = [place for place, event in enumerate(history) if isinstance(event, TurnBegan)]
    if turns and history[turns[-1]] == TurnBegan(seat):
        history = history[: turns[-1]]
    return [each for each in exchanges(since_last_ask(history, seat)) if each.seat != seat]


def latest_turns(asks: Sequence[Exchange]) -> list[Exchange]:
    """The asks of each seat's most recent turn."""
    latest: dict[int, list[Exchange]] = {}
    previous = None
    for ask in asks:
        if ask.seat != previous:
            latest[ask.seat], previous = [], ask.seat
        latest[ask.seat].append(ask)
    return [ask for turn in latest.values() for ask in turn]


def losses_of(seat: int, asks: Sequence[Exchange], events: Sequence[Event]) -> Losses:
    losses: Losses = {}
    for ask in asks:
        if ask.target == seat and ask.caught:
            losses.setdefault(ask.seat, []).extend(ask.caught)
    for event in events:
        if isinstance(event, SwamAway) and event.seat == seat:
            losses.setdefault(None, []).append(event.card)
    return losses


def drawn_since(view: View, events: int) -> frozenset[Card]:
    """The cards in the viewer's hand that they drew after so many events."""
    recent = view.history[events:]
    drawn = {card for event in recent if isinstance(event, Drew) for card in event.cards}
    drawn.update(event.card for event in recent if isinstance(event, LuckyDraw))
    return frozenset(drawn.intersection(view.hand))


def ends_with_a_draw(history: Sequence[Event], seat: int) -> bool:
    """Whether the seat's last ask hooked a card that has not been shown since."""
    last = [each for each in since_last_ask(history, seat) if isinstance(each, Drew | Booked)][:2]
    return [type(each) for each in last if each.seat == seat][-1:] == [Drew]


def is_first_round(history: Sequence[Event]) -> bool:
    """Until someone has a second turn."""
    turns = [event.seat for event in history if isinstance(event, TurnBegan)]
    return len(set(turns)) == len(turns)


def longest_unasked(view: View, asks: Sequence[Ask]) -> Ask:
    """The ask that the viewer has gone longest without making. Always taking it finishes any game."""
    last_made = {
        Ask(event.target, event.want): place
        for place, event in enumerate(view.history)
        if isinstance(event, Asked) and event.seat == view.seat
    }
    return min(asks, key=lambda ask: last_made.get(ask, -1))
