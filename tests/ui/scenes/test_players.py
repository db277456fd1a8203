"""Choosing, making, dressing and removing players, and the grown-ups' lock."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from gofish_game.arcade.trip import Progress
from gofish_game.engine import Rules
from gofish_game.match.players import Look
from gofish_game.match.record import Record
from gofish_game.match.roster import FIRST
from gofish_game.match.seats import ANIMALS, GUEST, Seat
from gofish_game.store.home import Home
from gofish_game.store.records import encode
from gofish_game.ui.art.animals import Head
from gofish_game.ui.scenes.gate import GateScene
from gofish_game.ui.scenes.menu.front import MenuScene
from gofish_game.ui.scenes.party.gathering import Gathering
from gofish_game.ui.scenes.players.belongings import belongings
from tests.histories import caught_up

ROOT = Path(__file__).parents[3]
SHORT = ("--rules", "ranks=4,book_size=2")


def be(game, name):
    game.context.stack.home()
    game.go("players", f"player:{game.context.players.named(name).id}")


def names(game):
    return [player.name for player in game.context.players.all]


def owned(game):
    return {each.name: belongings(game.context.home, each) for each in game.context.players.all}


@pytest.fixture
def first_release(home):
    shutil.copytree(ROOT / "tests/samples/first-release", home)
    return home


def test_three_presses_make_a_player_whose_boat_is_on_the_menu_and_at_the_table(launch):
    game = launch()
    game.go("players", "new", "look:frog")
    assert (type(game.scene), game.context.player.look) == (MenuScene, Look("frog", "bow"))
    game = launch()
    game.wait(1)
    assert "Frog 2" in game.texts()
    assert any(isinstance(item.art, Head) and item.art.hat == "bow" for item in game.picture)
    game.go("little")
    assert game.table.sitting.record.seats[0] == game.context.player.seat()


def test_keys_alone_change_the_player_and_enter_then_leads_to_a_game(launch, home):
    Home(home).players.add()
    Home(home).change(lesson_offered=True)
    game = launch()
    for key in (pygame.K_LEFT, pygame.K_RETURN, pygame.K_RIGHT, *[pygame.K_RETURN] * 3):
        game.settle()
        game.key(key)
    assert game.table.sitting.record.seats[0].name == "Duck"


@pytest.mark.parametrize("size", ["800x600", "1260x540"])
def test_a_class_fits_on_one_page_and_each_child_can_be_pressed(launch, home, size):
    players = Home(home).players
    for _ in range(34):
        players.add()
    game = launch(size=size)
    game.go("players")
    boats = [choice for id, choice in game.choices.items() if id.startswith("player:")]
    assert (len(boats), "next" in game.choices) == (35, False)
    assert [game.scene.controller.under(boat.box.centre) for boat in boats] == boats
    assert min(min(boat.box.w, boat.box.h) for boat in boats) > 0.12 * game.context.screen.box.h
    assert {player.name for player in players.all} <= set(game.texts())


def test_the_wardrobe_changes_one_player_and_their_games(launch):
    game = launch()
    game.go("players", "new", "look:cat", "players", "dress")
    game.go("animal:bear", "hat:pirate", "boat:teacup", "hat:viking", "boat:galleon", "level:pike", "helper")
    assert (game.context.player.look, names(game)) == (Look("bear", "pirate", "teacup"), ["Frog", "Bear"])
    game.go("name")
    game.type("frog")
    game.enter()
    assert game.refusal == "Someone already has that name."
    game.type("gy")
    game.go("done", "animal:duck", "done", "back", "family")
    you, *others = game.table.sitting.record.seats
    assert (you.name, you.animal, you.hat, you.sails) == ("froggy", "duck", "pirate", "teacup")
    assert ([seat.computer for seat in others], game.table.helps(0)) == (["pike", "pike"], True)
    be(game, "Frog")
    game.go("family")
    assert (game.table.sitting.record.seats[1].computer, game.table.helps(0)) == ("perch", False)


def test_names_on_the_command_line_find_their_players_and_the_rest_are_guests(launch, home):
    players = Home(home).players
    ana, ben = players.add(Look("duck", "bow"), "Ana"), players.add(Look("duck", "wizard"), "Ben")
    game = launch("--players", "cpu:perch,ben,Zed,ANA")
    seats = game.table.sitting.record.seats
    assert [seat.player for seat in seats] == [None, ben.id, GUEST, ana.id]
    assert (seats[1], seats[3].hat, len({seat.animal for seat in seats})) == (ben.seat(), "bow", 4)
    assert names(launch()) == ["Frog", "Ana", "Ben"]


def test_little_helper_can_be_switched_off_in_a_lone_game_from_the_command_line(launch, home):
    Home(home).players.change(FIRST.id, helper=True)
    game = launch("--players", "Frog,cpu:perch")
    assert game.table.helps(0)
    game.context.change(helper=False)
    assert not game.table.helps(0)


@pytest.mark.parametrize(
    ("people", "counts_for"),
    [
        ([("Frog", None), ("Zed", None)], ["Ana", None]),  # from before Frog was renamed
        ([("Ben", FIRST.id), ("Zed", "far")], ["Ben", None]),  # every house's first player has this id
        ([("Zed", FIRST.id), ("Ana", "far")], [None, "Ana"]),
    ],
)
def test_an_opened_record_counts_for_the_right_players_once_each(launch, home, tmp_path, people, counts_for):
    players = Home(home).players
    players.change(FIRST.id, name="Ana")
    players.add(name="Ben")
    seats = tuple(Seat(name, animal, player=id) for (name, id), animal in zip(people, ANIMALS, strict=False))
    (tmp_path / "game.json").write_bytes(encode(Record(Rules(), seats, tuple(Rules().cards()))))
    seats = launch("--open", str(tmp_path / "game.json")).table.sitting.record.seats
    assert [(player := players.of(seat)) and player.name for seat in seats] == counts_for


def test_games_count_for_a_player_whom_another_copy_has_reset(launch, home):
    game = launch()
    game.go("little")
    Home(home).players.reset(FIRST.id)
    game.go("pause", "leave", "little")
    assert Home(home).players.current.owns(game.table.sitting.record.seats[0])


def test_a_player_who_starts_again_keeps_their_place_at_the_party(launch):
    game = launch()
    players = game.context.players
    game.context.change(party=(players.current.seat(), players.add().seat()))
    players.reset(FIRST.id)
    assert [seat.player for seat in Gathering(game.context).everyone] == [each.id for each in players.all]


@pytest.mark.parametrize(
    ("animal", "name", "cast"),
    [("cat", "Mia", ["Mia", "Duck", "Bear"]), ("duck", "Bear", ["Bear", "Frog", "Penguin"])],
)
def test_the_lesson_is_the_players_own_and_no_rival_could_be_taken_for_them(launch, home, animal, name, cast):
    players = Home(home).players
    players.choose(players.add(Look(animal), name).id)
    game = launch()
    game.click("lesson")
    assert [seat.name for seat in game.table.sitting.record.seats] == cast


def test_continue_calls_the_daily_pond_by_its_name(launch):
    launch("--daily")
    game = launch()
    game.go("play")
    assert game.choices["continue"].look.note == "Daily pond"


KILLED = """
import os, sys
from pathlib import Path
from tools.driver import Driver
game = Driver(Path(sys.argv[1]), "--speed", "instant", "--seed", "2")
game.go("little")
game.play_until(lambda: len(game.table.sitting.record.asks) > 2)
os.kill(os.getpid(), 9)
"""


def test_progress_stays_apart_through_games_a_party_a_kill_a_restart_and_a_lost_index(launch, home):
    game = launch(*SHORT, automatic=True)
    game.go("trip", "puddle", "game:1")
    game.play_out()
    game.context.stack.home()
    game.go("players", "new", "look:cat")
    game = launch("--players", "Frog,Cat,Visitor", *SHORT)
    game.play_out()
    game.app.close()
    assert subprocess.run([sys.executable, "-c", KILLED, home], cwd=ROOT, check=False).returncode

    game = launch()
    before = owned(game)
    assert [(each.games, bool(each.stars)) for each in before.values()] == [(2, True), (1, False)]
    game.app.close()
    shutil.rmtree(home / "index")
    game = launch()
    assert (owned(game), game.context.player.name) == (before, "Cat")
    game.go("play")
    door = game.choices["continue"].look
    assert (door.note, door.picture.parts[0].animal) == ("Little fish", "cat")
    be(game, "Frog")
    game.go("play")
    assert "continue" not in game.choices
    for name, games in (("Frog", 2), ("Cat", 1)):
        be(game, name)
        game.go("scores")
        assert [best.seat.name for best in game.scene.best] == [name] * games


def test_the_first_releases_games_go_to_players_and_stay_theirs_when_renamed(launch, first_release):
    records = {path: path.read_bytes() for path in first_release.glob("games/*")}
    game = launch()
    assert [(name, each.games) for name, each in owned(game).items()] == [
        ("Frog", 5),
        ("Bear", 1),
        ("Duck", 1),
    ]
    before = owned(game)["Frog"]
    game.go("players", "dress", "name")
    game.type("Mia")
    game.enter()
    game = launch()
    game.go("scores", "everyone")
    assert [best.points for best in game.scene.best] == [990, 580, 470, 370, 330, 270, 120]
    assert ({best.seat.name for best in game.scene.best}, owned(game)["Mia"]) == (
        {"Mia", "Bear", "Duck"},
        before,
    )
    assert {"Little fish", "The puddle", "Party"} <= set(game.texts())
    assert before.stars == 4
    assert game.context.home.open_waters() == ("puddle", "pond", "stream")
    be(game, "Duck")
    assert game.context.home.open_waters() == ("puddle", "pond")
    assert not Progress(game.context.history.best_of_trip()).all_stars
    assert records == {path: path.read_bytes() for path in first_release.glob("games/*")}


def test_a_name_finds_its_player_at_the_very_first_launch_after_the_first_release(launch, first_release):
    game = launch("--players", "Bear,cpu:perch", caught_up=False)
    game.settle()
    assert caught_up(game.context.home).players.named("Bear").owns(game.table.sitting.record.seats[0])


@pytest.mark.parametrize("what", ["remove", "reset"])
def test_removing_and_resetting_are_gated_say_what_goes_and_can_be_undone(launch, first_release, what):
    game = launch()
    frog, before = game.context.player.id, owned(game)
    game.go("players", "grown-ups")
    game.pass_gate()
    game.go(f"{what}:{frog}")
    assert {"The scores of 5 games", "4 stars"} <= set(game.texts())
    game.enter()
    assert owned(game) == before
    game.go(f"{what}:{frog}", "confirm")
    assert game.focus == f"undo:{frog}"
    game = launch()
    assert owned(game).pop("Frog", None) == ((0, 0, frozenset()) if what == "reset" else None)
    game.go("players", "grown-ups")
    game.pass_gate()
    game.go(f"undo:{frog}")
    assert owned(launch()) == before


@pytest.mark.parametrize(
    "way",
    [["settings"], ["decks"], ["players"], ["own", "decks"], ["little", "pause", "settings"]],
    ids=" ".join,
)
def test_the_lock_puts_the_gate_in_the_way(launch, way):
    game = launch()
    game.go(*way)
    unlocked = type(game.scene)
    game.context.stack.home()
    game.go("settings", "lock")
    game = launch()
    game.go(*way[:-1])
    outside = game.scene
    game.go(way[-1])
    game.key(str(game.scene.code[1]))
    assert game.scene is outside
    game.go(way[-1])
    game.pass_gate()
    assert type(game.scene) is unlocked


def test_the_lock_keeps_out_a_dropped_list(launch, home):
    Home(home).change(lock=True)
    game = launch()
    for _ in range(2):
        game.post(pygame.DROPTEXT, text="cat\ndog\nhen\npig\ncow")
        game.tick()
    assert [type(scene) for scene in game.context.stack.scenes] == [MenuScene, GateScene]
    assert not (home / "decks").exists()
    game.pass_gate()
    game.until(lambda: list(home.glob("decks/*")))


def test_the_sample_file_opens_whole(home):
    home.mkdir()
    sample = shutil.copy(ROOT / "tests/samples/format-1-players.json", home / "players.json")
    before, players = json.loads(sample.read_text(encoding="utf-8")), Home(home).players
    assert [player.name for player in players.all] == ["Zoë", "青蛙"]
    assert (players.current.look, players.current.level) == (Look("cat", "pirate", "floe"), "pike")
    players.change(players.current.id)
    with_later_keys = [each | {"language": None, "cards_language": None} for each in before["players"]]
    assert json.loads(sample.read_text(encoding="utf-8")) == before | {"players": with_later_keys}
