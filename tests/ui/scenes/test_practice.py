"""Practise by ear, and practice that remembers who missed what."""

import csv
import json
from dataclasses import replace
from datetime import datetime
from io import StringIO
from pathlib import Path

import pygame
import pytest

from gofish_game import cli
from gofish_game.engine import RANKS, Rules
from gofish_game.match.record import Naming
from gofish_game.match.seats import Sharing
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import CardSet, Pack, Word
from gofish_game.packs.saved import to_saved
from gofish_game.store.faults import BadFile
from gofish_game.store.home import Home
from gofish_game.store.records import encode, read_record
from gofish_game.ui.scenes import practice
from gofish_game.ui.scenes.results import ResultsScene, WayOn
from gofish_game.ui.sound import Speaker
from gofish_game.words.labels import PLAY_AGAIN
from gofish_game.words.line import OwnWords
from tests.tables import played, table
from tests.voices import prepared

HANDS = "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC"
WORDS = ["can", "see", "to", "two", "big", "sea", "run", "we", "go", "up", "it", "me", "my"]


def deck(words=WORDS, id="/lists/week.txt"):
    sets = tuple(CardSet(word, word, (Word(word),) * 4, Word(word)) for word in words)
    return Pack(id, "week", sets, practise=True)


def dealt(players="Ann,cpu:perch", pack=None, **more):
    return replace(table(players, *HANDS), pack=to_saved(pack or deck()), **more)


def offered(game):
    return {choice.look.text: id for id, choice in game.choices.items() if id.startswith("name:")}


@pytest.fixture
def spoken(monkeypatch):
    """The deck's words, as the voice is asked for them."""
    found = []

    def say(self, line):
        parts = line.parts(lambda own: own.in_a_deck)
        found.extend(part.text for part in parts if isinstance(part, OwnWords))

    monkeypatch.setattr(Speaker, "say", say)
    return found


def at_the_turn(launch, record):
    game = launch(record=record)
    game.settle()
    prepared(game.context.speaker)
    game.tick()
    return game


def test_a_word_from_the_hand_is_heard_and_found_and_nothing_else_gives_it_away(launch, system_voice, spoken):
    game = at_the_turn(launch, dealt())
    (word,) = spoken
    assert word in offered(game) and set(offered(game)) < set(WORDS[:6])
    assert not game.table.board.arrangement.picked
    for key in (pygame.K_RIGHT, pygame.K_DOWN):
        game.key(key)
    game.click("hear")
    assert spoken == [word, word]
    game.go(offered(game)[word], "question")
    rank = RANKS[WORDS.index(word)]
    record = game.table.sitting.record
    assert (record.named, record.asks[0].want) == ((Naming(0, rank, True),), rank)


def test_a_wrong_word_is_put_right_and_then_any_card_may_be_asked_for(launch, system_voice, spoken):
    game = at_the_turn(launch, dealt())
    (word,) = spoken
    game.go(next(id for text, id in offered(game).items() if text != word))
    assert spoken == [word, word]
    assert any(text.startswith(f"Not quite. This is “{word}”.") for text in game.texts())
    game.go("hand:6C" if word != "big" else "hand:2C", "question")
    assert game.table.sitting.record.named == (Naming(0, RANKS[WORDS.index(word)], False),)


@pytest.mark.parametrize("twins", [("to", "two"), ("vert", "verre")])
def test_a_word_that_sounds_the_same_is_not_offered_and_is_not_wrong(launch, system_voice, spoken, twins):
    system_voice.alike["verre"] = "vert"
    record = table("Ann,cpu:perch", "2C 2D 2H 3C 3D 3H 4C", "4D 4H 5C 5D 6C 6D 7C")
    game = at_the_turn(launch, replace(record, pack=to_saved(deck([*twins, *WORDS[4:], "a", "b"]))))
    assert len(set(twins) & set(offered(game))) == 1
    game.go("hand:3C" if spoken == [twins[0]] else "hand:2C")
    assert [each.right for each in game.table.sitting.record.named] == [True]


@pytest.mark.parametrize("why", ["hidden hands", "no voice", "muted"])
def test_without_a_voice_or_with_hidden_hands_the_card_comes_first(launch, system_voice, why):
    system_voice.languages = [] if why == "no voice" else system_voice.languages
    game = at_the_turn(launch, dealt("Ann,Bo" if why == "hidden hands" else "Ann,cpu:perch"))
    if why == "hidden hands":
        game.go("reveal")
    if why == "muted":
        game.key("m")
    assert not offered(game)
    game.go("hand:2C")
    assert "can" in offered(game)


