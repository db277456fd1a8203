"""Resident memory over 100 painted games, the first of them animated, and then 100 resizes. Linux only."""

import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.benchmarks import SIX_SEATS, running


class Memory(NamedTuple):
    """In megabytes."""

    peak: float
    games: tuple[float, float]  # after 20, and after 100
    resizes: tuple[float, float]


def resident(field: str = "VmRSS") -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def measure(size: str) -> Memory:
    w, h = map(int, size.split("x"))
    rng, games, resizes = Random(1), [], []
    with running(size, *SIX_SEATS) as game:
        for number in range(100):
            game.painting = number == 0
            game.play_out(lambda: (game.pixels(), game.enter()))
            game.pixels()
            game.context.change(speed="instant")
            game.go("again")
            games.append(resident())
        for _ in range(100):
            game.resize((rng.randint(w // 2, w), rng.randint(h // 2, h)))
            game.wait(0.1)
            game.pixels()
            if len(resizes) in (19, 99):  # compare like with like
                game.resize((w, h))
                game.wait(0.1)
                game.pixels()
            resizes.append(resident())
    return Memory(resident("VmHWM"), (games[19], games[-1]), (resizes[19], resizes[-1]))
