"""Prints a table of docs/figures.md: whether stalling pays."""

import argparse
import random
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean, quantiles

from gofish_game.arcade.points import score
from gofish_game.engine import PRESETS, Ask, Asked, Game, Rules, View
from gofish_game.match.seats import ANIMALS, Seat
from gofish_game.opponents import choose

Player = Callable[[View, random.Random], Ask]


def play(rules: Rules, player: Player, opponents: Sequence[str], seed: int) -> View:
    """The onlooker's last view of a game with `player` in seat 0."""
    rng, deck = random.Random(seed), list(rules.cards())
    rng.shuffle(deck)
    players: list[Player] = [player, *(partial(choose, level) for level in opponents)]
    game = Game.deal(rules, len(players), deck)
    while game.turn is not None:
        game = game.play(players[game.turn](game.view(game.turn), rng))
    return game.view(None)


def staller(view: View, rng: random.Random) -> Ask:
    """Repeats its last ask, to miss on purpose, and saves its catches until the pond is empty."""
    mine = (event for event in reversed(view.history) if isinstance(event, Asked) and event.seat == view.seat)
    last = next((Ask(event.target, event.want) for event in mine), None)
    return last if view.pond and last and last in view.legal_asks else choose("pike", view, rng)


def print_stalling(games: int) -> None:
    print("| rules | opponents | pike: mean | best 5% | staller: mean | best 5% |")
    for name, rules in {**PRESETS, "give=one": Rules(give="one")}.items():
        for opponents in (["minnow"], ["pike"], ["perch", "perch"]):
            levels = (None, *opponents)
            seats = [Seat(animal, animal, level) for animal, level in zip(ANIMALS, levels, strict=False)]
            figures = []
            for player in (partial(choose, "pike"), staller):
                ends = (play(rules, player, opponents, seed) for seed in range(games))
                points = [score(end.history, 0, seats).points for end in ends]
                figures += [f"{fmean(points):.0f}", f"{quantiles(points, n=20)[-1]:.0f}"]
            print(f"| {name} | {', '.join(opponents)} |", " | ".join(figures), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    print_stalling(parser.parse_args().games)
