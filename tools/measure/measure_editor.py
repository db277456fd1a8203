"""Prints the processor time of the deck editor's frames, with a list of 2,000 rows at 1080p."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from tools.driver import Driver, headless

ROWS, FRAMES, FRAMES_A_NOTCH = 2000, 300, 6


def show(name: str, frames: list[Callable[[], object]]) -> None:
    times = []
    for frame in frames:
        start = time.thread_time()
        frame()
        times.append((time.thread_time() - start) * 1000)
    print(f"{name}: median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms")


def scroll(game: Driver, frame: int) -> None:
    if frame % FRAMES_A_NOTCH == 0:
        game.post(pygame.MOUSEWHEEL, y=-1)
    game.tick()


def main() -> None:
    headless()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "list.csv")
        path.write_text("".join(f"word{n}x,palabra{n}x\n" for n in range(ROWS)), encoding="utf-8")
        with Driver(Path(scratch, "home"), size="1920x1080", painting=True) as game:
            game.drop(path)
            game.settle()
            show("at rest", [game.tick] * FRAMES)
            show("scrolling 30 rows a second", [partial(scroll, game, frame) for frame in range(FRAMES)])
            game.wait(1)
            ticks = [game.where(id) for id in game.choices if id.startswith("tick:")]
            show("a tick, saved", [partial(game.click_at, at) for at in ticks])
            show("a letter of a search", [partial(game.type, letter) for letter in "word12"])


if __name__ == "__main__":
    main()
