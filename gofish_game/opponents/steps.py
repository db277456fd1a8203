"""Thinking that can be put down and picked up again, so that a game can spread it over frames."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypeAlias, TypeVar

from ..engine import View
from .ledger import Ledger

T = TypeVar("T")
# It yields between steps of a few milliseconds. People see how long a computer thinks,
# so how often it yields must follow from public facts alone.
Steps: TypeAlias = Generator[None, None, T]

EVENTS_A_STEP = 200


def at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def read_ledger(view: View, *, reads_habits: bool = True) -> Steps[Ledger]:
    def first(events: int) -> View:
        return replace(view, history=view.history[:events], legal_asks=())

    ledger = Ledger(first(0), reads_habits=reads_habits)
    for events in range(EVENTS_A_STEP, len(view.history), EVENTS_A_STEP):
        ledger.catch_up(first(events))
        yield
    ledger.catch_up(view)
    yield
    return ledger
