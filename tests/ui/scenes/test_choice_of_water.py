"""Which water a new game is dealt on."""

import shutil
from dataclasses import replace

import pytest

from gofish_game.arcade.trip import Step
from gofish_game.engine import Rules
from gofish_game.match import dealing
from gofish_game.store import documents
from gofish_game.store.home import Home
from gofish_game.ui.scenes import launch as ways_in
from tests.tables import played

AT_THE_RIVER = replace(played(Rules(ranks=4), "Frog,cpu:minnow", 1), mode="trip", stop="river")


@pytest.fixture
def store(home):
    """A data folder in which the trip has reached the lake, and the lake is chosen."""
    store = Home(home)
    store.save("river", AT_THE_RIVER)
    store.change(water="lake")
    return store


def dealt_on(launch):
    game = launch("--players", "Frog,cpu:minnow")
    return game.context.home.load(game.context.home.newest_unfinished().id).water


@pytest.mark.parametrize(("chosen", "water"), [("lake", "lake"), ("lagoon", "pond"), ("bathtub", "pond")])
def test_a_game_is_dealt_on_the_chosen_water_if_that_is_open(launch, store, chosen, water):
    store.change(water=chosen)
    assert dealt_on(launch) == water


def test_a_trip_game_is_dealt_on_its_stop(launch, store):
    ways_in.trip(launch().context).play(Step("stream", 1))
    assert store.load(store.newest_unfinished().id).played_on == "stream"


@pytest.mark.parametrize(("before", "after"), [("reef", "reef"), (None, "pond")])
def test_playing_again_stays_on_the_same_water(launch, store, before, after):
    ways_in.deal(launch().context, dealing.again(replace(AT_THE_RIVER, mode="own", stop=None, water=before)))
    assert store.load(store.newest_unfinished().id).water == after


def test_the_open_waters_are_known_without_reading_a_game(store, monkeypatch):
    home = Home(store.folder)
    assert home.players.current.name == "Frog"
    monkeypatch.delattr(documents, "read")
    assert home.open_waters()[-1] == "lake"


def test_an_unfinished_game_opens_nothing(store):
    store.save("reef", replace(AT_THE_RIVER, stop="reef", asks=()))
    assert store.open_waters()[-1] == "lake"


def test_a_water_shuts_when_the_game_that_opened_it_is_deleted(launch, store):
    (store.folder / "games/river.json").unlink()
    assert dealt_on(launch) == "pond"


@pytest.mark.parametrize(("chosen", "water"), [("lake", "lake"), ("lagoon", "pond")])
def test_the_open_waters_come_back_unasked_when_the_index_is_lost(launch, store, chosen, water):
    store.change(water=chosen)
    store.index.database.close()
    shutil.rmtree(store.folder / "index")
    game, seen = launch(caught_up=False), set()
    game.on_frame = lambda: seen.add(game.scene.water)
    game.go("play")
    game.until(lambda: "water:lake" in game.choices and not game.context.home.survey.under_way)
    assert game.scene.water == water and seen <= {chosen, water}
