"""Plays the real game through real input events and a hand-ticked clock. Tests and tools share it."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from gofish_game.commands import options, play
from gofish_game.match.beats import Beat, Kind, Prompt
from gofish_game.store.home import Home
from gofish_game.ui.input.choice import Choice
from gofish_game.ui.job import Job
from gofish_game.ui.paint.picture import Picture
from gofish_game.ui.scene import Scene
from gofish_game.ui.scenes.gate import GateScene
from gofish_game.ui.scenes.menu.doorway import Doorway
from gofish_game.ui.scenes.table.scene import TableScene
from gofish_game.ui.scenes.table.table import Table

FRAME = 1 / 60


def headless() -> None:
    os.environ["LANGUAGE"] = "en"  # so that a tool does the same on every computer
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "none")  # no such driver, so no device


class Driver:
    """Pictures are built on every frame, but painted only if `painting` or asked for."""

    def __init__(
        self,
        home: Path,
        *arguments: str,
        size: str | None = "1280x720",
        painting: bool = False,
        caught_up: bool = True,
    ) -> None:
        Job.awaited = True
        windowed = ["--windowed", size] if size else []
        self.app = play.start(options.parse([*windowed, *arguments]), Home(home))
        self.context = self.app.context
        self.painting = painting
        self.picture: Picture = []
        self.on_frame: Callable[[], object] = lambda: None
        pygame.event.clear()
        self.tick()
        if caught_up:  # at once, since how many frames it takes depends on the machine
            self.context.home.survey.work(math.inf)
            self.tick(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    # Looking

    @property
    def scene(self) -> Scene:
        return self.context.stack.top

    @property
    def table(self) -> Table:
        return next(scene.table for scene in self.context.stack.scenes if isinstance(scene, TableScene))

    @property
    def beat(self) -> Beat:
        return self.table.sitting.beat

    @property
    def at_table(self) -> bool:
        return isinstance(self.scene, TableScene)

    @property
    def prompt(self) -> Kind | None:
        return self.beat.kind if self.at_table and isinstance(self.beat, Prompt) else None

    @property
    def focus(self) -> str | None:
        return self.scene.controller.focus

    @property
    def choices(self) -> dict[str, Choice]:
        return {choice.id: choice for choice in self.scene.controller.offer.choices}

    @property
    def refusal(self) -> str | None:
        refusal = self.scene.controller.refusal
        return str(refusal.reason) if refusal else None

    def texts(self) -> list[str]:
        """The words in the picture, apart from those on cards."""
        found = (getattr(item.art, field, "") for item in self.picture for field in ("text", "note"))
        return [text for text in found if text]

    def pixels(self) -> pygame.Surface:
        self.app.painter.paint(self.picture)
        return self.app.window.surface

    # Time

    def tick(self, dt: float = FRAME) -> None:
        self.picture = self.app.think(dt, pygame.event.get())
        if self.painting:
            self.pixels()
        self.on_frame()

    def wait(self, seconds: float, dt: float = 0.05) -> None:
        for _ in range(round(seconds / dt)):
            self.tick(dt)

    def until(self, condition: Callable[[], object], dt: float = 0.1, frames: int = 20_000) -> None:
        for _ in range(frames):
            if condition():
                return
            self.tick(dt)
        raise AssertionError(f"stuck at {type(self.scene).__name__}, offering {list(self.choices)}")

    def settle(self, dt: float = 0.1) -> None:
        """Wait until a press would count."""

        def ready() -> bool:
            controller = self.scene.controller
            waiting = (
                self.prompt if self.at_table else not any(c.id == "skip" for c in controller.offer.choices)
            )
            return bool(
                waiting
                and controller.offer.choices
                and not self.context.stack.curtain
                and not controller.guarded
            )

        self.until(ready, dt)

    # Input

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def key_down(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self.tick()

    def key_up(self, key: int) -> None:
        self.post(pygame.KEYUP, key=key, mod=0)
        self.tick()

    def key(self, key: int | str, mod: int = 0) -> None:
        code = ord(key) if isinstance(key, str) else key
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="")
        self.key_up(code)

    def enter(self) -> None:
        self.key(pygame.K_RETURN)

    def type(self, text: str) -> None:
        """As a keyboard does: each letter is a key press and some text."""
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0, unicode=letter)
            self.post(pygame.TEXTINPUT, text=letter)
            self.key_up(ord(letter.lower()[0]))

    def where(self, id: str) -> tuple[int, int]:
        return self.context.screen.pixel(*self.choices[id].box.centre)

    def mouse(self, kind: int, at: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        self.post(kind, pos=at, button=button)
        self.tick()

    def click_at(self, at: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        self.post(pygame.MOUSEMOTION, pos=at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.mouse(pygame.MOUSEBUTTONUP, at, button)

    def click(self, id: str, button: int = pygame.BUTTON_LEFT) -> None:
        """A click on its own: late enough not to be the second of two."""
        self.tick(0.4)
        self.click_at(self.where(id), button)

    def go(self, *ids: str) -> None:
        """Click through these choices, waiting for each screen."""
        for id in ids:
            self.settle()
            self.reach(id)
            self.click(id)
        self.settle()

    def reach(self, id: str) -> None:
        """In the menu, press through its doors until this choice is on offer."""
        if id in self.choices or not isinstance(self.scene, Doorway):
            return
        for door in (None, "play", "more"):
            if "back" in self.choices:
                self.click("back")
            if door:
                self.click(door)
                self.settle()
            if id in self.choices:
                return
        raise AssertionError(f"the menu does not offer {id}")

    def gather(self, *joining: str) -> None:
        """To the party's jetty, where these join: a level, a name, or "" for the first on offer."""
        self.go("party")
        for who in joining:
            self.go("add")
            self.go(next(id for id in self.choices if id.endswith(who)))

    def pass_gate(self) -> None:
        """As a grown-up does."""
        assert isinstance(self.scene, GateScene)
        for digit in self.scene.code:
            self.key(str(digit))
        self.settle()

    def drag(self, source: str, target: str) -> None:
        self.tick(0.4)
        start, end = self.where(source), self.where(target)
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def drop(self, *paths: Path) -> None:
        self.post(pygame.DROPBEGIN)
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.post(pygame.DROPCOMPLETE)
        self.tick()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.tick()

    def play_until(self, condition: Callable[[], object], press: Callable[[], object] | None = None) -> None:
        """Take whatever has the focus, by Enter unless another press is given."""
        for _ in range(5000):
            self.until(lambda: condition() or self.prompt or not self.at_table)
            if condition():
                return
            assert self.at_table, "the game ended first"
            self.settle()
            (press or self.enter)()
        raise AssertionError("the game does not end")

    def play_out(self, press: Callable[[], object] | None = None) -> None:
        self.settle()
        self.play_until(lambda: not self.at_table, press)
        self.settle()
