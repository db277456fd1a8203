"""tests/samples holds files as each release wrote them. Later releases must open them: never edit one."""

import json
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from gofish_game.arcade.trip import progress
from gofish_game.engine import Rules
from gofish_game.match.seats import Seat, Sharing
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Dots, Drawing, Pips, TenFrame, Word
from gofish_game.packs.saved import from_saved
from gofish_game.store.home import Home
from gofish_game.store.settings import Settings

SAMPLES = Path(__file__).parents[1] / "samples"
PARTY = (Seat("Bear", "bear", "shark"), Seat("青蛙", "frog", helper=True), Seat("Cat {0}", "cat"))
RULES = Rules(ranks=5, jokers=True, ask_for="card", next_turn="asked")


@pytest.fixture
def home(folder):
    shutil.copytree(SAMPLES / "format-1", folder)
    for hour, id in enumerate(["minimal", "trip", "party"]):  # Git does not keep the times the index knows
        os.utime(folder / f"games/{id}.json", (1772640000 + hour * 3600,) * 2)
    home = Home(folder)
    yield home
    assert home.take_notices() == []


def test_settings(home):
    assert home.settings == Settings(
        speed="fast",
        music=0,
        effects=1,
        voice=2,
        muted=True,
        reduced_motion=True,
        large_text=True,
        high_contrast=True,
        four_colours=True,
        full_screen=False,
        by_hand=True,
        no_reminders=True,
        sonar=True,
        lesson_offered=True,
        last_played="party",
        rules=RULES,
        opponents=("pike", "minnow"),
        helper=True,
        party=PARTY,
        sharing=Sharing.PASS,
        deck="mascotas.txt",
        known_decks=("mascotas.txt",),
        deck_options={"mascotas.txt": DeckOptions(1, "¿Tienes {}?", True)},
        sets_played={"mascotas.txt": {"gato": 2, "pez": 1}},
    )


def test_an_unfinished_party_with_its_own_deck(home):
    record = home.load(home.newest_unfinished().id)
    assert (record.rules, record.seats, record.mode, record.sharing) == (RULES, PARTY, "party", Sharing.PASS)
    assert (record.front, record.assisted, record.wins, record.missed) == (1, True, (1, 0, 2), ("3",))
    assert record.started == datetime.fromisoformat("2026-03-04T16:30+01:00")
    assert (record.game().turn, record.game().view(2).hand) == (2, ("2D", "2H", "4H", "5D"))
    pack, remarks = from_saved(record.pack)
    assert [each.one for each in pack.sets] == ["gato", "perro", "pez", "pájaro", "ratón"]
    assert (pack.question, pack.practise, remarks) == ("¿Tienes {}?", True, ())


def test_saved_built_in_decks_keep_their_faces_and_their_voice():
    saved = json.loads((SAMPLES / "format-1-packs.json").read_text(encoding="utf-8"))
    packs = {each["id"]: from_saved(each)[0] for each in saved}
    assert [pack.built_in for pack in packs.values()] == [True] * 5
    assert packs["numbers"].sets[2].faces == (Word("3"), Word("three"), Dots(3), TenFrame(3))
    assert packs["classic"].face_of("KH") == Pips("KH")
    assert packs["shapes"].face_of("2C") == Drawing("shapes/circle")
    assert from_saved(None)[0].sets == packs["creatures"].sets  # what a record with no pack stands for


def test_a_finished_trip_game(home):
    assert home.load("trip").game().winners == [1]
    assert progress(home.summaries())["puddle"] == 1


def test_each_record_is_on_its_water(home):
    shutil.copy(SAMPLES / "format-1-water.json", home.folder / "games/water.json")
    waters = [home.load(id).played_on for id in ("minimal", "party", "trip", "water")]
    assert waters == ["pond", "pond", "puddle", "lagoon"]


def test_a_minimal_record(home):
    assert home.load("minimal").game().snapshot()["books"] == [["3", "J"], ["8"]]


def test_the_index_says_what_replaying_the_games_does(home):
    """If this fails because points have changed, raise `journal.FORMAT`."""
    indexed = home.summaries()
    shutil.rmtree(home.folder / "index")
    assert [game.id for game in indexed] == ["party", "trip", "minimal"]
    assert Home(home.folder).summaries() == indexed
