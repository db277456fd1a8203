"""Prints the CPU used while waiting, or the peak of memory, of whichever checkout is on the path.

It is run against the first release too, so it uses only what the driver offered then. Linux only.
"""

import re
import sys
import tempfile
from pathlib import Path
from time import perf_counter, process_time

from tools.driver import Driver

SIX_SEATS = ("--players", "Frog,cpu:minnow,cpu:perch,cpu:pike,cpu:shark,cpu:perch")
SETTLING = 4  # seconds


def waiting(game: Driver, seconds: float) -> float:
    """The real loop's share of one core, in percent, music included."""
    game.settle()
    for span in (SETTLING, seconds):
        start, used = perf_counter(), process_time()
        while perf_counter() - start < span:
            game.app.turn()
    return 100 * (process_time() - used) / (perf_counter() - start)


def memory(game: Driver, games: float) -> float:
    """In megabytes, over whole games and their results, painted ten times to a second of play."""
    game.painting = True
    for _ in range(int(games)):
        game.play_out()
        game.wait(5)
        game.go("again")
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    assert peak
    return int(peak[1]) * 1024 / 1e6


MEASURES = {"menu": (waiting, ()), "table": (waiting, SIX_SEATS), "memory": (memory, SIX_SEATS)}

if __name__ == "__main__":
    name, size, length = sys.argv[1:]
    measure, arguments = MEASURES[name]
    with (
        tempfile.TemporaryDirectory() as home,
        Driver(Path(home), "--seed", "1", *arguments, size=size) as game,
    ):
        print(measure(game, float(length)))
