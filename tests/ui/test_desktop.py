"""The wheel, and the file manager."""

import os
import subprocess

import pygame
import pytest

from tools.driver import FRAME


def turn(game, notches, dt):
    for down in notches:
        game.post(pygame.MOUSEWHEEL, y=-round(down), precise_y=-down)
        game.tick(FRAME)
        game.wait(dt - FRAME, dt - FRAME)
    game.tick(0.3)


@pytest.mark.parametrize(
    ("notches", "dt", "pages"),
    [
        ([1, 1], 0.3, 2),  # a plain wheel
        ([0.1] * 10, 0.2, 1),  # a fine one, slowly
        ([0.6] * 30, 0.03, 1),  # a touchpad's flick
        ([3] * 30, 0.03, 1),  # the same, in whole notches
        ([0.6, -0.6] * 3, 0.03, 0),  # resting fingers
        ([1] * 20, 0.1, 2),  # on and on
    ],
)
def test_the_wheel_turns_a_page_at_a_time(launch, notches, dt, pages):
    game = launch()
    game.go("decks")
    game.scene.count = lambda: 1000
    turn(game, notches, dt)
    assert game.scene.page == pages


def test_a_page_that_is_slow_to_draw_does_not_end_the_flick(launch):
    game = launch()
    game.go("decks")
    game.scene.count = lambda: 1000
    for _ in range(5):
        game.post(pygame.MOUSEWHEEL, y=-3, precise_y=-3)
        game.tick(0.2)
    assert game.scene.page == 1


def test_a_flick_goes_to_the_next_room_of_the_aquarium(launch):
    game = launch()
    game.go("aquarium")
    game.key(pygame.K_PAGEDOWN)
    second = game.scene.room
    game.key(pygame.K_PAGEUP)
    turn(game, [0.6] * 12, 0.03)
    assert game.scene.room == second


def test_a_list_follows_a_fine_wheel_as_far_as_a_plain_one(launch, tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(f"{a}o{b}" for a in "bcdfgh" for b in "lmnprs"))
    game = launch(str(path))
    turn(game, [0.125] * 16, 0.03)
    assert game.scene.sheet.scroller.goal == 6


def test_open_folder_opens_and_names_the_real_one(launch, home, tmp_path, monkeypatch):
    """The Microsoft Store's Python is sent to another folder, which only `realpath` tells of."""
    game, opened, elsewhere = launch(), [], tmp_path / "LocalCache"
    game.go("decks")
    monkeypatch.setattr(os.path, "realpath", lambda path, **_: str(path).replace(str(home), str(elsewhere)))
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: opened.append(command[1]))
    game.go("folder")
    assert opened == [elsewhere / "decks"]
    assert any(str(elsewhere) in text for text in game.texts())
