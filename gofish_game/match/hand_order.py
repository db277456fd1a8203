"""How a person keeps their hand. It orders every card, held or not, so it lasts as cards come and go."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import Self

from gofish_game.engine import Rank
from gofish_game.engine.cards import ALL_CARDS, Cards


@dataclass(frozen=True)
class HandOrder:
    cards: Cards = ALL_CARDS
    grouped: bool = True

    @classmethod
    def scattered(cls) -> Self:
        """For Practise, where lying side by side would show which cards match."""
        return cls(tuple(Random(0).sample(ALL_CARDS, len(ALL_CARDS))), grouped=False)

    def groups(self, hand: Cards) -> tuple[Cards, ...]:
        held = (card for card in self.cards if card in hand)
        if not self.grouped:
            return tuple((card,) for card in held)
        return tuple(tuple(cards) for _, cards in groupby(held, key=lambda card: card[0]))

    def by_rank(self) -> Self:
        return replace(self, cards=ALL_CARDS)

    def by_name(
        self, key: Callable[[Rank], tuple[tuple[int, str], ...]], ranks: int, *, backwards: bool
    ) -> Self:
        """Jokers, and ranks beyond a short deck, stay at the back."""
        named = sorted(ALL_CARDS[: 4 * ranks], key=lambda card: key(card[0]), reverse=backwards)
        return replace(self, cards=(*named, *ALL_CARDS[4 * ranks :]))

    def moved(self, group: Cards, *, to_front: bool) -> Self:
        def moves(card: str) -> bool:
            return card[0] == group[0][0] if self.grouped else card in group

        return replace(self, cards=tuple(sorted(self.cards, key=lambda card: moves(card) != to_front)))