def test_with_open_hands_a_party_listens_too(launch, system_voice):
    assert "hear" in at_the_turn(launch, dealt("Ann,Bo", sharing=Sharing.OPEN)).choices


def test_only_a_turns_first_try_counts(launch):
    game = launch(record=dealt())
    game.go("hand:2C")
    game.go(next(id for text, id in offered(game).items() if text != "can"))
    game.key(pygame.K_ESCAPE)
    game.go("hand:2C")
    game.go(offered(game)["can"])
    assert game.table.sitting.record.named == (Naming(0, "2", False),)


def keep(home, players, named, pack=None, **more):
    """A game that was left unfinished. `named` is such as "0 2 right, 1 3 wrong"."""
    tries = [each.split() for each in named.split(",") if each]
    record = dealt(players, pack, started=datetime.now().astimezone(), **more)
    record = replace(
        record, named=tuple(Naming(int(seat), rank, how == "right") for seat, rank, how in tries)
    )
    store = Home(home)
    store.save(store.new_id(), record)
    store.index.database.close()


def reported(capsys, *arguments):
    assert cli.main(["report", *arguments]) == 0
    return list(csv.DictReader(StringIO(capsys.readouterr().out)))


def standings(capsys, name):
    rows = reported(capsys, "--player", name)
    return {row["set"]: row["status"] for row in rows if row["right"] + row["missed"] != "00"}


def test_each_player_has_their_own_list_and_a_miss_is_mended_in_a_later_game(home, capsys):
    keep(home, "Ann,Bo", "0 2 wrong, 0 2 right, 0 2 right, 0 3 right, 1 2 right, 1 2 right, 1 4 wrong")
    assert standings(capsys, "ann") == {"can": "shaky", "see": "new"}
    assert standings(capsys, "Bo") == {"can": "known", "to": "shaky"}
    keep(home, "Bo,Ann", "1 2 right, 1 2 right, 1 3 right, 0 2 wrong")
    assert standings(capsys, "Ann") == {"can": "known", "see": "known"}
    assert standings(capsys, "Bo") == {"can": "shaky", "to": "shaky"}


def test_the_report_is_the_same_from_the_files_alone_and_counts_a_copy_once(home, capsys):
    for _ in range(2):
        keep(home, "Ann,cpu:perch", "0 2 wrong", deck(id=str(home / "decks" / "week.txt")))
    before = reported(capsys)
    assert (len(before), before[0]["set"], before[0]["missed"]) == (13, "can", "2")
    game = next((home / "games").iterdir())
    game.with_name("copy.json").write_bytes(game.read_bytes())
    assert reported(capsys) == before
    for index in (home / "index").iterdir():
        index.unlink()
    assert reported(capsys) == before


def test_the_first_releases_misses_are_a_lone_players_and_nobodys_at_a_party(home, capsys):
    keep(home, "Ann,cpu:perch", "", missed=("3",))
    keep(home, "Bo,Cy", "", missed=("4",))
    assert standings(capsys, "Ann") == {"see": "shaky"}
    assert [list(row.values()) for row in reported(capsys, "--player", "Bo")] == [["Bo", *[""] * 6]]


def test_an_unknown_player_is_refused_with_those_there_are(home, capsys):
    keep(home, "Ann,cpu:perch", "0 2 wrong")
    assert cli.main(["report", "--player", "Zed"]) == 1
    assert capsys.readouterr() == (
        "",
        "gofish report: there is no player called 'Zed'; the players are Ann\n",
    )


def test_nothing_in_the_report_is_a_formula(home, capsys):
    awkward = ["=1+1", "+1", "-ing", "@x", "＝1", 'a,"b"', "a;=1", "été"]
    keep(home, "=Ann,cpu:perch", "0 2 wrong", replace(deck([*awkward, *WORDS[:5]]), title="=week"))
    rows = reported(capsys)
    assert {(row["player"], row["deck"]) for row in rows} == {("'=Ann", "'=week")}
    expected = {"'=1+1", "'+1", "'-ing", "'@x", "'＝1", 'a,"b"', "a;'=1", "été"}
    assert {row["set"] for row in rows} == {*expected, *WORDS[:5]}


@pytest.mark.parametrize("bad", [[[2, "2", True]], [[0, "X", True]], [[0, "2", 1]], [[0, "2"]], ["abc"], 7])
def test_a_record_with_a_bad_naming_is_refused(tmp_path, bad):
    (path := tmp_path / "game.json").write_text(json.dumps({**json.loads(encode(dealt())), "named": bad}))
    with pytest.raises(BadFile) as refusal:
        read_record(path)
    assert refusal.value.key.startswith("named")


