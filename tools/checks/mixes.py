"""Plays seeded random mixes of rules, seats and ways of sharing to the results screen, by Enter alone.

python tools/run.py mixes [--games 50]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

from gofish_game.engine.rules import MAX_PLAYERS, SWITCHES
from gofish_game.match.party import Way
from gofish_game.match.seats import Sharing
from gofish_game.opponents import LEVELS
from gofish_game.ui.scenes.results import ResultsScene
from tools.driver import Driver, headless


def play(home: Path, seed: int) -> str:
    rng = Random(seed)
    rules = ",".join(f"{key}={rng.choice(values)}" for key, values in SWITCHES.items()).lower()
    seats = rng.randint(2, 6)
    # Every fifth game is animated, so that each moment's choreography meets strange rules too.
    speed = "instant" if seed % 5 else "fast"
    with Driver(home, "--rules", rules, "--seed", str(seed), "--speed", speed, size="800x600") as game:
        game.context.change(automatic=rng.random() < 0.4, party=())
        game.context.change(party_way=Way.EACH, short_party=False)
        game.gather(*(rng.choice(("", rng.choice(LEVELS))) for _ in range(seats - 1)))
        game.go("sharing", rng.choice(list(Sharing)), rng.choice(list(Way)[: 2 + (seats < MAX_PLAYERS)]))
        game.go("play")
        game.context.change(sonar=rng.random() < 0.4)
        game.play_out(lambda: (game.pixels(), game.enter()))
        assert isinstance(game.scene, ResultsScene)
        game.pixels()
        return f"{seats} seats, {len(game.scene.record.asks):3} asks: {rules}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    headless()
    with tempfile.TemporaryDirectory() as home:
        for seed in range(games):
            print(play(Path(home), seed), flush=True)
    print(f"{games} mixes reached the results")


if __name__ == "__main__":
    main()
