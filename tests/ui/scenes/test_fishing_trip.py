"""The map, the landings, the goal at the table and the finale."""

import shutil
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from gofish_game.arcade.legs import Stars
from gofish_game.arcade.trip import STEPS, STOPS, Step
from gofish_game.match.players import Look
from gofish_game.ui.art.animals import Head
from gofish_game.ui.art.goals import Star
from gofish_game.ui.scenes.table.goal import GoalButton
from gofish_game.words import labels
from gofish_game.words import trip as words
from tests.covering import faults
from tests.outings import nearly_over, on_the_trip, played_out
from tests.tables import table

SAMPLES = Path(__file__).parents[2] / "samples"


def finish(game, step):
    game.context.home.save(
        f"{step.water}-{step.number}", played_out(on_the_trip(step, game.context.player.seat()))
    )


def scene(game):
    return type(game.scene).__name__


def shown(game, kind):
    return [item for item in game.picture if isinstance(item.art, kind)]


def sign(game):
    (item,) = shown(game, GoalButton)
    return item.art.steps.taken, item.art.met


def whale_hunt(*hands, pond=""):
    record = table("Frog,cpu:minnow", *hands, pond=pond, book_size=2, ranks=5, empty_hand="draw_and_ask")
    return replace(record, mode="trip", stop="puddle", leg=1)


def test_enter_alone_plays_through_a_water_and_on_to_the_next_host(launch, heard):
    game = launch(automatic=True)
    game.go("trip")
    game.enter()
    assert heard[-1] == str(words.GREETINGS["puddle"])
    played = []
    for _ in range(3):
        game.settle()
        game.enter()
        played.append(game.table.sitting.record.leg)
        game.play_out()
        game.enter()
    game.settle()
    assert (played, scene(game), heard[-1]) == ([1, 2, 3], "LandingScene", str(words.GREETINGS["pond"]))


def test_what_is_shut_says_why(launch):
    game = launch()
    game.go("trip", "pond")
    assert game.refusal == str(labels.LOCKED)
    game.go("puddle", "game:2")
    assert game.refusal == str(words.GAME_LOCKED)


def test_the_players_own_boat_sails_the_route_and_lands(launch):
    game = launch(speed="normal")
    game.context.players.choose(game.context.players.add(Look("cat", "pirate")).id)
    finish(game, Step("pond", 3))
    game.go("trip")
    game.click("puddle")
    way = []
    while scene(game) == "MapScene":
        (head,) = shown(game, Head)
        assert (head.art.animal, head.art.hat) == ("cat", "pirate")
        way.append(head.x)
        game.tick(0.1)
    assert (game.scene.water, way[0] - way[-1] > 800) == ("puddle", True)
    assert all(-20 < here - there < 200 for here, there in pairwise(way))


def test_each_player_has_their_own_trip_which_outlives_the_index(launch, home):
    game = launch()
    first = game.context.player
    finish(game, Step("pond", 3))
    game.context.players.choose(game.context.players.add().id)
    game.context.home.index.database.close()
    shutil.rmtree(home / "index")
    game = launch()
    game.go("trip")
    assert game.scene.progress.furthest == STEPS[0]
    game.context.players.choose(first.id)
    game.go("back", "trip")
    assert game.scene.progress.furthest == Step("stream", 1)


def test_a_game_that_was_left_is_taken_up_by_its_door(launch):
    game = launch()
    game.go("trip", "puddle", "game:1")
    game.play_until(lambda: game.table.sitting.record.asks)
    left = game.table.sitting.record
    game = launch()
    game.go("trip", "puddle", "game:1")
    assert game.table.sitting.record.asks[: len(left.asks)] == left.asks
    assert game.context.home.index.count() == 1


