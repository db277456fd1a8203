"""What one player has found, as the index knows it just now."""

from typing import NamedTuple, Self

from gofish_game.arcade.deeds import Deeds
from gofish_game.arcade.finds import News, found, news
from gofish_game.store.history import History


class Collection(NamedTuple):
    deeds: Deeds
    found: frozenset[str]
    news: News

    @classmethod
    def of(cls, history: History, game: str | None = None) -> Self:
        """The news is of this game, or else of their last."""
        deeds, game = history.totals(), game or history.last_game()
        return cls(deeds, found(deeds), news(deeds, history.deeds(game) if game else {}))
