import math
import shutil
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from gofish_game.arcade.deeds import CREATURE_OF
from gofish_game.arcade.finds import FINDS, ROOMS
from gofish_game.engine import PRESETS
from gofish_game.match.record import Record
from gofish_game.ui.art.finds import FindPicture
from gofish_game.ui.assets import ASSETS
from gofish_game.ui.geometry import Screen
from gofish_game.ui.scenes.aquarium.kinds import KINDS
from gofish_game.ui.scenes.aquarium.novelties import Globe
from gofish_game.ui.scenes.aquarium.props import Diver, Flake, Heart
from gofish_game.ui.scenes.aquarium.tank import Tank
from gofish_game.ui.theme import Theme
from gofish_game.words.finds import SAYINGS
from tests.histories import own
from tests.tables import played
from tools.assets.make_aquarium import drawings
from tools.measure.benchmarks.aquarium import everything_found


@pytest.fixture
def full(launch):
    def start(*arguments, **more):
        game = launch(*arguments, **more)
        game.go("aquarium")
        return game

    with everything_found():
        yield start


def finish(game, seed, player=None):
    """Saves a whole game of theirs, and says which babies its books should bring."""
    record = played(PRESETS["quick"], "Ann,cpu:minnow", seed)
    record = replace(record, seats=((player or game.context.player).seat(), record.seats[1]))
    game.context.home.save(f"game{seed}", own(f"game{seed}", record))
    return {f"{CREATURE_OF[rank]}-baby" for rank in record.game().snapshot()["books"][0]}


def alive(game):
    return set(game.scene.tank.creatures)


def shown(game, kind):
    return [item for item in game.picture if isinstance(item.art, kind)]


def spread(game, x):
    return sum(abs(each.at.x - x) for each in game.scene.tank.creatures.values())


def test_books_become_creatures_for_their_own_player_and_outlive_the_index(launch, home):
    game = launch()
    mine = finish(game, 1)
    assert mine
    assert finish(game, 2, game.context.players.add()) - mine
    game.go("aquarium")
    assert alive(game) == mine
    assert len([item for item in shown(game, FindPicture) if item.art.shadow]) == 13 - len(mine)
    game.context.home.index.database.close()
    shutil.rmtree(home / "index")
    game = launch(caught_up=False)
    game.go("aquarium")
    game.until(lambda: not game.context.home.survey.under_way)
    game.tick()
    assert alive(game) == mine


def test_opening_it_replays_no_record(launch, monkeypatch):
    mine = finish(launch(), 1)
    game = launch()
    monkeypatch.setattr(Record, "games", None)
    monkeypatch.setattr("gofish_game.engine.Game.deal", None)
    game.go("aquarium")
    assert alive(game) == mine


def test_a_shadow_tells_how_to_find_it_in_a_picture_and_aloud(launch, heard):
    game = launch("--reduced-motion")
    game.go("aquarium")
    for room, ids in ROOMS.items():
        game.go(f"room:{room}")
        for id in ids:
            game.click(f"find:{id}")
            game.tick()
            told = game.picture[-1].art
            assert told.picture and told.text in heard[-1], id
            assert str(SAYINGS[id].name) not in told.heading
    game.go("room:baby", "find:whale-baby")
    game.tick()
    assert heard[-1] == "Collect Whales in a game to find me!"


def test_arrows_and_enter_hear_every_creatures_name_and_fact(full, heard):
    game = full()
    for ids in ROOMS.values():
        while not game.focus.startswith("find:"):
            game.key(pygame.K_UP)
        for _ in ids:
            game.enter()
            game.key(pygame.K_RIGHT)
        game.key(pygame.K_PAGEDOWN)
    assert {f"{name} {fact}" for name, fact in SAYINGS.values()} <= set(heard)


def test_everyone_in_every_room_comes_for_food(full, heard):
    game = full()
    for room, ids in ROOMS.items():
        game.go(f"room:{room}", "feed")
        game.tick(0.05)
        assert len(shown(game, Flake)) == len(ids)
        heard.clear()
        game.until(lambda: not shown(game, Flake), frames=80)
        assert heard.count("nibble") == len(ids)
        assert shown(game, Heart)


