"""What decides the look of the table, beside the view of the game."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from gofish_game.engine import Ask, Card, Rank
from gofish_game.engine.cards import Cards
from gofish_game.match.hand_order import HandOrder
from gofish_game.words.cast import Cast

from ...art.cards import PackArt
from ...theme import Theme
from .layout import Layout

Hooked: TypeAlias = tuple[
    tuple[int, int], ...
]  # each choice of a floating card: how many were left, and its spot


@dataclass(frozen=True, eq=False)
class Setup:
    """It stays the same through a game, until the window or the theme changes."""

    layout: Layout
    cast: Cast
    pack_art: PackArt
    theme: Theme


class Reminder(Enum):
    """What the bubbles by each head show."""

    NOTHING = auto()
    ASKS = auto()
    SONAR = auto()


class Arrangement(NamedTuple):
    """What the player has chosen, is choosing, or is being shown."""

    order: HandOrder = HandOrder()
    reminder: Reminder = Reminder.NOTHING
    new: frozenset[Card] = frozenset()
    hooked: Hooked = ()
    bouncing: tuple[Rank, ...] = ()  # finished sets, waiting to be laid
    focus: Cards = ()
    picked: Cards = ()
    dragged: Cards = ()
    askable: tuple[int, ...] = ()  # seats
    aimed: int | None = None
    advised: Ask | None = None
    waving: int | None = None
    thinking: int | None = None
    looking_away: tuple[int, ...] = ()
