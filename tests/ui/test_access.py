"""What holds on every screen, and the settings that let anyone play."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest

from gofish_game.ui import theme
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.input.navigation import neighbour
from gofish_game.ui.paint import brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.lettering import fit, typeset
from gofish_game.ui.paint.painter import Painter
from gofish_game.ui.paint.picture import Zoom
from gofish_game.ui.paint.slow import SlowArt
from gofish_game.ui.scenes.gate import QuitScene
from gofish_game.ui.scenes.settings.controls import ControlsScene
from tests.tables import table
from tools.checks import monkey

FINGER, LEGIBLE = 0.06, 0.022  # of the screen's height

WEEKS = "Week,English,Spanish\n" + "".join(f"Week {n // 6 + 1},cat {n},gato {n}\n" for n in range(12))


def tour(game):
    """Stops at every screen."""
    yield "menu"
    for id in (
        "play",
        "more",
        "own",
        "party",
        "trip",
        "daily",
        "help",
        "rules",
        "decks",
        "settings",
        "language",
        "quit",
    ):
        game.go(id)
        yield id
        game.key(pygame.K_ESCAPE)
    game.go("players", "new")
    yield "new player"
    game.go("look:cat", "players")
    yield "harbour"
    game.go("dress", "hat:tiara")
    yield "wardrobe"
    game.go("back", "grown-ups")
    game.pass_gate()
    yield "players"
    game.go(f"remove:{game.context.player.id}")
    yield "removing"
    game.go("keep", "back", f"player:{game.context.players.all[0].id}")
    game.go("trip", "puddle")
    yield "landing"
    game.go("game:1")
    yield "goal"
    game.go("pause", "leave", "decks", "deck:numbers")
    yield "deck"
    for id in ("print", "practice"):
        game.go(id)
        yield id
        game.go("back")
    game.go("sentence")
    yield "writing"
    game.go("back", "back")
    game.post(pygame.DROPTEXT, text=WEEKS)
    game.tick()
    game.go("tick:0", "menu:1")
    yield "editor"
    game.go("ten", "more", "language")
    yield "languages"
    game.go("back", "back", "back", "party", "add")
    yield "joining"
    game.go("back", "sharing")
    yield "sharing"
    game.go("back", "back")
    game.gather("", "", "", "", "minnow")
    game.go("teams", "boat:1")
    yield "six seats"
    game.go("play")
    game.play_until(lambda: "reveal" in game.choices and len(game.table.sitting.record.asks) > 12)
    yield "handoff"
    game.go("reveal")
    yield "table"
    game.enter()
    yield "picked"
    for key in ("l", "p", pygame.K_F1):
        game.key(key)
        yield key
        game.key(key)
    game.play_out()
    yield "results"
    game.go("new")
    yield "new finds"
    game.enter()
    game.settle()
    yield "a find"
    game.go("room:grand", "find:seal-grand")
    yield "a shadow"
    game.go("back", "back")
    game.go("replay", "later")
    yield "replay"
    for id in ("scores", "games"):
        game.go("back", *(["menu"] if id == "scores" else []), id)
        yield id


def lettering(game):
    """A function that lists each text on screen: what it says, its size in pixels, and if it is cut."""

    @cache
    def texts_of(art, look):
        found = []

        def watched(text, font, size, colour, box, *, smallest, **more):
            _, pixels, cut = fit(text, font, size, box, smallest, True)
            found.append((text, pixels, cut))
            return typeset(text, font, size, colour, box, smallest=smallest, **more)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(brush, "typeset", watched)
            art.draw(brush.Brush(game.context.screen.scale, look, SurfaceCache(0)))
        return found

    return lambda: [
        (text, pixels * item.scale, cut)
        for item in game.picture
        if not isinstance(item.art, SlowArt | Zoom)
        for text, pixels, cut in texts_of(item.art, game.app.painter.theme)
    ]


@pytest.mark.parametrize(("size", "large"), [("800x600", False), ("800x600", True), ("1260x540", False)])
def test_on_every_screen_targets_suit_a_finger_and_arrows_and_no_word_is_cut_or_tiny(launch, size, large):
    game = launch("--rules", "quick", size=size)
    game.context.change(large_text=large)
    texts, height = lettering(game), game.app.window.surface.height
    for name in tour(game):
        game.wait(0.5)
        assert texts(), name
        bad = [(text, pixels, cut) for text, pixels, cut in texts() if cut or pixels + 0.5 < LEGIBLE * height]
        assert bad == [], name
        stops = [choice for choice in game.choices.values() if choice.arrows]
        for choice in stops:
            pixels = min(choice.box.w, choice.box.h) * game.context.screen.scale
            assert pixels + 0.5 >= FINGER * height, (name, choice.id)
            assert choice.box.kept_in(game.context.screen.box.inset(-1)) == choice.box, (name, choice.id)
        buttons = [choice for choice in stops if choice.look]
        assert not [(a.id, b.id) for a, b in combinations(buttons, 2) if a.box.meets(b.box)], name
        reached = [stops[0]]
        for choice in reached:
            reached += [n for key in ("right", "down") if (n := neighbour(stops, choice, key)) not in reached]
        assert {choice.id for choice in reached} == {choice.id for choice in stops}, name


def test_with_reduced_motion_every_screen_that_waits_is_perfectly_still(launch):
    game = launch("--reduced-motion", "--rules", "quick", speed="fast")
    for name in tour(game):
        game.wait(0.6, 0.1)
        still = game.picture
        for _ in range(25):
            game.tick(0.37)
            assert game.picture == still, name


@pytest.mark.parametrize("options", [(), ("--reduced-motion",)])
def test_cards_travel_unless_motion_is_reduced(launch, options):
    game = launch(*options, "--players", "Frog,cpu:perch", "--rules", "little", speed="normal")
    places = Counter()
    game.on_frame = lambda: places.update(
        {(item.x, item.y) for item in game.picture if isinstance(item.art, CardFront)}
    )
    for _ in range(1200):
        game.enter() if game.prompt and game.scene.controller.idle > 0.3 else game.tick(1 / 40)
    assert len(game.table.sitting.record.asks) > 3
    assert places
    assert (1 in places.values()) == (not options)  # a card that is somewhere for one frame is on its way


def contrast(first, second):
    """WCAG's ratio, for each of two rows of pixels."""

    def light(pixels):
        parts = pixels / 255
        linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    ratio = light(first) / light(second)
    return np.maximum(ratio, 1 / ratio)