def test_they_follow_a_finger_and_go_home_after_it(full):
    game = full()
    at_home, screen = spread(game, 400), game.context.screen
    game.mouse(pygame.MOUSEBUTTONDOWN, game.where("find:whale-baby"))
    game.mouse(pygame.MOUSEMOTION, screen.pixel(400, 500))
    game.wait(8, 0.1)
    assert spread(game, 400) < at_home * 0.6
    game.mouse(pygame.MOUSEBUTTONUP, screen.pixel(400, 500))
    assert "I drink" not in " ".join(game.texts())  # a drag is not a press
    game.wait(25, 0.2)
    assert spread(game, 400) > at_home * 0.75


@pytest.mark.parametrize("options", [(), ("--reduced-motion",)])
def test_they_follow_a_diver_who_is_steered_by_keys(full, options):
    game = full(*options)
    at_home = spread(game, 400)
    game.go("swim")
    while shown(game, Diver)[0].x > 400:
        game.key_down(pygame.K_LEFT)
    game.key_up(pygame.K_LEFT)
    game.wait(8, 0.1)
    assert spread(game, 400) < at_home * 0.6
    game.key(pygame.K_ESCAPE)
    assert not shown(game, Diver)
    assert "swim" in game.choices


def test_with_reduced_motion_nothing_changes_but_at_a_press(full):
    game = full("--reduced-motion", speed="normal")
    for id in ("feed", "find:fish-baby", "swim", "room:rare"):
        before = game.picture
        game.go(id)
        game.wait(0.2)
        still = game.picture
        game.wait(9, 0.3)
        assert game.picture == still != before, id


@pytest.mark.parametrize("size", [(800, 600), (2520, 1080)])
def test_no_home_covers_another_and_everyone_moves_within_the_screen(size):
    screen = Screen.of(size)
    for room in ROOMS:
        shadows = Tank(room, (), (), screen, print, Theme()).shadows
        assert [(a, b) for a, b in combinations(shadows, 2) if shadows[a].box.meets(shadows[b].box)] == []
        tank, furthest = Tank(room, FINDS, (), screen, print, Theme()), dict.fromkeys(shadows, 0)
        for step in range(100):
            tank.update(step * 0.2)
            for id, each in tank.creatures.items():
                assert each.box.kept_in(screen.box) == each.box, id
                furthest[id] = max(furthest[id], math.dist(each.at, each.home))
        assert min(furthest.values()) > 20, furthest


def test_no_two_creatures_move_alike():
    assert set(KINDS) == set(FINDS)
    assert len({(kind.gait, kind.speed, kind.stroke) for kind in KINDS.values()}) == len(FINDS)


def test_the_results_show_each_player_of_a_party_what_is_new_and_only_once(launch):
    game = launch()
    ann, bo = (game.context.players.add(name=name) for name in ("Ann", "Bo"))
    record = played(PRESETS["little"], "Ann,Bo", 4)
    ending = replace(record, seats=(ann.seat(), bo.seat()), asks=record.asks[:-1])
    game = launch(record=ending, speed="fast")
    game.play_out()
    leapt = set()
    game.on_frame = lambda: leapt.update(item.art.novelty.id for item in shown(game, Globe))
    game.wait(20, 0.25)
    books = game.scene.record.game().snapshot()["books"]
    game.go("new")
    for seat, ranks in enumerate(books):
        babies = {f"{CREATURE_OF[rank]}-baby" for rank in ranks}
        theirs = {id.split(":")[2] for id in game.choices if id.startswith(f"new:{seat}:")}
        assert {id for id in theirs if id.endswith("-baby")} == babies
        assert {"dolphin", "dragonfly"} <= theirs & leapt
        assert ("snorkel" in theirs) == ("fish-baby" in babies)
    game.go("new:1:dolphin")
    game.wait(0.5)
    assert str(SAYINGS["dolphin"].fact) in game.texts()
    game = launch(record=ending)
    game.play_out()
    game.go("new")
    assert [id for id in game.choices if id.startswith("new:")] == ["new:0:newt", "new:1:newt"]


def test_the_shipped_rooms_are_what_the_tool_makes():
    folder = ASSETS / "aquarium"
    shipped = {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in folder.rglob("*.svg")}
    made = drawings()
    assert [name for name in shipped | made if shipped.get(name) != made.get(name)] == []
