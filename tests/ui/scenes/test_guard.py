"""Bursts of every sort of input and window event, at every prompt that would reveal a hand."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from gofish_game.match.beats import Kind
from gofish_game.match.seats import Sharing
from gofish_game.ui.art.cards import CardFront
from tests.tables import table

TWO = table("Frog,Duck", "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC", pond="KS QS")
CONFIRMS = (pygame.K_RETURN, pygame.K_SPACE, pygame.K_KP_ENTER)
OTHER_KEYS = (*map(ord, "zcvbnmhsx7"), pygame.K_LSHIFT, pygame.K_CAPSLOCK, pygame.K_F5, pygame.K_BACKSPACE)
THERE_AND_BACK = (
    (pygame.K_p,) * 2,
    (pygame.K_ESCAPE,) * 2,
    (pygame.K_F1,) * 2,
    (pygame.K_LEFT, pygame.K_RIGHT),
)
RETURNS = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


def hand_shows(game):
    return any(isinstance(item.art, CardFront) and item.y > 800 for item in game.picture)


def at_the_handoff(launch):
    return launch(record=TWO)


def after_a_catch(launch):
    game = launch(record=TWO)
    game.go("reveal", "hand:3C", "question")
    return game


def after_hiding(launch):
    game = launch(record=replace(TWO, sharing=Sharing.PASS))
    game.go("reveal", "conceal")
    return game


def before_a_peek(launch):
    game = launch(record=TWO)
    game.go("reveal", "hand:4C", "question")
    game.enter()
    game.go("peek")
    return game


@pytest.fixture(params=[at_the_handoff, after_a_catch, after_hiding, before_a_peek])
def guarded(request, launch):
    game = request.param(launch)
    game.wait(2, 0.2)
    assert game.prompt in (Kind.HANDOFF, Kind.LOOK_AWAY)
    return game


def key(game, code):
    game.post(pygame.KEYDOWN, key=code, mod=0, unicode="")
    game.post(pygame.KEYUP, key=code, mod=0)


def click(game, at, button=pygame.BUTTON_LEFT, touch=False):
    game.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button, touch=touch)
    game.post(pygame.MOUSEBUTTONUP, pos=at, button=button, touch=touch)


def pad(game, button, number=0):
    game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=number, button=button)
    game.post(pygame.CONTROLLERBUTTONUP, instance_id=number, button=button)


def axis(game, which):
    for value in (32000, 0):
        game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=which, value=value)


def second_finger(game):
    game.post(pygame.MOUSEBUTTONDOWN, pos=(640, 200), button=pygame.BUTTON_LEFT, touch=True)
    x, y = game.where("reveal")
    for kind, finger in ((pygame.FINGERDOWN, 1), (pygame.FINGERDOWN, 2), (pygame.FINGERUP, 2)):
        game.post(kind, touch_id=1, finger_id=finger, x=x / 1280, y=y / 720)
    game.post(pygame.MOUSEBUTTONUP, pos=(640, 200), button=pygame.BUTTON_LEFT, touch=True)


def would_reveal(game, rng):
    rng.choice(
        [
            lambda: key(game, rng.choice(CONFIRMS)),
            lambda: click(game, game.where("reveal"), touch=rng.random() < 0.5),
            lambda: pad(game, pygame.CONTROLLER_BUTTON_A),
        ]
    )()


def would_not(game, rng):
    rng.choice(
        [
            lambda: key(game, rng.choice(OTHER_KEYS)),
            lambda: click(game, (640, 200), touch=rng.random() < 0.5),
            lambda: click(game, game.where("reveal"), rng.choice((2, 3, 6, 7))),
            lambda: pad(game, rng.choice((pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_LEFTSTICK))),
            lambda: axis(game, rng.choice(range(2, 6))),
            lambda: game.post(pygame.MOUSEWHEEL, y=1),
            lambda: second_finger(game),
            lambda: [key(game, code) for code in rng.choice(THERE_AND_BACK)],
            lambda: [game.post(kind) for kind in (pygame.WINDOWFOCUSLOST, rng.choice(RETURNS))],
            lambda: [game.post(kind) for kind in (pygame.WINDOWMINIMIZED, rng.choice(RETURNS))],
        ]
    )()


def test_no_burst_reveals_a_hand_and_one_calm_press_does(guarded):
    for seed in range(40):
        rng = Random(seed)
        would_not(guarded, rng)
        guarded.tick(0.19)  # it was dozing
        for _ in range(rng.randrange(1, 8)):
            guarded.tick(rng.uniform(0, 0.3))
            for press in rng.choices((would_reveal, would_not), k=rng.choice((1, 1, 2, 4))):
                press(guarded, rng)
            guarded.tick(0.02)
            assert not hand_shows(guarded), f"seed {seed}"
        guarded.wait(1.2, 0.6)
    guarded.enter()
    assert hand_shows(guarded)


def test_mashing_letters_and_space_reveals_nothing(guarded):
    for letter in "zcvbn " * 4:
        guarded.key(letter)
        guarded.tick(1 / 8)
    assert not hand_shows(guarded)


def test_a_flat_hand_reveals_nothing_though_space_comes_first(guarded):
    key(guarded, pygame.K_SPACE)
    key(guarded, pygame.K_b)
    guarded.tick()
    assert not hand_shows(guarded)


@pytest.mark.parametrize("back", RETURNS)
@pytest.mark.parametrize("first_repeat", [0, 0.66, 0.9])
def test_enter_held_in_another_window_reveals_nothing(launch, back, first_repeat):
    game = launch(record=TWO)
    game.go("reveal")
    game.post(pygame.WINDOWFOCUSLOST if back == pygame.WINDOWFOCUSGAINED else pygame.WINDOWMINIMIZED)
    game.wait(3, 0.2)
    game.post(back)
    game.wait(first_repeat)
    for _ in range(20):
        game.key_down(pygame.K_RETURN)
        game.tick(0.08)
    game.key_up(pygame.K_RETURN)
    assert not hand_shows(game)
    game.enter()
    assert hand_shows(game)


def test_a_leaning_stick_does_not_hold_the_guard_shut(guarded):
    guarded.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=25000)
    guarded.wait(1)
    guarded.click("reveal")
    assert hand_shows(guarded)


def test_a_resting_finger_does_not_hold_the_guard_shut(guarded):
    guarded.post(pygame.MOUSEBUTTONDOWN, pos=(640, 200), button=pygame.BUTTON_LEFT, touch=True)
    for tremble in range(10):
        guarded.post(pygame.MOUSEMOTION, pos=(640 + tremble % 2, 200), touch=True)
        guarded.tick(0.1)
    guarded.enter()
    assert hand_shows(guarded)
