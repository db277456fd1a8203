"""What a player's games have won them."""

from typing import NamedTuple

from gofish_game.arcade import finds
from gofish_game.arcade.trip import Progress
from gofish_game.match.players import Player
from gofish_game.store.home import Home


class Belongings(NamedTuple):
    games: int
    stars: int
    finds: frozenset[str]

    @property
    def prizes(self) -> frozenset[str]:
        return finds.prizes(self.finds)


def belongings(home: Home, player: Player) -> Belongings:
    history = home.history(player)
    stars = Progress(history.best_of_trip()).all_stars
    return Belongings(history.count(), stars, finds.found(history.totals()))
