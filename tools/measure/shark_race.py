"""How often a team beats the Shark, for each size of team and each of his strengths.

python tools/run.py shark_race [--games 300]   the table in docs/figures.md
python tools/run.py shark_race --every-net     for tuning

A careful team takes the game's own hint. A young one takes it half the time, and otherwise asks at random.
"""

import argparse
from dataclasses import replace
from functools import cache
from random import Random

from gofish_game import coach
from gofish_game.engine import Game, Rules
from gofish_game.match.dealing import shuffled
from gofish_game.match.party import NETS, SHORT, Strength
from gofish_game.opponents.levels import choose

TEAMS = {"careful": 1.0, "young": 0.5}  # how often it takes the hint


@cache
def netted(people: int, heed: float, games: int) -> list[int]:
    """The Shark's books in each game. His seat goes round, as it does when a party plays again."""
    found, rules = [], Rules(ranks=SHORT)
    for seed in range(games):
        rng, shark = Random(seed), seed % (people + 1)
        game = Game.deal(rules, people + 1, shuffled(rules, people + 1, rng))
        while (seat := game.turn) is not None:
            if seat == shark:
                ask = choose("shark", game.view(seat), rng)
            elif rng.random() < heed:
                view = game.view(seat, open_hands=True)
                hands = tuple(hand * (owner != shark) for owner, hand in enumerate(view.open_hands))
                ask = coach.hint(replace(view, open_hands=hands)).ask
            else:
                ask = rng.choice(game.view(seat).legal_asks)
            game = game.play(ask)
        found.append(len(game.view(None).books[shark]))
    return found


def wins(people: int, net: int, games: int) -> str:
    shares = (sum(books < net for books in netted(people, heed, games)) for heed in TEAMS.values())
    return ", ".join(f"{100 * share / games:.0f}" for share in shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--every-net", action="store_true")
    options = parser.parse_args()
    print(f"% of games won by a team that is {', '.join(TEAMS)}\n")
    if not options.every_net:
        print(f"| team | {' | '.join(Strength)} |\n|---|---|---|---|")
    for people, nets in NETS.items():
        tried = range(1, SHORT) if options.every_net else nets
        cells = (f"net of {net}: {wins(people, net, options.games)}" for net in tried)
        print(f"| {people} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
