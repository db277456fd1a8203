"""Measures the real game in a real window, and prints each figure beside its baseline from the same run.

It uses the display that it is given. Each measure runs in a process of its own.
"""

import argparse
import math
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from tools.measure.benchmarks import aquarium, frames, launch

ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = "e6f476d"
SIZES = {"1080p": "1920x1080", "4K": "3840x2160"}


class Effort(NamedTuple):
    game_seconds: float  # that are timed, of each game
    waiting_seconds: float
    launches: int


FULL, SAMPLE = Effort(math.inf, 10, 11), Effort(60, 4, 3)


class Row(NamedTuple):
    measure: str
    found: float
    baseline: float
    unit: str
    most: float | None  # times the baseline

    def __str__(self) -> str:
        ratio = self.found / self.baseline
        figures = " | ".join(f"{figure:.3g} {self.unit}" for figure in (self.found, self.baseline))
        verdict = f"{self.most:.2g} | {'yes' if ratio <= self.most else 'no'}" if self.most else " | "
        return f"| {self.measure} | {figures} | {ratio:.2f} | {verdict} |"


def frame_rows(options: argparse.Namespace) -> Iterator[Row]:
    for name in options.sizes:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            found = pool.submit(frames.measure, SIZES[name], options.effort.game_seconds).result()
        yield from against_a_repaint(found, name)
        yield Row(f"loading, once, behind the first frame, {name}", found.loading, found.repaint, "ms", None)


def aquarium_rows(options: argparse.Namespace) -> Iterator[Row]:
    for name in options.sizes:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            found = pool.submit(aquarium.measure, SIZES[name]).result()
        yield from against_a_repaint(found, f"a full aquarium, {name}")


def against_a_repaint(found: frames.Frames, name: str) -> Iterator[Row]:
    yield Row(f"median of {found.counted:,} frames, {name}", found.median, found.repaint, "ms", 1 / 3)
    yield Row(f"99th percentile, {name}", found.slow, found.repaint, "ms", 3)
    yield Row(f"slowest frame, {name} ({found.slowest.showing})", found.slowest.ms, found.repaint, "ms", 8)


def cpu_rows(options: argparse.Namespace) -> Iterator[Row]:
    for name in options.sizes:
        for place in ("menu", "table"):
            now, then = side_by_side(options, place, name, options.effort.waiting_seconds)
            yield Row(f"CPU waiting at the {place}, {name}", now, then, "%", 1.5)


def memory_rows(options: argparse.Namespace) -> Iterator[Row]:
    for name in options.sizes:
        now, then = side_by_side(options, "memory", name, 1)
        yield Row(f"peak memory, {name}", now, then, "MB", 1.5)


def launch_rows(options: argparse.Namespace) -> Iterator[Row]:
    bare, game = launch.measure(options.effort.launches)
    yield Row("launch to the first frame", game, bare, "ms", 3)


def side_by_side(options: argparse.Namespace, measure: str, size: str, length: float) -> list[float]:
    """This checkout's figure, and then the first release's."""
    command = [
        sys.executable,
        "-P",
        str(ROOT / "tools/measure/benchmarks/footprint.py"),
        measure,
        SIZES[size],
        str(length),
    ]
    with first_release(options.against) as old:
        return [
            float(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(checkout)}))
            for checkout in (ROOT, old)
        ]


@contextmanager
def first_release(given: Path | None) -> Iterator[Path]:
    if given:
        if not (given / "tools/driver.py").is_file():  # or an installed copy would be measured in its place
            sys.exit(f"{given} is not a checkout of Go Fish.")
        yield given
        return
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        if subprocess.call(["git", "archive", "--output", archive, FIRST_RELEASE], cwd=ROOT):
            sys.exit(f"Could not check out {FIRST_RELEASE}: give a copy of it with --against.")
        shutil.unpack_archive(archive, folder)
        yield Path(folder)


MEASURES = {
    "frames": frame_rows,
    "aquarium": aquarium_rows,
    "cpu": cpu_rows,
    "memory": memory_rows,
    "launch": launch_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument(
        "--sample", dest="effort", action="store_const", const=SAMPLE, default=FULL, help="a short, rough run"
    )
    parser.add_argument(
        "--against", type=Path, help=f"a checkout of {FIRST_RELEASE}, if git does not have it"
    )
    options = parser.parse_args()
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # the sound is mixed, and then thrown away
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| measure | found | baseline | ratio | at most | met |\n|---|---|---|---|---|---|")
    for name in options.only:
        for row in MEASURES[name](options):
            print(row, flush=True)


if __name__ == "__main__":
    main()