def shifted(text, font, size, colour, box, **more):
    """Half way round in every channel, so a pixel that moves by so much is wholly a letter's."""
    return typeset(text, font, size, f"#{int(colour[1:7], 16) ^ 0x808080:06x}", box, **more)


def unlettered(text, font, size, colour, box, **more):
    """Only what the letters stand on, which is their outline if they have one."""
    surface = typeset(text, font, size, more["outline_colour"], box, **more)
    return surface if more["outline"] else pygame.Surface(surface.size, pygame.SRCALPHA)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_on_every_screen_text_has_enough_contrast_with_what_is_behind_it(launch, monkeypatch, high_contrast):
    game = launch("--rules", "quick", "--reduced-motion", size="960x720")
    game.context.change(high_contrast=high_contrast, four_colours=high_contrast)
    game.tick()
    painters = {
        setter: Painter(game.pixels().copy(), game.app.painter.theme)
        for setter in (typeset, shifted, unlettered)
    }

    def painted(setter):
        monkeypatch.setattr(brush, "typeset", setter)
        painters[setter].paint(game.picture)
        return pygame.surfarray.pixels3d(painters[setter].target.copy())

    faint = {}
    for name in tour(game):
        game.wait(0.5)
        shown, marked, behind = map(painted, painters)
        letters = abs(shown[..., 1].astype(np.int16) - marked[..., 1]) >= 126
        assert letters.any(), name
        if len(places := np.argwhere(letters)[contrast(shown[letters], behind[letters]) < 4.5]):
            faint[name] = len(places), places[0], shown[*places[0]], behind[*places[0]]
    assert faint == {}


def test_larger_text_is_a_quarter_larger_where_there_is_room_and_never_smaller(launch):
    game = launch("--reduced-motion")
    game.go("settings")
    texts = lettering(game)
    usual = {text: pixels for text, pixels, _ in texts()}
    game.go("large_text")
    growth = [pixels / usual[text] for text, pixels, _ in texts() if text in usual]
    assert min(growth) >= 1
    assert max(growth) == pytest.approx(1.25, abs=0.05)


def pixels_of(game, colour, art):
    """How many pixels of just this colour are on screen, within the art of one kind."""
    found, screen = pygame.mask.from_threshold(game.pixels(), colour, (1, 1, 1)), game.context.screen
    boxes = [item.box for item in game.picture if isinstance(item.art, art)]
    return sum(
        found.overlap_area(pygame.Mask((box.w * screen.scale, box.h * screen.scale), True), corner)
        for box in boxes
        for corner in [screen.pixel(box.x, box.y)]
    )


def test_high_contrast_turns_ink_black_and_four_colours_turn_clubs_green_and_diamonds_blue(launch):
    hands = ("2C 3D 4H 5S 6C 7D 8H", "2D 3H 4S 5C 6D 7H 8S")
    game = launch("--reduced-motion", "--deck", "classic", record=table("Frog,cpu:perch", *hands))
    game.settle()
    for setting, colours in (("four_colours", (theme.GREEN, theme.BLUE)), ("high_contrast", ("black",))):
        assert not any(pixels_of(game, colour, CardFront) for colour in colours)
        game.context.change(**{setting: True})
        game.wait(0.5)
        assert all(pixels_of(game, colour, CardFront) for colour in colours)


def test_settings_are_reached_from_pause_and_remembered_but_options_are_not(launch):
    game = launch("--mute", "--reduced-motion")
    game.go(
        "little",
        "pause",
        "settings",
        "music-",
        "voice-",
        "large_text",
        "high_contrast",
        "four_colours",
        "slow",
    )
    assert game.app.painter.theme == theme.Theme(True, True, True, True)
    settings = launch(speed=None).context.settings
    assert (settings.music, settings.voice, settings.speed, settings.high_contrast) == (1, 3, "slow", True)
    assert (settings.muted, settings.reduced_motion) == (False, False)


def test_f1_shows_the_controls(launch):
    game = launch("--players", "Frog,cpu:pike")
    game.key(pygame.K_F1)
    assert isinstance(game.scene, ControlsScene)


def test_mashing_does_not_quit_but_reading_does(launch, monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("gofish_game.ui.scenes.gate.Random", lambda: rng)
    game = launch()
    for _ in range(300):
        game.context.stack.home(QuitScene(game.context))
        while isinstance(game.scene, QuitScene):
            game.key(rng.choice(monkey.KEYS)) if rng.random() < 0.7 else game.click_at(
                (rng.randrange(1280), rng.randrange(720))
            )
            assert not game.context.closing
    game.context.stack.home()
    game.go("quit")
    (spelt,) = (text for text in game.texts() if text.count(",") == 2)
    for word in spelt.split(", "):
        game.key(
            str(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"].index(word))
        )
    assert game.context.closing


def test_the_monkey_finds_no_exception_dead_end_or_lost_card(home):
    assert len(monkey.rampage(home, seed=1, inputs=1000)) >= 8
