"""Compares the odds with the true hands.

python tools/run.py calibration --players 2 4 --rules pairs
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

from gofish_game.engine import Game, Rules
from gofish_game.opponents.ledger import Ledger
from gofish_game.opponents.levels import Player
from gofish_game.opponents.odds import Odds
from tools.tournament import find_player, read_rules


def forecasts(player: Player, rules: Rules, players: int, rng: Random) -> list[tuple[float, bool]]:
    """For every legal ask of one game, its odds and whether it would have succeeded."""
    deck = list(rules.cards())
    rng.shuffle(deck)
    game, found = Game.deal(rules, players, deck), []
    ledger = Ledger(game.view(None))
    while game.turn is not None:
        view, hands = game.view(game.turn), game.snapshot()["hands"]
        ledger.catch_up(view)
        odds = Odds(view, ledger)
        for ask in view.legal_asks:
            found.append((odds.chance(ask), any(card.startswith(ask.want) for card in hands[ask.target])))
        game = game.play(player(view, rng))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", default="minnow", help="who sits in every seat")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--rules", default="classic")
    options = parser.parse_args()
    rng = Random(0)
    bands: dict[float, list[tuple[float, bool]]] = defaultdict(list)
    try:
        player, rules = find_player(options.player), read_rules(options.rules)
        for players in options.players * options.games:
            for chance, caught in forecasts(player, rules, players, rng):
                band = chance if chance in (0, 1) else (int(chance * 5) + 0.5) / 5
                bands[band].append((chance, caught))
    except ValueError as error:
        parser.error(str(error))
    print("| asks | odds given, % | succeeded, % |\n|--:|--:|--:|")
    for _, band_forecasts in sorted(bands.items()):
        given, succeeded = (100 * fmean(column) for column in zip(*band_forecasts, strict=True))
        print(f"| {len(band_forecasts)} | {given:.1f} | {succeeded:.1f} |")


if __name__ == "__main__":
    main()
