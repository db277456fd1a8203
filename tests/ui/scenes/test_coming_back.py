"""What a family meets between games: the aquarium in their hands, prizes, and signs that hide nothing."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from gofish_game.arcade.finds import FINDS, ROOMS
from gofish_game.engine import PRESETS
from gofish_game.ui.art.bubbles import Bubble
from gofish_game.ui.art.signboard import TitleSign
from gofish_game.ui.geometry import Point, Screen
from gofish_game.ui.scenes.aquarium.layout import Zone
from gofish_game.ui.scenes.aquarium.props import Diver, Flake
from gofish_game.ui.scenes.aquarium.tank import Tank
from gofish_game.ui.theme import Theme
from gofish_game.words.finds import SAYINGS
from tests.tables import played
from tools.measure.benchmarks.aquarium import everything_found

WALKING = (Zone.LEDGE, Zone.FLOOR)


@pytest.fixture
def aquarium(launch):
    with everything_found():
        game = launch()
        game.go("aquarium")
        yield game


def shown(game, kind):
    return [item for item in game.picture if isinstance(item.art, kind)]


def pad(game, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        game.post(kind, instance_id=0, button=button)
        game.tick()


def touch(game, kind, at):
    game.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=True)
    game.tick()


def at_the_results(launch, **more):
    """Of Ann and Bo's first game."""
    game = launch()
    seats = tuple(game.context.players.add(name=name).seat() for name in ("Ann", "Bo"))
    record = played(PRESETS["little"], "Ann,Bo", 4)
    game = launch(record=replace(record, seats=seats, asks=record.asks[:-1]), **more)
    game.play_out()
    return game


def test_a_pad_feeds_hears_swims_changes_room_and_leaves(aquarium, heard):
    game = aquarium
    pad(game, pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert game.focus.startswith("find:")
    pad(game, pygame.CONTROLLER_BUTTON_A)
    assert str(SAYINGS[game.focus.removeprefix("find:")].fact) in heard[-1]
    pad(game, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert "find:whale-grown" in game.choices
    for way, knob in (
        (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, "feed"),
        (pygame.CONTROLLER_BUTTON_DPAD_LEFT, "swim"),
    ):
        for _ in range(8):
            if game.focus != knob:
                pad(game, way)
        assert game.focus == knob
        pad(game, pygame.CONTROLLER_BUTTON_A)
        game.wait(0.2)
    assert shown(game, Flake)
    x = shown(game, Diver)[0].x
    game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTX, value=32000)
    game.wait(1)
    assert shown(game, Diver)[0].x > x + 100
    for _ in range(2):
        assert "feed" in game.choices
        pad(game, pygame.CONTROLLER_BUTTON_B)
    assert "aquarium" in game.choices


def test_a_tap_asks_a_creature_and_a_finger_on_the_water_leads_it(aquarium, heard):
    game = aquarium
    at = game.where("find:whale-baby")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        touch(game, kind, at)
    game.tick()
    assert str(SAYINGS["whale-baby"].fact) in heard[-1]
    touch(game, pygame.MOUSEBUTTONDOWN, (20, 300))
    touch(game, pygame.MOUSEMOTION, (1200, 300))
    game.wait(6, 0.1)
    assert game.where("find:whale-baby")[0] > at[0] + 300


@pytest.mark.parametrize("still", [False, True])
def test_walkers_neither_pass_nor_pile_up_wherever_they_are_called(still):
    screen = Screen.of((800, 600))
    for room in ROOMS:
        tank = Tank(room, FINDS, (), screen, lambda _: None, Theme(reduced_motion=still))
        rows = [[each for each in tank.creatures.values() if each.kind.zone is zone] for zone in WALKING]
        for step in range(240):
            tank.lure = (Point(0, 500), Point(screen.width, 500), None)[step // 80]
            if step == 170:
                tank.feed()
            tank.update(step * 0.2)
            for left, right in (pair for row in rows for pair in pairwise(row)):
                assert right.at.x - left.at.x > (left.box.w + right.box.w) / 3, (left.id, right.id)
        assert not tank.lively  # nobody was kept from their food


@pytest.mark.parametrize("lock", [False, True])
def test_pressing_a_new_hat_puts_it_on_its_winner_unless_the_lock_is_on(launch, lock):
    game = at_the_results(launch)
    game.context.change(lock=lock)
    game.go("new")
    prize = next(id for id in game.choices if id.endswith(":snorkel"))
    game.go(prize)
    wearers = [each.name for each in game.context.players.all if each.hat == "snorkel"]
    assert wearers == ([] if lock else [("Ann", "Bo")[int(prize.split(":")[1])]])
    assert ("hat:snorkel" in game.choices) != lock


def test_the_gates_title_takes_the_place_of_the_pages(launch):
    game = launch()
    game.go("players", "grown-ups")
    assert [sign.art.text for sign in shown(game, TitleSign)] == ["Players"]


def test_a_hosts_greeting_in_larger_text_leaves_the_title_clear(launch):
    game = launch(size="800x600")
    game.context.change(large_text=True)
    game.go("trip", "puddle")
    (title,), (greeting,) = shown(game, TitleSign), shown(game, Bubble)
    assert not title.box.meets(greeting.box)