def test_the_page_shows_each_players_sets_and_saves_them(launch, home, monkeypatch, capsys):
    keep(home, "Ann,Éloi", "0 2 wrong, 0 3 right, 0 3 right, 1 4 wrong, 1 5 wrong")
    monkeypatch.setattr(practice, "show_folder", lambda folder: None)
    game = launch()
    game.context.stack.push(practice.PracticeScene(game.context, deck([*WORDS, "extra"])))
    game.settle()
    ann, eloi = (id for id in game.choices if id.startswith("player:"))
    game.go(ann)
    assert {"1 shaky", "12 new", "1 known", "0 of 1 right", "2 of 2 right", "extra"} < set(game.texts())
    game.go(eloi)
    assert {"2 shaky", "12 new", "0 known"} < set(game.texts())
    game.go("save", "save")
    saved = sorted(Path(home / "shared").iterdir())
    assert [path.name for path in saved] == ["Practice - week 2.csv", "Practice - week.csv"]
    assert saved[0].read_bytes().startswith(b"\xef\xbb\xbfplayer,")
    assert list(csv.DictReader(StringIO(saved[0].read_text("utf-8-sig")))) == reported(capsys)


def test_a_set_that_was_dealt_but_not_tried_has_no_date(home, capsys):
    keep(home, "Ann,cpu:perch", "0 2 wrong")
    assert [row["set"] for row in reported(capsys) if row["last_practised"]] == ["can"]


def test_a_class_is_typed_or_pasted_and_its_names_then_find_players(launch, monkeypatch, capsys):
    game = launch()
    game.context.stack.push(practice.PracticeScene(game.context, deck()))
    game.go("new")
    for name in ("Amy", "amy"):
        game.type(name)
        game.enter()
        game.wait(0.5)
    assert game.scene.text == "amy"  # refused
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\n".join(f"Child {n}" for n in range(61)))
    game.key("v", pygame.KMOD_CTRL)
    assert len(game.context.players.all) == 2
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "AMY\r\nBen\tLi\r\n\r\nCy\nDi\nEd\nZoë\n")
    game.key("v", pygame.KMOD_CTRL)
    game.settle()
    assert "Zoë" in game.texts()
    assert [row["player"] for row in reported(capsys)] == ["Frog", "Amy", "Ben Li", "Cy", "Di", "Ed", "Zoë"]
    assert len({player.look for player in game.context.players.all}) == 7
    game = launch("--players", "amy,Zoë")
    assert all(game.context.players.of(seat) for seat in game.table.sitting.record.seats)


@pytest.mark.parametrize("practising", [True, False])
def test_guests_are_told_that_their_practice_is_not_kept(launch, home, practising):
    Home(home).players.add(name="Ann")
    (path := home / "week.txt").write_text("\n".join(WORDS))
    Home(home).change(deck_options={str(path): DeckOptions(practise=practising)})
    game = launch("--players", "Ann,Bo,Cy", "--deck", str(path))
    game.go("reveal")
    assert any("guests (Bo and Cy)" in text for text in game.texts()) == practising


def test_the_results_say_who_missed_what(launch):
    named = (Naming(1, "4", False), Naming(0, "2", False), Naming(0, "3", True), Naming(1, "5", False))
    ended = replace(played(Rules(), "Ann,Bo", 1), named=(*named, named[-1]), missed=("4", "2", "5"))
    game = launch()
    game.context.stack.push(
        ResultsScene(game.context, "id", ended, deck(), [WayOn("again", PLAY_AGAIN, "again", print)])
    )
    game.settle()
    assert "To practise. Ann: can. Bo: two, to." in game.texts()


def test_missed_sets_come_back_at_once_for_whoever_missed_them_and_known_ones_rest(launch, home, tmp_path):
    words = [f"word {first}{second}" for first in "abc" for second in "abcdefghij"]
    (path := tmp_path / "week.txt").write_text("\n".join(words))
    missed, known = set(words[:10]), set(words[10:13])
    named = [f"0 {rank} wrong" for rank in RANKS[:10]] + [f"0 {rank} right" for rank in RANKS[10:] * 2]
    keep(home, "Ann,Bo", ",".join(named), deck(words[:13], str(path)))
    Home(home).change(deck_options={str(path): DeckOptions(practise=True)})

    def next_game(name):
        game = launch("--deck", str(path), "--players", f"{name},cpu:perch")
        game.until(lambda: game.at_table)
        return {each.one for each in game.table.pack.sets}

    for _ in range(2):
        sets = next_game("Ann")
        assert missed < sets and not known & sets
    assert not missed & next_game("Bo")  # who has missed none, and for whom they have had their turn
