"""What holds on every screen, and the settings that let anyone play."""

from collections import Counter
from itertools import combinations
from random import Random

import pygame
import pytest

from gofish_game.ui import theme
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.input.navigation import neighbour
from gofish_game.ui.paint import brush
from gofish_game.ui.paint.lettering import fits
from gofish_game.ui.scenes.menu.quitting import QuitScene
from gofish_game.ui.scenes.settings.controls import ControlsScene
from tools import monkey

FINGER = 64  # units: 6% of the screen's height


def tour(game):
    """Stops at every screen."""
    yield "menu"
    for id in ("play", "more", "own", "party", "trip", "help", "rules", "decks", "settings", "quit"):
        game.go(id)
        yield id
        game.key(pygame.K_ESCAPE)
    game.go("decks", "deck:numbers")
    yield "deck"
    game.go("sentence")
    yield "writing"
    game.go("back", "back", "back", "party", "add", "add", "add", "add", "kind:5")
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
    game.go("replay", "later")
    yield "replay"
    for id in ("scores", "games"):
        game.go("back", *(["menu"] if id == "scores" else []), id)
        yield id


@pytest.mark.parametrize(("size", "large"), [("800x600", False), ("800x600", True), ("1260x540", False)])
def test_on_every_screen_targets_suit_a_finger_and_arrows_and_no_word_is_cut(
    launch, monkeypatch, size, large
):
    typeset, cut, sizes = brush.typeset, [], []

    def watched(text, font, size, colour, box, *, smallest, **more):
        sizes.append(smallest)
        if not fits(text, font, box, smallest):
            cut.append(text)
        return typeset(text, font, size, colour, box, smallest=smallest, **more)

    monkeypatch.setattr(brush, "typeset", watched)
    game = launch("--rules", "quick", size=size)
    game.context.change(large_text=large)
    for name in tour(game):
        game.wait(0.5)
        game.pixels()
        assert cut == [], name
        stops = [choice for choice in game.choices.values() if choice.arrows]
        for choice in stops:
            assert min(choice.box.w, choice.box.h) >= FINGER, (name, choice.id)
            assert choice.box.kept_in(game.context.screen.box.inset(-1)) == choice.box, (name, choice.id)
        buttons = [choice for choice in stops if choice.look]
        assert not [(a.id, b.id) for a, b in combinations(buttons, 2) if a.box.meets(b.box)], name
        reached = [stops[0]]
        for choice in reached:
            reached += [n for key in ("right", "down") if (n := neighbour(stops, choice, key)) not in reached]
        assert {choice.id for choice in reached} == {choice.id for choice in stops}, name
    assert min(sizes) + 0.5 >= 0.022 * game.app.window.surface.height


def test_with_reduced_motion_every_screen_that_waits_is_perfectly_still(launch):
    game = launch("--reduced-motion", "--rules", "quick", speed="fast")
    for name in tour(game):
        game.wait(0.6, 0.1)
        still = game.picture
        for _ in range(25):
            game.tick(0.37)
            assert game.picture == still, name


def test_with_reduced_motion_no_card_travels(launch):
    game = launch("--reduced-motion", "--players", "Frog,cpu:perch", "--rules", "little", speed="normal")
    places = Counter()
    game.on_frame = lambda: places.update(
        {(item.x, item.y) for item in game.picture if isinstance(item.art, CardFront)}
    )
    for _ in range(1200):
        game.enter() if game.prompt and game.scene.controller.idle > 0.3 else game.tick(1 / 40)
    assert len(game.table.sitting.record.asks) > 3
    assert sum(count == 1 for count in places.values()) == 0


def contrast(first, second):
    def light(colour):
        parts = [part / 255 for part in pygame.Color(colour)[:3]]
        r, g, b = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


def test_text_has_enough_contrast_with_whatever_it_stands_on():
    fills = [
        theme.PAPER,
        theme.SUN,
        theme.CREAM,
        theme.MINT,
        theme.MIST,
        theme.SKY,
        theme.PINK,
        theme.LILAC,
        *map(theme.tint, "23456789TJQKA"),
    ]
    pairs = [(theme.INK, fill) for fill in fills]
    pairs += [(colour, theme.PAPER) for colour in (theme.RED, theme.GREEN, theme.BLUE, theme.PALE_INK)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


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
    monkeypatch.setattr("gofish_game.ui.scenes.menu.quitting.Random", lambda: rng)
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
