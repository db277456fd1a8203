"""Where the window opens."""

import json

import pygame
import pytest
from pygame import Rect

from gofish_game.store.home import Home
from gofish_game.ui import window
from gofish_game.ui.monitors import centred, monitors, put_back

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    ("monitor", "size"),
    [((1024, 768), (870, 490)), ((1920, 1080), (1280, 720)), ((3200, 1800), (2133, 1200))],
)
def test_a_first_window_is_in_proportion_to_the_monitor(monitor, size):
    assert centred(Rect((0, 0), monitor)).size == size


@pytest.mark.parametrize(
    ("was", "screens", "now"),
    [
        ((-1000, 50, 800, 600), [MAIN, LEFT], (-1000, 50, 800, 600)),
        ((-600, 50, 2200, 600), [MAIN, LEFT], (-600, 50, 2200, 600)),  # across both
        ((-1000, 50, 800, 600), [MAIN], (560, 240, 800, 600)),  # its monitor has gone
        ((1800, 50, 800, 600), [MAIN], (560, 240, 800, 600)),
        ((50, -100, 800, 600), [MAIN], (560, 240, 800, 600)),  # its title bar is out of reach
        ((0, 30, 2133, 1200), [MAIN], (320, 180, 1280, 720)),
        ((10, 30, 1, 1), [MAIN], (10, 30, 320, 240)),
    ],
)
def test_it_comes_back_if_that_place_is_still_on_screen(was, screens, now):
    assert put_back(Rect(was), screens) == now


def test_with_several_monitors_sdl_is_asked_where_each_is(monkeypatch):
    pygame.display.init()
    (only,) = monitors()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1, 1), (2, 2)])
    assert monitors() == [only]  # the second has just been unplugged


def place_of(game):
    return *game.app.window._window.position, *game.app.window.size


def test_a_move_to_another_monitor_outlasts_full_screen_and_a_relaunch(launch, home, monkeypatch):
    monkeypatch.setattr(window, "monitors", lambda: [Rect(0, 0, 1024, 768), LEFT])
    game = launch(size="400x300")
    game.wait(1, 0.5)
    assert Home(home).settings.window is None
    game.app.window._window.position = (-900, 70)
    game.resize((500, 400))
    game.wait(1, 0.5)
    assert Home(home).settings.window == (-900, 70, 500, 400, False)  # even if it is now killed
    game.context.change(full_screen=False)
    assert place_of(launch(size=None)) == (-900, 70, 500, 400)
    assert place_of(launch(size="640x480")) == (-900, 70, 640, 480)
    assert place_of(launch(size=None)) == (-900, 70, 500, 400)  # an option is for its own run


def test_a_maximised_window_keeps_the_size_that_it_had(launch, home):
    game = launch(size="400x300")
    game.post(pygame.WINDOWMAXIMIZED)
    game.resize((1024, 700))
    game.wait(1, 0.5)
    assert Home(home).settings.window[2:] == (400, 300, True)
    for said in ("MINIMIZED", "RESTORED", "MAXIMIZED", "RESTORED"):  # by X11, as it comes back maximised
        game.post(getattr(pygame, f"WINDOW{said}"))
    game.wait(1, 0.5)
    assert Home(home).settings.window[2:] == (400, 300, True)
    game.resize((500, 400))
    game.wait(1, 0.5)
    assert Home(home).settings.window[2:] == (500, 400, False)


@pytest.mark.parametrize(
    "place", [7, {}, {"x": 0, "y": 0, "w": 0, "h": 9}, {"x": 10**30, "y": 0.5, "w": 800, "h": 600}]
)
def test_a_bad_place_counts_as_none(home, place):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "window": place, "music": 1}))
    opened = Home(home)
    assert (opened.settings.window, opened.settings.music, opened.take_notices()) == (None, 1, [])