def test_the_goal_is_told_shown_step_by_step_and_cheered_once(launch, heard):
    game = launch(record=whale_hunt("2C 3C 4C 5C 6C 6D", "2D 3D 4D 5D 6H 6S"), speed="normal", automatic=True)
    game.until(lambda: "Land the Whale!" in game.texts())
    assert heard[-1] == "Land the Whale! Make a book of Whales."
    game.settle()
    assert sign(game) == ((True, False), False)
    game.go("hand:4C")
    game.enter()
    game.until(lambda: str(words.GOAL_MET) in game.texts())
    assert sign(game) == ((True, True), True)
    game.context.change(speed="instant")
    game.play_out()
    assert heard.count(str(words.GOAL_MET)) == 1
    assert [item.art.won for item in shown(game, Star)][::2] == [True, True]


def test_a_goal_that_is_lost_is_said_to_be(launch, heard):
    game = launch(record=whale_hunt("2C 3C 4C 5C 6C 6D", "4D 4H 4S 5D 5H 5S", pond="6H"), automatic=True)
    for card in ("5C", "2C"):
        game.go(f"hand:{card}")
        game.enter()
    game.play_out()
    assert (heard.count(str(words.GOAL_MISSED)), str(words.GOAL_MET) in heard) == (1, False)


def test_a_press_on_the_sign_tells_the_goal_again_and_enter_plays_on(launch, heard):
    game = launch(record=on_the_trip(Step("pond", 1)))
    game.go("goal")
    assert ("Lay the first book!" in game.texts(), heard[-1]) == (True, "Lay the first book!")
    assert game.focus.startswith("hand:")
    game.go("goal")
    assert "Lay the first book!" not in game.texts()


@pytest.mark.parametrize("still", [False, True])
def test_the_last_game_leads_to_the_finale_with_every_host(launch, heard, still):
    game = launch(*["--reduced-motion"] * still, record=nearly_over(on_the_trip(STEPS[-1])), automatic=True)
    game.play_out()
    game.context.change(speed="normal")
    game.wait(2.1, 0.7)
    game.click("onward")
    game.until(lambda: "map" in game.choices, 0.3)
    game.settle()
    drawings = {getattr(item.art, "name", "") for item in game.picture}
    assert {"icons/trophy", *(f"creatures/{stop.host}" for stop in STOPS)} <= drawings
    assert any("The cup is yours" in line for line in heard)
    game.go("map")
    assert "finale" in game.choices


@pytest.mark.parametrize("size", ["800x600", "1260x540"])
def test_nothing_is_covered_on_the_map_or_at_the_last_landing(launch, size):
    game = launch(size=size)
    game.context.change(large_text=True)
    finish(game, STEPS[-1])
    for id in ("trip", "deep-sea"):
        game.go(id)
        game.key(pygame.K_LEFT) if id == "deep-sea" else None
        picture = [item for item in game.picture if not isinstance(item.art, Star)]
        assert faults(picture, game.context.screen, game.context.theme) == []


@pytest.fixture
def first_release(home):
    """Made by that release, whose map showed 3, 2, 1, 3, 2 and 3 stars, with the reef open."""
    return shutil.copytree(SAMPLES / "first-release-trip", home)


def test_the_first_releases_stars_and_waters_stay_won(launch, first_release):
    game = launch()
    game.go("trip")
    assert [game.scene.progress.stars_at(stop.id) for stop in STOPS] == [3, 2, 1, 3, 2, 3, 0, 0]
    assert [stop.id for stop in STOPS if not callable(game.choices[stop.id].act)] == ["deep-sea"]


def test_its_unfinished_game_goes_on_with_its_own_goal_and_counts(launch, first_release):
    for water in ("lake", "lagoon"):
        (first_release / f"games/{water}.json").unlink()
    game = launch(automatic=True)
    game.go("continue", "goal")
    assert ("Lay 7 books!" in game.texts(), len(game.table.sitting.record.asks) >= 12) == (True, True)
    game.play_out()
    game.go("onward", "back")
    assert Stars.FINISHED in game.scene.progress.stars(Step("lake", 1))
    assert game.scene.progress.furthest == Step("lagoon", 1)
