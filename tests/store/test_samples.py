"""tests/samples holds files as each release wrote them. Later releases must open them: never edit one."""

import json
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from gofish_game.arcade.trip import STOPS, Progress
from gofish_game.engine import Rules
from gofish_game.match.seats import Seat, Sharing
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Dots, Drawing, Pips, TenFrame, Word
from gofish_game.packs.saved import from_saved
from gofish_game.store.home import Home
from gofish_game.store.settings import Settings
from tests.histories import caught_up

SAMPLES = Path(__file__).parents[1] / "samples"
PARTY = (Seat("Bear", "bear", "shark"), Seat("青蛙", "frog", helper=True), Seat("Cat {0}", "cat"))
RULES = Rules(ranks=5, jokers=True, ask_for="card", next_turn="asked")


@pytest.fixture
def home(folder):
    shutil.copytree(SAMPLES / "format-1", folder)
    for hour, id in enumerate(["minimal", "trip", "party"]):  # Git does not keep the times the index knows
        os.utime(folder / f"games/{id}.json", (1772640000 + hour * 3600,) * 2)
    home = caught_up(Home(folder))
    yield home
    assert home.take_notices() == []


def test_a_partys_games_and_settings(tmp_path):
    home = caught_up(Home(shutil.copytree(SAMPLES / "format-1-party", tmp_path / "party")))
    games = {game.id: game for game in home.index.games()}
    assert {id: game.winners for id, game in games.items()} == {
        "tie": (0, 2),
        "play-off": (1,),
        "teams": (0, 2),
        "shark": (),
    }
    assert [seat.team for seat in games["teams"].seats] == ["sun", "moon", "sun"]
    assert games["shark"].seats[-1].net == 4
    assert (home.settings.party_way, home.settings.shark_strength) == ("together", "hungry")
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
    assert Progress(home.history().best_of_trip()).stars_at("puddle") == 1


def test_each_record_is_on_its_water(home):
    shutil.copy(SAMPLES / "format-1-water.json", home.folder / "games/water.json")
    waters = [home.load(id).played_on for id in ("minimal", "party", "trip", "water")]
    assert waters == ["pond", "pond", "puddle", "lagoon"]


def test_a_minimal_record(home):
    assert home.load("minimal").game().snapshot()["books"] == [["3", "J"], ["8"]]


@pytest.fixture
def first_release(tmp_path):
    """A whole data folder, which the first release made at /tmp/gofish, in another place."""
    folder = shutil.copytree(SAMPLES / "first-release", tmp_path / "restored" / "my fish")
    for minute, path in enumerate(sorted(folder.glob("games/*"))):  # Git keeps no dates
        os.utime(path, (1772640000 + minute * 60,) * 2)
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_first_releases_folder_shows_what_it_showed_then(launch, first_release):
    before = contents(first_release)
    game = launch(folder=first_release)
    assert game.context.settings.four_colours
    assert [seat.name for seat in game.context.settings.party] == ["Frog", "Duck", "Bear"]
    assert game.context.home.open_waters() == ("puddle", "pond", "stream")
    game.go("scores", "everyone")
    assert [score.points for score in game.scene.best] == [990, 580, 470, 370, 330, 270, 120]
    assert list(game.scene.levels.values()) == [(3, 2, 9), (1, 1, 4), (0, 0, 0), (0, 0, 0)]
    game.context.stack.home()
    game.go("trip")
    assert [game.scene.progress.stars_at(stop.id) for stop in STOPS] == [3, 1, 0, 0, 0, 0, 0, 0]
    game.go("back", "decks")
    own_decks = [id.removeprefix("deck:") for id in game.choices if os.sep in id]
    assert own_decks == [str(first_release / "decks" / name) for name in ("colours", "Pasted list.txt")]
    game.go(f"deck:{own_decks[1]}")
    assert game.scene.draft.pack.sets[0].one == "gato"  # asked by its second column
    assert (game.context.notices.picture, contents(first_release).items() >= before.items()) == ([], True)


def test_every_game_of_the_first_release_opens_with_its_deck(launch, first_release):
    game, opened = launch(folder=first_release), []
    for page, row in (divmod(place, 6) for place in range(7)):
        game.context.stack.home()
        game.go("games", *["next"] * page, f"game:{row}")
        opened.append(game.table.pack if game.at_table else None)
        assert (type(game.scene).__name__ in ("TableScene", "ReplayScene"), game.context.notices.picture) == (
            True,
            [],
        )
    photos, numbers, *finished = opened
    assert {each.emblem.path for each in photos.sets} == set(first_release.glob("decks/colours/*"))
    assert (numbers.id, numbers.built_in, finished) == ("numbers", True, [None] * 5)
    game.context.stack.home()
    game.go("continue")
    game.play_out()
    game.go("again")
    assert game.table.pack.id == str(first_release / "decks/colours")


@pytest.mark.parametrize(
    "old", [r"C:\Users\Frog\AppData\Local\gofish\decks\a.txt", "/gone/gofish/decks/a.txt"]
)
def test_a_full_path_from_any_system_is_found_again(folder, old):
    (folder / "decks").mkdir(parents=True)
    (folder / "decks/a.txt").touch()
    (folder / "settings.json").write_text(json.dumps({"format": 1, "deck": old}))
    assert Home(folder).settings.deck == str(folder / "decks/a.txt")


def test_a_deck_outside_the_data_folder_is_not_mistaken_for_its_namesake(folder, tmp_path):
    for place in (folder, tmp_path / "school"):
        (place / "decks").mkdir(parents=True)
        (place / "decks/a.txt").touch()
    Home(folder).change(deck=str(tmp_path / "school/decks/a.txt"))
    assert Home(folder).settings.deck == str(tmp_path / "school/decks/a.txt")
