"""Plays a child's first month many times over, and prints how the aquarium fills."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from statistics import fmean, median

from gofish_game.arcade.deeds import deeds_in
from gofish_game.arcade.finds import FINDS, News, news
from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.arcade.trip import STEPS
from gofish_game.engine import PRESETS, Game
from gofish_game.match.dealing import shuffled
from gofish_game.match.line_up import against
from gofish_game.match.record import Record
from gofish_game.opponents import choose

MONTH, FIRST = 45, 10  # games
HABITS = {"little": 7, "trip": 2, "family": 1}  # how often the child presses each
CHILD = "minnow"


def tables(rng: Random) -> Iterator[Record]:
    """What the child chooses, for ever. The trip is played in order."""
    trip = [
        Record(step.leg.rules, against(step.leg.opponents), (), stop=step.water, leg=step.number)
        for step in STEPS
    ]
    while True:
        (mode,) = rng.choices(list(HABITS), list(HABITS.values()))
        if mode == "trip":
            yield trip.pop(0) if len(trip) > 1 else trip[0]
        else:
            yield Record(PRESETS[QUICK_GAMES[mode].preset], against(QUICK_GAMES[mode].opponents), ())


def played(table: Record, rng: Random) -> Counter[str]:
    game = Game.deal(table.rules, len(table.seats), shuffled(table.rules, len(table.seats), rng))
    while game.turn is not None:
        game = game.play(choose(table.seats[game.turn].computer or CHILD, game.view(game.turn), rng))
    return deeds_in(table, game, table.people[0])


def month(seed: int, games: int = MONTH) -> list[News]:
    """What each game brought."""
    rng, so_far, brought = Random(seed), Counter[str](), []
    for _, table in zip(range(games), tables(rng), strict=False):
        game = played(table, rng)
        so_far += game
        brought.append(news(so_far, game))
    return brought


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=50)
    parser.add_argument("--games", type=int, default=MONTH)
    options = parser.parse_args()
    months = [[len(each.finds) for each in month(seed, options.games)] for seed in range(options.months)]
    totals = [list(accumulate(each)) for each in months]
    shown = [game for game in (*range(FIRST), 14, 19, 29, MONTH - 1) if game < options.games]
    rows = {
        "game": [game + 1 for game in shown],
        "% with a new find": [f"{100 * fmean(each[game] > 0 for each in months):.3g}" for game in shown],
        "finds so far, median": [f"{median(each[game] for each in totals):.0f}" for game in shown],
    }
    for name, cells in rows.items():
        print(f"| {name} |", " | ".join(map(str, cells)), "|")
    every = sum(all(each[:FIRST]) for each in months)
    print(f"\nSomething new in each of the first {FIRST} games: {every} of {len(months)} months.")
    left = [len(FINDS) - each[-1] for each in totals]
    print(f"Left to find at the end: {min(left)} to {max(left)} of {len(FINDS)}.")


if __name__ == "__main__":
    main()
