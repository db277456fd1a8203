"""The work in every frame of a visit: the menu, a game alone, its replay, and a party on another water."""

import math
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import pygame

from gofish_game.commands import options
from gofish_game.engine import Rules
from gofish_game.match.record import Record
from tools.driver import Driver

ALONE = "Frog,cpu:minnow,cpu:perch,cpu:pike,cpu:shark,cpu:perch"
PARTY = "Frog,cpu:shark,Duck,cpu:pike,Bear,cpu:perch"
REPAINT_EVERY = 31  # frames
PARTY_SECONDS = 120  # a whole one would double the run
LAST_CARDS = 8
THOUGHT, LOOK = 1, 6  # seconds before each press at the table, and on any other screen


class Frame(NamedTuple):
    ms: float
    showing: str


class Frames(NamedTuple):
    """In milliseconds."""

    counted: int
    median: float
    slow: float
    slowest: Frame
    loading: float  # the frame after the launch's, which imports the other scenes and opens the devices
    repaint: float


class Stopwatch:
    """Steps the game at the rate that its loop would, with no rest between frames."""

    def __init__(self, game: Driver) -> None:
        self.game = game
        self.frames: list[Frame] = []
        self.repaints: list[float] = []

    def frame(self, act: Callable[[], object] = lambda: None) -> float:
        """Times events, logic, thinking, sound, saving, painting and sending. Returns the game's seconds."""
        game, dt, start = self.game, 1 / self.game.app.rate, perf_counter()
        act()
        game.app.frame(dt, pygame.event.get())
        took = perf_counter() - start
        showing = (game.prompt or type(game.beat).__name__) if game.at_table else type(game.scene).__name__
        self.frames.append(Frame(1000 * took, str(showing)))
        if len(self.frames) % REPAINT_EVERY == 0:
            self._repaint()
        return dt

    def look(self) -> None:
        seconds = 0.0
        while seconds < LOOK:
            seconds += self.frame()

    def play(self, players: str, water: str, seconds: float) -> None:
        """To the last of the fireworks. What is left of the game after `seconds` is played untimed."""
        from gofish_game.ui.scenes import launch  # not before the game has paid for importing it

        game, seats = self.game, options.parse(["--players", players]).players
        assert seats
        self.frame(lambda: launch.deal(game.context, Record(Rules(), seats, (), water=water)))
        while game.at_table:
            if seconds < 0:
                self._skip_to_the_last_asks()
                seconds = math.inf
            if game.prompt and game.scene.controller.idle > THOUGHT:
                game.post(pygame.KEYDOWN, key=pygame.K_RETURN)
                game.post(pygame.KEYUP, key=pygame.K_RETURN)
            seconds -= self.frame()
        self.look()

    def _skip_to_the_last_asks(self) -> None:
        game = self.game
        game.context.change(speed="instant")
        game.play_until(
            lambda: not game.at_table or sum(game.beat.view.hand_sizes) + game.beat.view.pond <= LAST_CARDS,
            press=lambda: (game.pixels(), game.enter()),  # so that the painter has seen the table change
        )
        game.context.change(speed="normal")
        game.pixels()

    def _repaint(self) -> None:
        """The picture that is on screen, in full, with every drawing ready, and sent to the screen."""
        app = self.game.app
        picture = app.picture()
        app.painter.paint(picture, hurry=True)
        app.painter.forget()
        start = perf_counter()
        app.window.flip(app.painter.paint(picture, hurry=True))
        self.repaints.append(1000 * (perf_counter() - start))


def visit(watch: Stopwatch, seconds: float) -> None:
    game = watch.game
    game.app.window.flip(game.app.painter.paint(game.picture, hurry=True))  # the launch's own frame
    watch.look()
    watch.play(ALONE, "pond", seconds)
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("replay"), button=pygame.BUTTON_LEFT)
    game.post(pygame.MOUSEBUTTONUP, pos=game.where("replay"), button=pygame.BUTTON_LEFT)
    watch.look()
    watch.play(PARTY, "reef", min(seconds, PARTY_SECONDS))


def measure(size: str, seconds: float) -> Frames:
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), "--seed", "1", size=size) as game:
        visit(watch := Stopwatch(game), seconds)
    loading = watch.frames.pop(0)
    return summed_up(watch, loading.ms)


def summed_up(watch: Stopwatch, loading: float = 0) -> Frames:
    frames = watch.frames
    times = [frame.ms for frame in frames]
    slow = quantiles(times, n=100)[98]
    return Frames(len(times), median(times), slow, max(frames), loading, median(watch.repaints))
