"""Plays every game of the trip, to see that each goal can be met and that the waters get harder.

It fails if a goal is out of reach, or if a water is no harder than the one before.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from gofish_game.arcade.goals import Aim, Goal, progress
from gofish_game.arcade.legs import LEGS, Leg, Stars, fair_deck, stars
from gofish_game.engine import Ask, Asked, Game, View
from gofish_game.match.past import exchanges
from gofish_game.opponents import choose

Player = Callable[[Goal, View, Random], Ask]
WITHIN_REACH = 0.2  # the share of games in which a player who goes for a goal must meet it


def small_child(goal: Goal, view: View, rng: Random) -> Ask:
    return choose("minnow", view, rng)


def casual(goal: Goal, view: View, rng: Random) -> Ask:
    return choose("perch", view, rng)


def keen(goal: Goal, view: View, rng: Random) -> Ask:
    """Remembers no more than the casual player, but makes the asks that serve the goal."""
    assert view.seat is not None
    _, met, missed = progress(goal, view, view.seat)
    serving = () if met or missed else tuple(_serving(goal, view))
    return choose("perch", replace(view, legal_asks=serving or view.legal_asks), rng)


def _serving(goal: Goal, view: View) -> Iterable[Ask]:
    held, past = Counter(card[0] for card in view.hand), exchanges(view.history)
    refused = {(ask.target, ask.want) for ask in past[-4:] if ask.seat == view.seat}
    asks = [ask for ask in view.legal_asks if ask not in refused]
    most = max((held[ask.want[0]] for ask in asks), default=0)
    heard = {(ask.seat, ask.want[0]) for ask in past[-4:]}
    match goal.aim:
        case Aim.LAND:
            return (ask for ask in asks if ask.want[0] == goal.rank)
        case Aim.FIRST_BOOK | Aim.JOKER_BOOK | Aim.BOOKS:
            return (ask for ask in asks if held[ask.want[0]] == most or (ask.target, ask.want[0]) in heard)
        case Aim.BIG_CATCH:
            return (ask for ask in asks if held[ask.want[0]] == 1)
        case Aim.LISTEN:
            return (ask for ask in asks if (ask.target, ask.want[0]) in heard)
        case Aim.EVERYONE:
            caught_from = {ask.target for ask in past if ask.seat == view.seat and ask.caught}
            return (ask for ask in asks if ask.target not in caught_from)
        case _:
            return ()


class Found(NamedTuple):
    won: float
    goal: float
    asks: float


def play(leg: Leg, player: Player, seed: int) -> View:
    rng = Random(seed)
    game = Game.deal(leg.rules, 1 + len(leg.opponents), fair_deck(leg, rng))
    while (seat := game.turn) is not None:
        view = game.view(seat)
        game = game.play(choose(leg.opponents[seat - 1], view, rng) if seat else player(leg.goal, view, rng))
    return game.view(None)


def measure(leg: Leg, player: Player, games: int) -> Found:
    ends = [play(leg, player, seed) for seed in range(games)]
    earned = [stars(leg.goal, end, 0) for end in ends]
    asks = (sum(isinstance(event, Asked) for event in end.history) for end in ends)
    return Found(*(fmean(star in each for each in earned) for star in (Stars.WON, Stars.GOAL)), fmean(asks))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("waters", nargs="*", metavar="WATER", help="all of them, unless some are named")
    options = parser.parse_args()
    faults, means = [], {}
    print("| game | twist | goal | asks | small child | casual | keen |\n|---|---|---|--:|--:|--:|--:|")
    for water in options.waters or LEGS:
        rows = [
            [measure(leg, each, options.games) for each in (small_child, casual, keen)] for leg in LEGS[water]
        ]
        for number, (leg, row) in enumerate(zip(LEGS[water], rows, strict=True), 1):
            aim, many, _ = leg.goal
            names = f"{leg.twist.name} | {aim.name}{f' {many}' * (many > 1)}".lower().replace("_", " ")
            shares = " | ".join(f"{100 * each.won:.0f}, {100 * each.goal:.0f}" for each in row)
            print(f"| {water} {number} | {names} | {row[-1].asks:.0f} | {shares} |", flush=True)
            faults += [f"the goal of {water} {number} is out of reach"] * (row[-1].goal < WITHIN_REACH)
        means[water] = [
            fmean(1 + each.won + each.goal for each in column) for column in zip(*rows, strict=True)
        ]
    print(f"\n| stars a game | {' | '.join(means)} |\n|---{'|--:' * len(means)}|")
    for name, column in zip(
        ("small child", "casual", "keen"), zip(*means.values(), strict=True), strict=True
    ):
        print(f"| {name} | {' | '.join(f'{mean:.2f}' for mean in column)} |")
        steps = pairwise(zip(means, column, strict=True))
        faults += [f"{name}: {water} is no harder" for (_, last), (water, mean) in steps if mean >= last]
    print(*faults, sep="\n", file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
