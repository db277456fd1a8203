"""Plays one computer player against a table of another, and prints its share of the wins.

    python tools/tournament.py shark pike --players 2 4 --games 4000
    python tools/tournament.py my_module:my_player shark sparring:ask_back --rules pairs,jokers=true

A player is a level, or any function `(view, rng) -> Ask` named as `module:function`.
"""

import argparse
import importlib
import json
import statistics
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from gofish_game.engine import PRESETS, Game, IllegalAsk, Rules
from gofish_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_game.opponents import LEVELS, choose
from gofish_game.opponents.levels import Player

MOST_ASKS = 1000
HEADING = (
    "| player | against | games | win share, % | par | choice: median, ms | 99th percentile | most asks |\n"
    "|---|---|--:|--:|--:|--:|--:|--:|"
)


@dataclass
class Score:
    shares: list[float] = field(default_factory=list)  # of each game's win
    seconds: list[float] = field(default_factory=list)  # for each choice
    most_asks: int = 0


def match(player: Player, rival: Player, rules: Rules, players: int, games: int, seed: int) -> Score:
    """The player moves round one seat with each game, and every game has a shuffle of its own."""
    score = Score()
    for number in range(games):
        seat, deck = number % players, list(rules.cards())
        Random(f"{seed} {number} deck").shuffle(deck)
        rngs = [Random(f"{seed} {number} {each}") for each in range(players)]
        game, asks = Game.deal(rules, players, deck), 0
        while (turn := game.turn) is not None:
            if asks == MOST_ASKS:
                raise ValueError(f"game {number} was still going after {MOST_ASKS} asks")
            view, began = game.view(turn), time.process_time()
            ask = (player if turn == seat else rival)(view, rngs[turn])
            if turn == seat:
                score.seconds.append(time.process_time() - began)
            try:
                game, asks = game.play(ask), asks + 1
            except IllegalAsk as error:
                who = "player" if turn == seat else "rival"
                raise ValueError(f"in game {number} the {who} made an illegal ask: {error}") from None
        score.shares.append((seat in game.winners) / len(game.winners))
        score.most_asks = max(score.most_asks, asks)
    return score


def row(player: str, rival: str, players: int, score: Score) -> str:
    """A line of a Markdown table. The interval holds the true share 95 times in 100."""
    games, times = len(score.shares), sorted(score.seconds) or [0.0]
    share = 100 * statistics.fmean(score.shares)
    margin = 100 * 1.96 * statistics.stdev(score.shares) / games**0.5
    median, slow = (1000 * times[int(len(times) * part)] for part in (0.5, 0.99))
    return (
        f"| {player} | {players - 1} × {rival} | {games} | {share:.1f} ± {margin:.1f} | {100 / players:.0f} "
        f"| {median:.2f} | {slow:.2f} | {score.most_asks} |"
    )


def find_player(name: str) -> Player:
    if name in LEVELS:
        return partial(choose, name)
    module, _, function = name.partition(":")
    if not module or not function or module.startswith("."):
        raise ValueError(f"{name!r} is neither a level ({', '.join(LEVELS)}) nor module:function")
    if module == "sparring" and __package__:  # only a script has its own folder on the path
        module = f"{__package__}.sparring"
    try:
        player: Player = getattr(importlib.import_module(module), function)
    except (ImportError, AttributeError) as error:
        raise ValueError(f"cannot load {name}: {error}") from None
    if not callable(player):
        raise ValueError(f"{name} is not a function")
    return player


def read_rules(text: str) -> Rules:
    """Presets and switches, left to right."""
    switches: dict[str, object] = {}
    for part in text.split(","):
        key, equals, value = part.partition("=")
        if equals:
            switches[key] = json.loads(value) if value.isdigit() or value in ("true", "false") else value
        elif key in PRESETS:
            switches |= dict(PRESETS[key].switches().items() - Rules().switches().items())
        else:
            raise ValueError(f"there is no preset {key!r}; the presets are {', '.join(PRESETS)}")
    return Rules(**switches)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("player")
    parser.add_argument("rivals", nargs="+", help="each in turn fills all the other seats")
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--players", type=int, nargs="+", choices=sizes, default=[2, 4])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.games < 2:
        parser.error("a confidence interval needs at least 2 games")
    try:
        player, rules = find_player(options.player), read_rules(options.rules)
        rivals = {name: find_player(name) for name in options.rivals}
        print(HEADING)
        for name, rival in rivals.items():
            for players in options.players:
                score = match(player, rival, rules, players, options.games, options.seed)
                print(row(options.player, name, players, score), flush=True)
    except ValueError as error:
        sys.exit(f"tournament: {error}")


if __name__ == "__main__":
    sys.path.append(str(Path.cwd()))  # so that a player's module can lie in the current folder
    main()
