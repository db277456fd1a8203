"""The work in every frame of a visit to a full aquarium, playing with each room in turn."""

import math
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from unittest import mock

import pygame

from gofish_game.arcade.finds import FINDS, ROOMS
from gofish_game.store.history import History
from tools.driver import Driver

from .frames import Frames, Stopwatch, summed_up

LOOK, LISTEN, FEED, LEAD = 5, 3, 4, 3  # seconds of each, in every room


def everything_found() -> AbstractContextManager[object]:
    """It stands in for the hundreds of games that this would take."""
    most = max(need.times for find in FINDS.values() for need in find.needs)
    deeds = {need.deed: most for find in FINDS.values() for need in find.needs}
    return mock.patch.object(History, "totals", return_value=deeds)


def visit(watch: Stopwatch) -> None:
    game = watch.game

    def run(seconds: float, act: Callable[[float], object] = lambda _: None) -> None:
        passed = 0.0
        while passed < seconds:
            passed += watch.frame(partial(act, passed))

    def click(id: str) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            game.post(kind, pos=game.where(id), button=pygame.BUTTON_LEFT)

    def finger(kind: int, seconds: float) -> None:
        screen = game.context.screen
        at = screen.pixel(screen.box.cx + 500 * math.sin(seconds * 1.5), 560 + 150 * math.cos(seconds * 2))
        game.post(kind, pos=at, button=pygame.BUTTON_LEFT)

    click("aquarium")
    run(LOOK)
    for room, ids in ROOMS.items():
        for id, seconds in ((f"room:{room}", LOOK), (f"find:{ids[2]}", LISTEN), ("feed", FEED)):
            click(id)
            run(seconds)
        finger(pygame.MOUSEBUTTONDOWN, 0)
        run(LEAD, partial(finger, pygame.MOUSEMOTION))
        finger(pygame.MOUSEBUTTONUP, LEAD)
        run(LOOK)


def measure(size: str) -> Frames:
    with (
        tempfile.TemporaryDirectory() as home,
        Driver(Path(home), "--seed", "1", size=size, painting=True) as game,
        everything_found(),
    ):
        game.wait(2)
        game.app.window.flip([game.app.window.surface.get_rect()])  # the first is slow, and is the launch's
        visit(watch := Stopwatch(game))
    return summed_up(watch)
