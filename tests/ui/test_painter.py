import math
from random import Random
from typing import ClassVar

import pygame
import pytest

from gofish_game.ui import rehearsal, window
from gofish_game.ui.art.basics import Panel
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.painter import Painter
from gofish_game.ui.paint.picture import Art, Zoom, art
from gofish_game.ui.theme import Theme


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


@art
class Tile(Art):
    """It notes each time that it is drawn."""

    colour: str

    opaque = True
    drawn: ClassVar[list[str]] = []

    def draw(self, brush):
        self.drawn.append(self.colour)
        return brush.sheet(self.w, self.h, self.colour).surface


def bare_painter():
    Tile.drawn.clear()
    return Painter(pygame.Surface((720, 540)), Theme())


def test_any_run_of_pictures_leaves_the_same_pixels_as_the_last_alone_with_the_camera_in_or_out():
    painter, rng, items = bare_painter(), Random(1), []
    for _ in range(150):
        if len(items) > rng.randrange(12):
            items.pop(rng.randrange(len(items)))
        for _ in range(rng.randrange(3)):
            veil = Panel(400, 300, rng.choice(("#ff000088", "#00ff0088", "#0000ff88")))
            items.insert(rng.randint(0, len(items)), veil.at(rng.randrange(3) * 300 + 300, 500))
        picture = [Tile(1444, 1084, "white").at(720, 540), *items]
        if rng.random() < 0.4:
            picture.insert(rng.randint(1, len(picture)), Zoom(1200, 900).at(700, 500))
        painter.paint(picture)
        (alone := bare_painter()).paint(picture)
        assert painter.target.get_buffer().raw == alone.target.get_buffer().raw


def test_what_stays_on_screen_is_not_pushed_out_by_what_passes():
    painter, ground = bare_painter(), Tile(1444, 1084, "white").at(720, 540)
    for shade in range(120):  # far more than there is room for
        painter.paint([ground, Tile(800, 800, f"#0000{shade:02x}").at(720, 540)])
    painter.paint([ground.moved(1, 0)])
    assert Tile.drawn.count("white") == 1


def test_the_next_scene_is_drawn_while_the_wave_rises_but_not_shown(launch, monkeypatch):
    game = launch(speed="normal")
    stack, tile = game.context.stack, Tile(4000, 4000, "#ff00ff")
    game.app.frame(0.01, [])
    stack.wash(game.picture)
    monkeypatch.setattr(stack.top, "picture", lambda: [tile.at(720, 540)])
    monkeypatch.setattr(rehearsal, "_ALLOWANCE", math.inf)
    Tile.drawn.clear()
    game.app.frame(0.05, [])
    assert Tile.drawn == [tile.colour]
    assert game.app.window.surface.get_at((400, 100)) != pygame.Color(tile.colour)


def test_what_a_scene_will_soon_show_is_drawn_only_in_frames_with_time_to_spare(launch, monkeypatch):
    game, tile = launch(), Tile(4000, 4000, "#ff00ff")
    monkeypatch.setattr(game.scene, "coming", lambda: [tile.at(720, 540)])
    Tile.drawn.clear()
    for allowance, drawn in ((0, []), (math.inf, [tile.colour])):
        monkeypatch.setattr(rehearsal, "_ALLOWANCE", allowance)
        game.app.frame(0.01, [])
        assert Tile.drawn == drawn
    assert game.app.window.surface.get_at((400, 100)) != pygame.Color(tile.colour)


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
    assert not flips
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
