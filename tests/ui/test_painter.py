import sys

import pygame
import pytest

from gofish_game.ui import window
from gofish_game.ui.art.basics import Panel
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.painter import Painter


def afresh(game):
    painter = Painter(pygame.Surface(game.app.window.surface.get_size()), game.context.theme)
    painter.paint(game.picture)
    return pygame.image.tobytes(painter.target, "RGB")


@pytest.mark.parametrize("size", ["640x480", "701x613"])
def test_repainting_only_what_changed_gives_the_same_pixels_as_painting_it_all(launch, size):
    game = launch("--rules", "little", speed="normal", size=size, painting=True)
    game.reach("little")
    game.click("little")
    for frame in range(200):
        game.enter() if game.prompt else game.tick(0.07)
        if frame in (120, 126):
            game.key("p")
        if frame % 12 == 3:
            assert pygame.image.tobytes(game.pixels(), "RGB") == afresh(game)


def test_a_change_of_order_alone_is_repainted_and_no_change_is_not(launch):
    painter = launch().app.painter
    red, blue = (Panel(200, 200, colour).at(300, 300) for colour in ("#ff0000", "#0000ff"))
    assert painter.paint([red, blue])
    assert painter.paint([blue, red])
    assert painter.target.get_at(painter.screen.pixel(300, 300))[:3] == (255, 0, 0)
    assert not painter.paint([blue, red.moved(0.01, 0)])


def test_only_repainted_regions_go_to_the_screen_or_else_all_of_it(launch, monkeypatch):
    game, sent, flips = launch(), [], []
    game.wait(1)  # the menu's entrance moves most of the screen
    game.pixels()
    game.app.frame(0.1, [])
    real = window.show_regions
    monkeypatch.setattr(window, "show_regions", lambda *given: sent.append(given[1]) or real(*given))
    monkeypatch.setattr(game.app.window, "_window", Flipping(game.app.window._window, flips))
    game.app.frame(0.1, [])
    assert 0 < sum(region.w * region.h for region in sent[0]) < 1280 * 720 / 3
    assert len(flips) == (sys.platform == "win32")
    monkeypatch.setattr(window, "show_regions", lambda *given: False)
    game.app.frame(0.1, [])
    assert flips


class Flipping:
    def __init__(self, real, flips):
        self._real, self.flip = real, lambda: flips.append(real.flip())

    def __getattr__(self, name):
        return getattr(self._real, name)


def test_the_cache_is_bounded_in_bytes_and_drops_the_oldest():
    cache, made = SurfaceCache(100_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100), 0, 32))
    assert made == list("abcb")
