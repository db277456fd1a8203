"""Prints the table in gofish_game/arcade/lengths.py: the mean number of asks in a game between perch."""

import argparse
from random import Random
from statistics import mean

from gofish_game.engine import PRESETS, Game, Rules
from gofish_game.match.dealing import shuffled
from gofish_game.opponents import choose


def mean_asks(rules: Rules, players: int, games: int) -> float:
    rng = Random(0)

    def asks() -> int:
        game, count = Game.deal(rules, players, shuffled(rules, players, rng)), 0
        while game.turn is not None:
            game, count = game.play(choose("perch", game.view(game.turn), rng)), count + 1
        return count

    return mean(asks() for _ in range(games))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, preset in PRESETS.items():
        print(f'    "{name}": {tuple(round(mean_asks(preset, players, 40)) for players in range(2, 7))},')
