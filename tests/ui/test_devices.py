"""A game pad alone, and touch alone, each do everything."""

import ctypes

import pygame
import pytest
from pygame._sdl2 import controller

from gofish_game.ui.scenes.results import ResultsScene
from gofish_game.ui.sdl import library

A, B, X, START = 0, 1, 2, 6
DOWN, RIGHT = 12, 14


class Pad:
    """A virtual pad, whose presses come through SDL as a real one's do."""

    def __init__(self, game, mapped=True):
        self.game, self.sdl, self.mapped = game, library(), mapped
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a dummy window has no focus
        game.tick()
        self.plug_in()

    def plug_in(self):
        self.number = self.sdl.SDL_JoystickAttachVirtual(int(self.mapped), 6, 15, 1)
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

    def hat(self, way):
        for value in (way, 0):
            self.sdl.SDL_JoystickSetVirtualHat(self.stick, 0, value)
            self.game.tick()

    def choose(self, *ids):
        for id in ids:
            self.game.settle()
            for _ in range(80):
                if self.game.focus == id:
                    break
                choices = self.game.choices
                sideways = choices[self.game.focus].line == choices[id].line
                if self.mapped:
                    self.press(RIGHT if sideways else DOWN)
                else:
                    self.hat(pygame.HAT_RIGHT if sideways else pygame.HAT_DOWN)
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


@pytest.fixture(params=["mapped", "unmapped"])
def any_pad(request, launch):
    game = launch("--rules", "quick")
    game.context.change(lesson_offered=True)
    pad = Pad(game, request.param == "mapped")
    assert controller.is_controller(pad.number) == pad.mapped
    yield pad
    pad.unplug()


def moves_of_focus(game, seconds):
    seen = [game.focus]
    for _ in range(round(seconds / 0.1)):
        game.tick(0.1)
        seen += [game.focus] * (game.focus != seen[-1])
    return len(seen) - 1


def test_any_pad_moves_once_for_a_push_and_a_worn_stick_stays_still(any_pad):
    game = any_pad.game
    any_pad.lean(32_000)
    assert game.focus == "party"
    assert moves_of_focus(game, 1) > 1  # held, it repeats
    for share in (0.55, 0.4):
        any_pad.lean(round(share * 32_767))
        assert moves_of_focus(game, 1) == 0
    before = game.focus
    any_pad.lean(32_000, 13_100)
    assert game.focus != before


def test_any_pad_takes_a_seat_and_cannot_mash_through_a_handoff(any_pad):
    game, evening = any_pad.game, any_pad.game.context.evening
    game.gather("Duck")
    any_pad.press()
    assert list(evening.pads.values()) == [game.context.settings.party[1].who]
    any_pad.unplug()
    assert not evening.pads
    any_pad.plug_in()
    game.go("play")
    game.play_until(lambda: "reveal" in game.choices and game.beat.seat == 1)
    game.settle()
    any_pad.press(10)
    any_pad.press()
    assert "reveal" in game.choices
    game.wait(1)
    any_pad.press()
    assert "reveal" not in game.choices
    assert evening.pads


def test_a_pad_with_no_mapping_is_steered_by_its_hat(launch):
    pad = Pad(launch(), mapped=False)
    try:
        pad.choose("play", "little")
        pad.press(9)
        assert "resume" in pad.game.choices
        pad.press(B)
        assert pad.game.at_table
    finally:
        pad.unplug()


def test_the_screen_stays_awake_for_a_while_after_a_pad_is_used(pad):
    pad.choose("settings")
    pad.game.wait(100, 10)
    assert not pygame.display.get_allow_screensaver()
    pad.game.wait(30, 10)
    assert pygame.display.get_allow_screensaver()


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
