"""How much of a game is spent waiting, in game time, at normal speed with the voice on.

python tools/run.py pace [--games 20]   the figures, against their targets
python tools/run.py pace --party        the default party of four, and a play-off
python tools/run.py pace --lengths      the minutes on the buttons, against real games

The player takes 3 s to ask and 1 s for any other press, and makes the ask that has the focus.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from statistics import mean

from gofish_game.arcade.lengths import minutes
from gofish_game.engine import PRESETS
from gofish_game.match.beats import Kind, Prompt, Think
from tools.driver import Driver, headless

ASKING, PRESSING = 3.0, 1.0
FRAME = 1 / 60


@dataclass
class Pace:
    seconds: float = 0
    stretches: list[float] = field(default_factory=lambda: [0])  # with nothing to press
    computer_asks: list[float] = field(default_factory=list)  # each with all that follows from it

    @property
    def watching(self) -> float:
        return sum(self.stretches)


def play(game: Driver, frame: float = FRAME) -> Pace:
    """From the deal until the results come up. The player's own presses are no part of a computer's ask."""
    pace, thinking, theirs = Pace(), None, False
    game.until(lambda: game.at_table, frame)
    while game.at_table:
        beat = game.beat
        if isinstance(beat, Prompt):
            theirs &= beat.kind is not Kind.ASK
            seconds = ASKING if beat.kind is Kind.ASK else PRESSING
            game.wait(seconds, 0.25)
            while game.at_table and game.beat is beat:
                game.enter()
            pace.seconds += seconds
            pace.stretches.append(0)
            continue
        if isinstance(beat, Think) and beat is not thinking:
            thinking, theirs = beat, True
            pace.computer_asks.append(0)
        game.tick(frame)
        pace.seconds += frame
        pace.stretches[-1] += frame
        if theirs:
            pace.computer_asks[-1] += frame
    return pace


def games(count: int, *arguments: str, door: str | None = None, frame: float = FRAME) -> Iterator[Pace]:
    for seed in range(count):
        with (
            tempfile.TemporaryDirectory() as home,
            Driver(Path(home), "--seed", str(seed), *arguments) as game,
        ):
            if door:
                game.reach(door)
                game.click(door)
            yield play(game, frame)


def report(count: int) -> bool:
    met = True
    print("| game | measure | found | target |\n|---|---|---|---|")
    for door, name, share in (("family", "Family", 70), ("little", "Little fish", 65)):
        paces = list(games(count, door=door))
        rows = [
            ("a computer's ask, s", mean(ask for pace in paces for ask in pace.computer_asks), 3.5),
            ("longest stretch with nothing to press, s", mean(max(pace.stretches) for pace in paces), 15),
            (
                "share spent watching, %",
                100 * sum(p.watching for p in paces) / sum(p.seconds for p in paces),
                share,
            ),
        ]
        for measure, found, target in rows[0 if door == "family" else -1 :]:
            print(f"| {name} | {measure} | {found:.2f} | {target} |")
            met &= found <= target
        print(f"| {name} | length, minutes | {mean(pace.seconds for pace in paces) / 60:.2f} | |")
    return met


def party(count: int) -> bool:
    """Gathered from the menu. Its ties are played off."""
    minutes, asks, play_offs = [], [], []
    for seed in range(count):
        with tempfile.TemporaryDirectory() as home, Driver(Path(home), "--seed", str(seed)) as game:
            game.gather("", "", "")
            game.click("play")
            minutes.append(play(game, 1 / 30).seconds / 60)
            game.settle()
            asks.append(len(game.scene.record.asks))
            if "play-off" in game.choices:
                game.click("play-off")
                play_offs.append(play(game, 1 / 30).seconds / 60)
    print("| party of four | mean | longest | target |\n|---|---|---|---|")
    print(f"| minutes | {mean(minutes):.2f} | {max(minutes):.2f} | 6 |")
    print(f"| asks | {mean(asks):.1f} | {max(asks)} | 35 |")
    if play_offs:
        print(f"| minutes of {len(play_offs)} play-offs | {mean(play_offs):.2f} | {max(play_offs):.2f} | 1 |")
    return mean(minutes) <= 6


def lengths(count: int) -> None:
    print("| rules | seats | minutes shown | minutes found |\n|---|---|---|---|")
    for preset, rivals in product(PRESETS, (1, 4)):
        paces = games(count, "--players", "Frog" + ",cpu:perch" * rivals, "--rules", preset, frame=1 / 30)
        found = mean(pace.seconds for pace in paces) / 60
        print(f"| {preset} | {rivals + 1} | {minutes(preset, rivals + 1)} | {found:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--lengths", action="store_true")
    parser.add_argument("--party", action="store_true")
    options = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # the table waits for speech only when there is a device
    headless()
    if options.lengths:
        lengths(options.games)
    elif not (party if options.party else report)(options.games):
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
