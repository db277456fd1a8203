import json

import pytest

from gofish_game.engine import PRESETS
from gofish_game.match.seats import Seat, Sharing
from gofish_game.packs.options import DeckOptions
from gofish_game.store.faults import Unusable
from gofish_game.store.home import Home
from gofish_game.store.settings import Settings
from gofish_game.words.files import notice


@pytest.fixture
def path(folder):
    folder.mkdir()
    return folder / "settings.json"


def test_changes_survive_a_restart(folder):
    changes = {
        "speed": "fast",
        "full_screen": False,
        "rules": PRESETS["little"],
        "opponents": ("shark", "minnow"),
        "party": (Seat("Zoë", "cat", helper=True), Seat("Bear", "bear", "pike")),
        "sharing": Sharing.PASS,
        "known_decks": ("/lists/\udcff.txt",),
        "deck_options": {"a": DeckOptions(1, "¿Tienes {}?", True)},
        "sets_played": {"a": {"gato": 2}},
    }
    Home(folder).change(**changes)
    assert Home(folder).settings == Settings(**changes)


def test_two_copies_keep_each_others_changes(folder):
    Home(folder).change(known_decks=("old", "kept"))
    first, second = Home(folder), Home(folder)
    assert first.settings == second.settings
    first.change(music=0, known_decks=("old", "kept", "a"), sets_played={"a": {"x": 1}})
    second.change(voice=1, known_decks=("kept", "b"), sets_played={"b": {"y": 1}})
    first.change(muted=True)
    assert Home(folder).settings == Settings(
        music=0,
        voice=1,
        muted=True,
        known_decks=("kept", "a", "b"),
        sets_played={"a": {"x": 1}, "b": {"y": 1}},
    )
    assert second.settings.music == 2  # nothing changes under a player's hands


def test_unknown_keys_are_kept(folder, path):
    path.write_text('{"format": 1, "bubbles": 3}')
    Home(folder).change(music=1)
    assert json.loads(path.read_text())["bubbles"] == 3


def test_a_damaged_file_is_set_aside(folder, path):
    path.write_text('{"format": 1, "mus')
    home = Home(folder)
    assert home.settings == Settings()
    [news] = home.take_notices()
    assert news.where.read_text() == '{"format": 1, "mus'


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("music", 9),
        ("muted", 1),
        ("speed", "warp"),
        ("opponents", []),
        ("party", [3]),
        ("known_decks", [None]),
        ("deck_options", {"a": {"column": -1}}),
        ("sets_played", {"a": {"b": "c"}}),
    ],
)
def test_one_bad_setting_does_not_cost_the_others(folder, path, key, value):
    path.write_text(json.dumps({"format": 1, "large_text": True, key: value}))
    first, second = Home(folder), Home(folder)
    assert first.settings == second.settings == Settings(large_text=True)
    [news] = first.take_notices() + second.take_notices()
    assert key in str(notice(news)) and json.loads(news.where.read_text())[key] == value


def test_a_newer_file_is_left_alone(folder, path):
    path.write_text('{"format": 2}')
    home = Home(folder)
    home.change(music=1)
    assert (home.settings.music, path.read_text()) == (1, '{"format": 2}')
    assert [(type(news), news.where) for news in home.take_notices()] == [(Unusable, None)]


def test_a_deck_on_an_unplugged_drive_is_not_taken_for_one_of_the_same_name_in_the_folder(tmp_path):
    folder, away = tmp_path / "data", str(tmp_path / "usb/decks/French.txt")
    (folder / "decks").mkdir(parents=True)
    (folder / "decks/French.txt").write_text("un\ndeux\ntrois\nquatre\n")
    Home(folder).change(deck=away, known_decks=(away,))
    Home(folder).change(music=1)
    assert Home(folder).settings.known_decks == (away,)
