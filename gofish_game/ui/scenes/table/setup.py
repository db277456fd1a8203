"""What decides the look of the table, beside the view of the game."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from gofish_game.engine import Ask, Card
from gofish_game.engine.cards import Cards
from gofish_game.match.hand_order import HandOrder
from gofish_game.words.cast import Cast

from ...art.cards import PackArt
from ...theme import Theme
from .layout import Layout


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
    focus: Cards = ()
    picked: Cards = ()
    dragged: Cards = ()
    askable: tuple[int, ...] = ()  # seats
    aimed: int | None = None
    advised: Ask | None = None
    thinking: int | None = None
    looking_away: tuple[int, ...] = ()
