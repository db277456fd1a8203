"""An ask being put together: a card, its name in Practise, its suit if asks name one, and a player."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gofish_game.engine import Ask
from gofish_game.engine.cards import Cards


class Need(Enum):
    CARD = auto()
    NAME = auto()
    SUIT = auto()
    PLAYER = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Draft:
    cards: Cards = ()
    named: bool = True
    misnamed: bool = False
    suit: str | None = None  # "" where an ask names no suit
    target: int | None = None

    @property
    def rank(self) -> str:
        return self.cards[0][0] if self.cards else ""

    @property
    def want(self) -> str:
        return self.rank + (self.suit or "")

    @property
    def need(self) -> Need:
        if not self.cards:
            return Need.CARD
        if not self.named:
            return Need.NAME
        if self.suit is None:
            return Need.SUIT
        return Need.PLAYER if self.target is None else Need.NOTHING

    def still_open(self, asks: Sequence[Ask]) -> list[Ask]:
        """The asks that it could yet become."""
        return [ask for ask in asks if ask.want.startswith(self.want) and self.target in (None, ask.target)]
