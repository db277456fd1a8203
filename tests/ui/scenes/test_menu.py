"""The menu's doors, the pond behind them, and the pages that they lead to."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from gofish_game.engine import Rules
from gofish_game.store.home import Home
from gofish_game.ui.art.animals import Head
from gofish_game.ui.art.basics import Sprite
from gofish_game.ui.art.signboard import Signboard, TitleSign
from gofish_game.ui.geometry import Screen
from gofish_game.ui.scenes.menu.front import MenuScene
from gofish_game.ui.scenes.menu.layout import door_boxes, duck_mooring, own_mooring
from gofish_game.ui.scenes.menu.title import Title
from gofish_game.ui.world import rig
from gofish_game.words import prompts, screens
from tests.tables import played
from tests.ui.test_devices import Pad

WAYS = {
    ("play", "continue"): "TableScene",
    ("play", "little"): "TableScene",
    ("play", "family"): "TableScene",
    ("play", "shark"): "TableScene",
    ("play", "own"): "OwnGameScene",
    ("party",): "PartyScene",
    ("trip",): "MapScene",
    ("trip", "puddle"): "LandingScene",
    ("daily",): "DailyScene",
    ("decks",): "GalleryScene",
    ("settings",): "SettingsScene",
    ("more", "lesson"): "TableScene",
    ("more", "help"): "HowToPlayScene",
    ("more", "rules"): "HouseRulesScene",
    ("more", "scores"): "ScoresScene",
    ("more", "games"): "GamesScene",
    ("more", "quit"): "QuitScene",
}


def water(game):
    return game.picture[0].art.water


def heads(game):
    return [(item.art.animal, item.art.hat) for item in sorted(shown(game, Head), key=lambda item: item.x)]


def shown(game, kind):
    return [item for item in game.picture if isinstance(item.art, kind)]


def by_keyboard(game, id):
    game.settle()
    for _ in range(30):
        if game.focus != id:
            same_row = game.choices[game.focus].line == game.choices[id].line
            game.key(pygame.K_RIGHT if same_row else pygame.K_DOWN)
    game.enter()


@pytest.mark.parametrize("device", ["keyboard", "mouse", "pad"])
def test_every_device_reaches_everything(launch, device):
    launch("--players", "Frog,cpu:pike")  # a game to continue
    game = launch()
    pad = Pad(game)
    press = {"keyboard": lambda id: by_keyboard(game, id), "mouse": game.click, "pad": pad.choose}[device]
    for way, scene in WAYS.items():
        for id in way:
            press(id)
        assert type(game.scene).__name__ == scene, way
        game.context.stack.home()
        game.tick()
    pad.unplug()


@pytest.mark.parametrize(
    "way", [("family",), ("shark",), ("party", "add", "who:Duck", "play"), ("trip", "puddle", "game:1")]
)
def test_the_last_played_game_is_two_presses_from_launch(launch, way):
    launch().go(*way)
    game = launch(speed="normal")
    game.enter()
    game.settle()
    game.enter()
    assert game.table.sitting.record.mode == way[0]


def test_two_quick_presses_are_not_lost_while_the_doors_rise(launch):
    launch().context.change(lesson_offered=True)
    game = launch(speed="normal")
    game.enter()
    game.enter()
    assert game.table.sitting.record.mode == "little"


def test_continue_is_offered_only_with_a_game_to_continue(launch):
    game = launch()
    game.go("play")
    assert "continue" not in game.choices
    game.go("little", "pause", "leave")
    assert isinstance(game.scene, MenuScene)
    game.go("play")
    assert "continue" in game.choices


@pytest.mark.parametrize("door", ["play", "more"])
def test_behind_a_door_paste_still_works_and_escape_goes_back(launch, monkeypatch, door):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "the\nand\nsaid\nwas\nyou\n")
    game = launch()
    game.go(door)
    game.key("v", pygame.KMOD_LCTRL)
    assert "use" in game.choices
    game.key(pygame.K_ESCAPE)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, MenuScene)
    assert game.focus == door


def test_a_chosen_water_is_under_the_menu_its_pages_and_the_next_game(launch, home):
    Home(home).save("river", replace(played(Rules(ranks=4), "Frog,cpu:minnow", 1), mode="trip", stop="river"))
    game = launch()
    game.go("play")
    offered = [id.removeprefix("water:") for id in game.choices if id.startswith("water:")]
    assert (offered, water(game)) == (["puddle", "pond", "stream", "river", "lake"], "pond")
    game.go("water:lake")
    assert water(game) == "lake"
    game = launch()
    assert water(game) == "lake"
    game.go("settings")
    assert water(game) == "lake"
    game.go("back", "family")
    assert game.table.sitting.record.played_on == "lake"


def test_the_sailors_land_one_creature_after_another(launch):
    game, caught = launch(), set()
    for _ in range(450):
        game.tick(0.1)
        caught |= {item.art.name for item in shown(game, Sprite) if item.art.name.startswith("creatures/")}
    assert caught == {"creatures/fish", "creatures/crab", "creatures/whale"}


def test_with_reduced_motion_the_menu_is_the_same_however_long_it_played_before(launch):
    game = launch("--reduced-motion")
    game.wait(1)
    still = game.picture
    game = launch()
    game.wait(7.3)
    game.context.change(reduced_motion=True)
    game.tick()
    assert game.picture == still


def test_a_tap_tickles_an_animal_and_presses_nothing(launch, heard):
    game = launch()
    game.wait(1)
    screen = game.context.screen
    game.click_at(screen.pixel(*duck_mooring(screen).point(*rig.FACE)))
    assert heard[-1] == "giggle-duck"
    assert isinstance(game.scene, MenuScene)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (2520, 1080)])
def test_a_fourth_door_fits_beside_the_players_boat(size):
    screen = Screen.of(size)
    boxes = [own_mooring(screen).box(rig.OUTLINE), *door_boxes(screen, (1.36, 1, 1, 1))]
    assert all(box.kept_in(screen.box) == box for box in boxes)
    assert not any(a.meets(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("size", ["800x600", "1260x540"])
def test_a_notice_covers_no_title_or_button(launch, size):
    game = launch(size=size)
    game.context.change(large_text=True)
    game.wait(1)  # for the title
    pages = [way for way, scene in WAYS.items() if scene != "TableScene"]
    further = [("decks", "deck:numbers"), ("party", "add"), ("little", "pause"), ("little", "log")]
    for way in [(), ("play",), ("more",), *pages, *further]:
        game.context.stack.home()
        game.go(*way)
        game.context.notices.post(screens.SONAR_ON)
        game.tick()
        (notice,) = (
            item.box for item in game.picture if getattr(item.art, "text", "") == str(screens.SONAR_ON)
        )
        titles = shown(game, TitleSign) or shown(game, Title)
        boxes = [item.box for item in titles] + [each.box for each in game.choices.values() if each.look]
        assert not [box for box in boxes if box.meets(notice)], way


def test_set_up_shows_the_sailors_in_their_hats(launch):
    game = launch()
    game.go("own", "more", "boat:1")
    assert heads(game) == [("frog", None), ("duck", "perch"), ("bear", "pike")]
    game.go("back", "party", "add", "who:Cat", "add", "computer:minnow")
    assert heads(game) == [("frog", None), ("cat", None), ("duck", "minnow")]


@pytest.mark.parametrize(
    ("page", "line"), [("scores", str(screens.NO_SCORES)), ("games", str(screens.NO_GAMES))]
)
def test_a_lists_board_grows_with_it_and_a_sailor_stands_in_for_an_empty_one(launch, home, page, line):
    game, heights = launch(), []
    game.go(page)
    assert (line in game.texts(), len(heads(game)), shown(game, Signboard)) == (True, 1, [])
    for seed in range(2):
        game.context.home.save(f"game-{seed}", played(Rules(), "Frog,cpu:minnow", seed))
        game.go("back", page)
        heights += [board.art.h for board in shown(game, Signboard)]
    assert heights[0] < heights[1] < 400


def test_the_pause_screen_switches_sonar_and_explains_it_once(launch):
    game = launch("--players", "Frog,cpu:pike")
    game.go("pause", "sonar")
    assert (game.context.settings.sonar, str(screens.SONAR_ON) in game.texts()) == (True, True)
    game.wait(12, 0.2)
    game.go("sonar")
    assert not game.context.settings.sonar
    game.go("sonar")
    assert (game.context.settings.sonar, str(screens.SONAR_ON) in game.texts()) == (True, False)
    game.go("settings", "no_reminders", "back", "sonar")
    assert game.refusal == str(prompts.NO_REMINDERS)
