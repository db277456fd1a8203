"""What a launch, each list, a save and a rebuild of the index cost, with a short history and a long one."""

import argparse
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from gofish_game.engine import Game, Rules
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat
from gofish_game.store.home import Home
from tools.driver import Driver, headless
from tools.measure.benchmarks.launch import GAME

SEATS = (Seat("Frog", "frog"), Seat("Duck", "duck", "perch"), Seat("Bear", "bear", "perch"))
LISTS = (  # the way to each
    *[(id,) for id in ("play", "games", "scores", "trip", "aquarium", "players")],
    ("scores", "everyone"),
    ("players", "dress"),
)
FEW, ROUNDS = 50, 9
Figures = Iterator[tuple[str, float]]


def moments(seed: int) -> list[tuple[Record, Game]]:
    """A classic game played at random: as dealt, and after each ask. One in five is on the trip."""
    rng, deck = random.Random(seed), list(Rules().cards())
    rng.shuffle(deck)
    record = Record(Rules(), SEATS, tuple(deck), stop=None if seed % 5 else "river")
    played = [(record, game := record.game())]
    while game.turn is not None:
        ask = rng.choice(game.view(game.turn).legal_asks)
        record, game = replace(record, asks=(*record.asks, ask)), game.play(ask)
        played.append((record, game))
    return played


def fill(folder: Path, count: int) -> None:
    """A tenth of the games are unfinished. All are one player's, which is the worst case."""
    home, games = Home(folder), [moments(seed) for seed in range(FEW)]
    for number in range(count):
        played = games[number % FEW]
        record, game = played[-1 if number % 10 != 9 else len(played) // 2]
        started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
        home.save(home.new_id(), replace(record, started=started), game)
    home.players.add()
    home.change(water="lake", lesson_offered=True)


def milliseconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    """In processor time, unless told otherwise, since other programs do not add to that."""
    start = clock()
    work()
    return (clock() - start) * 1000


def launch(folder: Path) -> Figures:
    start = partial(subprocess.run, [sys.executable, "-c", GAME], check=True)
    yield (
        "launch, to the first frame",
        milliseconds(lambda: start(env={**os.environ, "GOFISH_HOME": folder}), time.perf_counter),
    )


def lists(folder: Path) -> Figures:
    """Painting costs the same with any history, so alone it would hide a difference."""
    with Driver(folder, "--speed", "instant") as game:
        for *way, id in LISTS:
            for painted in (False, True):
                game.context.stack.home()
                game.go(*way)
                game.context.home.survey.work(math.inf)
                game.reach(id)
                game.tick(0.4)
                if painted:
                    game.pixels()
                game.painting = painted
                press = milliseconds(partial(game.click_at, game.where(id)))
                game.painting = False
                yield f"{id}: and painted" if painted else f"{id}: from the press to its picture", press


def saves(folder: Path) -> Figures:
    home = Home(folder)
    times = [milliseconds(partial(home.save, "measured", *moment)) for moment in moments(FEW)]
    (folder / "games/measured.json").unlink()
    home.survey.work(math.inf)
    yield "save after an ask", median(times)
    yield "save of a finished game", times[-1]


def rebuild(folder: Path) -> Figures:
    """With the list of games open."""
    shutil.rmtree(folder / "index")
    with Driver(folder, "--speed", "instant", caught_up=False) as game:
        game.go("games")
        frames = [milliseconds(game.tick)]
        while game.context.home.survey.under_way:
            frames.append(milliseconds(game.tick))
    yield "rebuild: median frame, unpainted", median(frames)
    yield "rebuild: longest frame, unpainted", max(frames)
    yield "rebuild: all its frames", sum(frames)


def main(many: int) -> None:
    headless()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    figures: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (FEW, many)}
        for count, folder in folders.items():
            fill(folder, count)
        for measure in [launch, lists, saves] * ROUNDS + [rebuild]:
            for count, folder in folders.items():  # by turns, so that a busy spell falls on both
                for what, figure in measure(folder):
                    figures[what][count].append(figure)
    print(f"| ms | {FEW} games | {many:,} games | ratio |\n|---|---|---|---|")
    for what, found in figures.items():
        short, long = median(found[FEW]), median(found[many])
        print(f"| {what} | {short:,.1f} | {long:,.1f} | {long / short:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    main(parser.parse_args().games)
