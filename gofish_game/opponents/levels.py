"""The levels by name, and the one rule that they share: a game must end."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from ..engine import Ask, Asked, Booked, Drew, LuckyDraw, View
from .perch import perch
from .pike import pike, pikes_best
from .shark import shark, sharks_best
from .steps import Steps

Player: TypeAlias = Callable[[View, Random], Ask]

PATIENCE = 20  # asks with no draw and no book


def minnow(view: View, rng: Random) -> Ask:
    """A small child: any ask will do."""
    return rng.choice(view.legal_asks)


_PLAYERS: dict[str, Player] = {"minnow": minnow, "perch": perch, "pike": pike, "shark": shark}
LEVELS = tuple(_PLAYERS)
# The slow players. Each picks at random among the asks that it finds best.
_BEST_ASKS: dict[Player, Callable[[View], Steps[list[Ask]]]] = {pike: pikes_best, shark: sharks_best}


class Thought:
    """A computer making up its mind about one view, a step at a time."""

    def __init__(self, level: str, view: View) -> None:
        if level not in LEVELS:
            raise ValueError(f"there is no level {level!r}; the levels are {', '.join(LEVELS)}")
        if not view.legal_asks:
            why = "the game is over" if view.turn is None else f"use game.view({view.turn}), the seat on turn"
            raise ValueError(f"this view has no ask to make: {why}")
        self.view = view
        # A pike cannot go round in circles: each of its misses rules something out for good.
        self._player = pike if _stalled(view) else _PLAYERS[level]
        self._steps = _BEST_ASKS[self._player](view) if self._player in _BEST_ASKS else None
        self._best: list[Ask] = []

    def step(self) -> bool:
        """Think for a few milliseconds, and say whether the mind is made up. It draws no random number."""
        if self._steps:
            try:
                next(self._steps)
            except StopIteration as done:
                self._steps, self._best = None, done.value
        return self._steps is None

    def ask(self, rng: Random) -> Ask:
        while not self.step():
            pass
        return rng.choice(self._best) if self._best else self._player(self.view, rng)


def choose(level: str | Thought, view: View, rng: Random) -> Ask:
    """The ask that a computer of this level makes. It depends on these arguments alone.

    A `Thought` about this view may stand for its level. The ask is the same, and no step is done twice.
    """
    thought = level if isinstance(level, Thought) else Thought(level, view)
    if thought.view != view:
        raise ValueError("this thought is about another view")
    return thought.ask(rng)


def _stalled(view: View) -> bool:
    asks = 0
    for event in reversed(view.history):
        if isinstance(event, Drew | LuckyDraw | Booked):
            break
        asks += isinstance(event, Asked)
    return asks >= PATIENCE
