"""The work in each frame of two whole games at normal speed, from the deal to the last of the fireworks."""

from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import pygame

from gofish_game.match.beats import Think
from gofish_game.ui.paint.painter import Painter
from tools.benchmarks import SIX_SEATS, running
from tools.driver import FRAME, Driver

GAMES = 2
BASELINE_EVERY = 7  # frames
THOUGHT = 0.6  # seconds before each press
CELEBRATION = 5


class Frames(NamedTuple):
    """In milliseconds."""

    count: int
    median: float
    slow: float
    slowest: float
    thinking: float
    longest_thought: float
    full_repaint: float
    blit: float


class Stopwatch:
    def __init__(self, game: Driver) -> None:
        self.game = game
        self.frames: list[float] = []
        self.thoughts: list[float] = []
        self.repaints: list[float] = []
        self.blits: list[float] = []
        window = game.app.window.surface
        self._spare, self._backdrop = Painter(window.copy(), game.context.theme), window.copy()

    def frame(self) -> None:
        """All of it: events, logic, sound, saving, building the picture, painting and the flip."""
        game, events = self.game, pygame.event.get()
        beat = game.beat if game.at_table else None
        start = perf_counter()
        game.app.frame(FRAME, events)
        took = perf_counter() - start
        thought = isinstance(beat, Think) and game.beat is not beat
        (self.thoughts if thought else self.frames).append(took)
        if len(self.frames) % BASELINE_EVERY == 0:
            self._baselines()

    def _baselines(self) -> None:
        """The same picture in full, every surface being ready, and flipped; and one full-screen blit."""
        picture = self.game.context.stack.picture()
        self._spare.paint(picture)
        self._spare.forget()
        start = perf_counter()
        self._spare.paint(picture)
        self.game.app.window.flip([self._spare.target.get_rect()])
        painted = perf_counter()
        self._spare.target.blit(self._backdrop)
        self.repaints.append(painted - start)
        self.blits.append(perf_counter() - painted)


def measure(size: str) -> Frames:
    with running(size, *SIX_SEATS) as game:
        watch, finished = Stopwatch(game), 0
        while finished < GAMES:
            watch.frame()
            waited = game.scene.controller.idle
            if waited > (THOUGHT if game.prompt else float("inf") if game.at_table else CELEBRATION):
                finished += not game.at_table
                game.post(pygame.KEYDOWN, key=pygame.K_RETURN)
                game.post(pygame.KEYUP, key=pygame.K_RETURN)
    frames, thoughts = watch.frames, watch.thoughts
    seconds = (median(frames), quantiles(frames, n=100)[98], max(frames), median(thoughts), max(thoughts))
    return Frames(
        len(frames), *(1000 * each for each in (*seconds, median(watch.repaints), median(watch.blits)))
    )
