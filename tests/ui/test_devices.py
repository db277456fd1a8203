"""A game pad alone, and touch alone, each do everything."""

import ctypes
from pathlib import Path

import pygame
import pytest

from gofish_game.ui.scenes.results import ResultsScene

A, B, X, START = 0, 1, 2, 6
DOWN, RIGHT = 12, 14


class Pad:
    """A virtual pad, whose presses come through SDL as a real one's do."""

    def __init__(self, game):
        maps = Path("/proc/self/maps")
        loaded = [line.split()[-1] for line in maps.read_text().splitlines()] if maps.exists() else []
        if not (library := next((path for path in loaded if "libSDL2-2" in path), None)):
            pytest.skip("a virtual pad needs the SDL library, which is only looked for on Linux")
        self.game, self.sdl = game, ctypes.CDLL(library)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a dummy window has no focus
        game.tick()
        self.plug_in()

    def plug_in(self):
        self.number = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.number))
        self.game.wait(0.1)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.number)
        self.game.wait(0.1)

    def hold(self, button, down=1):
        self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, down)
        self.game.tick()

    def press(self, button=A):
        self.hold(button)
        self.hold(button, 0)

    def lean(self, *values):
        for value in values:
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, 0, ctypes.c_int16(value))
            self.game.tick()

    def choose(self, *ids):
        for id in ids:
            self.game.settle()
            for _ in range(80):
                if self.game.focus == id:
                    break
                choices = self.game.choices
                self.press(RIGHT if choices[self.game.focus].line == choices[id].line else DOWN)
            assert self.game.focus == id
            self.press()


@pytest.fixture
def pad(launch):
    pad = Pad(launch("--rules", "quick"))
    yield pad
    pad.unplug()


def test_a_pad_alone_names_a_player_and_plays_a_party(pad):
    pad.choose(
        "party", "add", "who:Duck", "boat:1", "name:1", "key:20", "key:35", "key:35", "done", "play", "reveal"
    )
    pad.press(X)
    pad.choose("sort", "z-a")
    pad.press(START)
    pad.press(B)
    pad.game.play_out(pad.press)
    assert isinstance(pad.game.scene, ResultsScene)
    assert pad.game.scene.record.seats[1].name == "Ann"


def test_a_pad_can_go_and_come_back_in_mid_game(pad):
    pad.choose("play", "little")
    pad.hold(A)
    pad.unplug()
    assert pad.game.scene.controller.held == 0
    pad.plug_in()
    pad.game.play_out(pad.press)
    assert isinstance(pad.game.scene, ResultsScene)


def test_a_trembling_stick_is_one_push(pad):
    pad.game.context.change(lesson_offered=True)
    pad.game.tick()
    pad.lean(25_000, 19_000, 26_000, 15_000, 30_000, 0)
    assert pad.game.focus == "party"


def touch(game, id, seconds=0.05):
    """SDL reports a touch twice: as a finger, and as a mouse."""
    game.settle()
    game.tick(0.4)
    x, y = at = game.where(id)
    for finger, mouse in (
        (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
        (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
    ):
        game.post(mouse, pos=at, button=1, touch=True)
        game.post(finger, touch_id=1, finger_id=1, x=x / 1280, y=y / 720, dx=0, dy=0, pressure=1)
        game.wait(seconds)


def test_touch_alone_names_a_player_and_plays_a_party(launch):
    game = launch("--rules", "quick")
    for id in ("party", "add", "who:Duck", "boat:1", "name:1", "key:20", "key:35", "key:35", "done"):
        touch(game, id)
    touch(game, "play")
    touch(game, "reveal")
    touch(game, game.focus, 0.8)
    touch(game, "card-menu")
    touch(game, "sort")
    touch(game, "z-a")
    game.play_out(lambda: touch(game, game.scene.controller.offer.nudge or game.scene.controller.offer.focus))
    assert game.scene.record.seats[1].name == "Ann"


def test_a_window_that_opens_under_a_resting_mouse_keeps_its_focus(launch):
    game = launch()
    game.post(pygame.WINDOWENTER)
    game.mouse(pygame.MOUSEMOTION, game.where("party"))
    assert game.focus == "lesson"
    game.mouse(pygame.MOUSEMOTION, game.where("trip"))
    assert game.focus == "trip"
