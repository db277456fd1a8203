"""Trains one of the shark's networks from nothing, and writes it into the package.

    OPENBLAS_NUM_THREADS=1 python tools/run.py train_shark duel
    OPENBLAS_NUM_THREADS=1 python tools/run.py train_shark crowd

The method is advantage actor-critic, in games against the styles in `training/rivals.py`. The same
options give the same weights, given the same libraries and kind of processor.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gofish_game.engine import Rules
from gofish_game.opponents.network import weights_file
from tools.assets.training import compiled
from tools.assets.training.learner import Learner
from tools.assets.training.rivals import STYLES
from tools.assets.training.school import School
from tools.assets.training.tables import Array, blank


class Course(NamedTuple):
    players: int  # in its classic games
    players_in_variants: tuple[int, ...]
    style_mix: tuple[float, ...]  # in the order of `STYLES`
    rounds: int


COURSES = {
    "duel": Course(2, (2,), (0.4, 0.17, 0.13, 0.26, 0.04), rounds=4400),
    "crowd": Course(4, (3, 3, 4, 5, 6), (0.55, 0.22, 0.06, 0.15, 0.02), rounds=6000),
}
CLASSIC_GAMES, VARIANTS, GAMES_A_VARIANT = 128, 4, 4  # in a round
WARM_UP = 20  # rounds
REPORTS = 10


def train(course: Course, rounds: int, seed: int) -> Learner:
    rng = np.random.default_rng(seed)
    compiled.seed(seed)
    school, shares = School(rng), []
    for number in range(1, rounds + 1):
        tables = _tables(course, rng)
        styles = rng.choice(STYLES, len(tables), p=course.style_mix)
        shares.append(school.teach(tables, styles, pace=min(number / WARM_UP, 1 - number / rounds)))
        if len(shares) >= rounds / REPORTS:
            print(f"round {number}: it won {fmean(shares):.1%} of its practice", flush=True)
            shares.clear()
    return school.shark


def _tables(course: Course, rng: np.random.Generator) -> Array:
    variants = (blank(_variant(rng), rng.choice(course.players_in_variants)) for _ in range(VARIANTS))
    classic = blank(Rules(), course.players).repeat(CLASSIC_GAMES)
    return np.concatenate([classic, *(each.repeat(GAMES_A_VARIANT) for each in variants)])


def _variant(rng: np.random.Generator) -> Rules:
    def sometimes(usual: object, unusual: object) -> object:
        return unusual if rng.random() < 0.25 else usual

    return Rules(
        deal=sometimes("classic", "small"),
        ending=sometimes("all_books", "first_out"),
        book_size=sometimes(4, 2),
        lucky_draw=sometimes(True, False),
        next_turn=sometimes("left", "asked"),
        empty_hand=sometimes("draw_and_pass", "draw_and_ask"),
        ranks=sometimes(13, int(rng.integers(6, 13))),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", choices=COURSES, help="for two players, or for more")
    parser.add_argument(
        "--rounds", type=int, help=f"each of {CLASSIC_GAMES + VARIANTS * GAMES_A_VARIANT} games"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    course = COURSES[options.network]
    rounds = course.rounds if options.rounds is None else options.rounds
    out = options.out or weights_file(course.players)
    if rounds < 1 or options.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    if not out.parent.is_dir():
        parser.error(f"there is no folder {out.parent} to write the weights in")
    layers = train(course, rounds, options.seed).weights()
    units = (",\n".join(json.dumps(unit, separators=(",", ":")) for unit in layer) for layer in layers)
    out.write_text("[[\n" + "\n], [\n".join(units) + "\n]]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
