"""Choosing a language, learning one, and adding one. The language here is a user's own, so none need ship."""

import json
import re
import shutil

import polib
import pytest

from gofish_game import cli
from gofish_game.packs.pack import Word
from gofish_game.store.records import encode
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.sound.clips import clip_file
from gofish_game.words import labels, prompts, verbatim
from gofish_game.words.catalogues import LARGEST_FILE
from gofish_game.words.language import Language
from gofish_game.words.languages import ALPHABET, KEYBOARD, alphabetical
from tests.tables import table
from tests.tour import HANDS
from tests.voices import prepared

GERMAN = {
    **{"Play": "Spielen", "Pick a card to ask for.": "Wähle eine Karte.", "Back": "Zurück"},
    **{"{name}, got any {want}?": "{name}, hast du {want}?", "Got any {many}?": "Hast du {many}?"},
    **{("animal", "Duck"): "Ente", ("one card", "Turtle"): "Schildkröte", ("one card", "Two"): "Zwei"},
    ("a card’s corner", "J"): "B",
    ("several cards", "Turtles"): "Schildkröten",
    ("this language’s name, in itself", "English"): "Deutsch",
    ("alphabet", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"): "A Ä B C D",
    ("keyboard", "qwertyuiop asdfghjkl' zxcvbnm-.?"): "qwertzuiop asdfghjklö yxcvbnmäüß",
    "seat {seat} cannot ask itself": "Platz {seat} kann sich nicht selbst fragen",
}


def catalogue(entries=GERMAN, rule="nplurals=2; plural=(n != 1);"):
    file = polib.POFile()
    file.metadata = {"Plural-Forms": rule}
    for key, text in entries.items():
        context, english = key if isinstance(key, tuple) else (None, key)
        file.append(polib.POEntry(msgctxt=context, msgid=english, msgstr=text))
    return str(file).encode()


@pytest.fixture(autouse=True)
def german(home):
    (home / "languages").mkdir(parents=True)
    (home / "languages/de.po").write_bytes(catalogue())
    return home / "languages/de.po"


def choose(game, *ids):
    """From the language page, wherever its pages have put them."""
    game.go("language")
    for id in ids:
        while id not in game.choices:
            game.go("next")
        game.go(id)
    game.go("done")


def cards(game):
    return [item.art for item in game.picture if isinstance(item.art, CardFront)]


@pytest.mark.parametrize(
    ("variables", "play"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Spielen"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, "Play"),
        ({"LANGUAGE": "tlh:de_DE@euro:en", "LC_ALL": "en_GB"}, "Spielen"),
        ({"LANGUAGE": "", "LANG": "ja_JP"}, "Play"),
    ],
)
def test_the_first_launch_follows_the_system(launch, monkeypatch, variables, play):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert play in launch().texts()


def test_a_choice_is_said_in_itself_and_is_kept_but_the_option_lasts_one_run(launch, heard):
    assert "Spielen" in launch("--language", "de").texts()
    game = launch()
    assert "Play" in game.texts()
    choose(game, "language:de")
    assert "Deutsch" in heard
    assert "Play" in launch("--language", "en").texts()
    assert "Spielen" in launch().texts()


def test_each_player_keeps_their_own_and_a_new_one_starts_in_the_one_on_screen(launch):
    game = launch()
    first = game.context.player.id
    game.go("players", "new", "look:cat")
    choose(game, "language:de", "cards:es")
    game.go("players", "new", "look:bear")
    assert "Spielen" in game.texts() and Language.cards.code == "es"
    game.go("players", f"player:{first}")
    assert "Play" in game.texts() and Language.cards is None


def test_it_changes_in_mid_game_and_the_game_opens_in_another(launch):
    game = launch("--players", "Frog,cpu:perch", "--deck", "numbers", "--rules", "ranks=4")
    game.go("pause")
    choose(game, "language:de")
    game.go("resume")
    game.wait(1)
    assert "Wähle eine Karte." in game.texts()
    assert "Zwei" in {card.caption for card in cards(game)}
    assert game.table.board.pack_art.front("3D", 100).face == Word("zwei")
    hand = game.beat.view.hand
    game = launch("--language", "en")
    game.go("continue")
    game.wait(1)
    assert game.beat.view.hand == hand
    assert "Two" in {card.caption for card in cards(game)}


def test_the_cards_are_named_and_asked_for_in_the_language_being_learnt(launch, heard):
    choose(launch(), "cards:de")
    game = launch(record=table("Frog,cpu:perch", *HANDS), speed="normal")
    game.settle()
    assert "Pick a card to ask for." in game.texts()
    assert "Schildkröte" in {card.caption for card in cards(game)}
    game.go("hand:3C")
    assert "Ente, hast du Schildkröten?" in game.texts()
    game.go("question")
    game.wait(1)
    assert "Ente, Hast du Schildkröten?" in heard


def test_practise_asks_for_the_name_being_learnt(launch):
    game = launch()
    choose(game, "cards:de")
    game.go("decks", "deck:creatures", "practise", "use")
    game = launch("--players", "Frog,cpu:perch", "--rules", "ranks=4")
    game.enter()
    assert {"Schildkröte", "What is this card called?"} <= set(game.texts())
    assert not any(card.caption for card in cards(game))


def test_the_letters_are_the_languages_own_and_a_saved_game_keeps_them(launch):
    game = launch("--language", "de", "--players", "Frog,cpu:perch", "--deck", "letters")
    assert [each.one for each in game.table.pack.sets] == ["A", "Ä", "B", "C", "D"]
    assert sorted(["D", "äb", "Az", "ç"], key=lambda x: alphabetical(verbatim(x))) == ["Az", "äb", "ç", "D"]
    game = launch()
    game.go("continue")
    assert game.table.pack.built_in
    assert str(game.table.board.cast.many("3")) == "Ä’s"
    assert sorted(["Az", "äb"], key=lambda x: alphabetical(verbatim(x))) == ["äb", "Az"]


def test_the_letters_are_dealt_in_the_language_of_whoever_sits_down(launch):
    players = launch().context.players
    players.change(players.add(name="Jan").id, language="de")
    game = launch("--players", "Jan,cpu:perch", "--deck", "letters")
    assert [each.one for each in game.table.pack.sets] == ["A", "Ä", "B", "C", "D"]


def test_a_court_card_is_picked_by_the_letter_in_its_corner(launch):
    game = launch("--language", "de", record=table("Frog,cpu:perch", *reversed(HANDS)))
    game.settle()
    game.key("b")
    assert "Ente, hast du Jellyfish?" in game.texts()


def test_the_keyboard_is_the_languages_own(launch):
    game = launch("--language", "de")
    game.go("decks", "deck:numbers", "sentence", "key:15", "key:29")
    assert game.scene.text == "Zö"


def test_a_line_is_heard_from_its_clip_or_else_from_the_systems_voice(launch, system_voice, german):
    system_voice.languages.append("de-DE")
    recorded = clip_file(labels.PLAY)
    (german.with_suffix("") / "narrator").mkdir(parents=True)
    speaker = launch("--language", "de").context.speaker
    shutil.copy(recorded, clip_file(labels.PLAY))
    assert clip_file(labels.PLAY).is_relative_to(german.parent)
    for line in (labels.PLAY, labels.BACK):
        speaker.update(0)
        speaker.say(line)
        prepared(speaker)
        assert speaker.speaking
    assert system_voice.read == [("de-DE", "Zurück")]


def test_with_no_clip_and_no_voice_nothing_waits_for_a_line(launch, audio_driver):
    speaker = launch("--language", "de").context.speaker
    speaker.update(0)
    speaker.say(labels.PLAY)
    prepared(speaker)
    assert not speaker.speaking and speaker.sound_of(labels.PLAY) == b""


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "holds no translations"),
        (catalogue().decode().encode("utf-16"), "not saved as UTF-8"),
        (b'msgid "a"\nmsgstr "b"\nhello\n', "Line 3 "),
        (catalogue(rule="nplurals=INTEGER; plural=EXPRESSION;"), "Plural-Forms"),
        (catalogue(rule="nplurals=2; plural=n/0;"), "Plural-Forms"),
        (b"#" * (LARGEST_FILE + 1), "larger than 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(german, capsys, data, why):
    german.write_bytes(data)
    with pytest.raises(SystemExit, match="2"):
        cli.main(["--language", "de"])
    assert "“de.po” cannot be used" in (error := capsys.readouterr().err) and why in error


def test_a_language_that_goes_bad_gives_way_to_english_with_a_notice(launch, german):
    choose(launch(), "language:de")
    german.write_bytes(b"oops")
    game = launch()
    game.wait(0.5)
    assert "Play" in game.texts() and any("“de.po” cannot be used" in text for text in game.texts())


@pytest.mark.parametrize(
    ("line", "slip"),
    [
        (prompts.NOW_ASK, "Frag {nom}."),
        (prompts.NOW_ASK, "Frag {name.upper}."),
        (ALPHABET, "AÄBCD"),
        (ALPHABET, "Alpha Beta Gamma Delta"),
        (KEYBOARD, "qwertz"),
    ],
)
def test_a_mistake_is_pointed_out_and_left_in_english_and_the_rest_is_used(launch, german, line, slip):
    english, _, context = line.message
    german.write_bytes(catalogue(GERMAN | {(context, english) if context else english: slip}))
    game = launch("--language", "de")
    game.wait(0.5)
    assert "Spielen" in game.texts() and any(f"“{english}”" in text for text in game.texts())
    assert str(line.of(name="Bo")) == english.format(name="Bo")


def test_a_language_that_does_not_name_itself_is_not_called_english(launch, german):
    german.write_bytes(catalogue({"Play": "Spielen"}))
    game = launch()
    game.go("language")
    assert [str(game.choices[f"language:{code}"].label) for code in ("en", "de")] == ["English", "German"]


@pytest.mark.parametrize(
    "command",
    [
        "report --language es --player Nadie",
        "--language es report --player Nadie",
        "--language=es check-deck Nadie",
        "print-deck Nadie out.pdf --language es",
    ],
)
def test_every_command_takes_a_language(command, capsys):
    errors = []
    for code in ("es", "en"):
        assert cli.main(re.sub(r"\bes\b", code, command).split()) == 1
        errors.append(capsys.readouterr().err)
    assert errors[0] != errors[1] and all("Nadie" in error for error in errors)


def test_the_help_is_in_a_users_own_language_too(german, capsys):
    german.write_bytes(catalogue({"no sound": "kein Ton"}))
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--language", "de", "--help"])
    assert "kein Ton" in capsys.readouterr().out


def test_an_unknown_language_is_refused_with_those_there_are(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["--language", "../de"])
    assert "there is no language '../de'; the languages are en, de" in capsys.readouterr().err


def test_the_engines_reason_for_refusing_a_record_is_in_the_language(tmp_path, capsys):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(json.loads(encode(table("Frog,cpu:perch", *HANDS))) | {"asks": [[0, "2"]]}))
    assert cli.main(["--language", "de", "--open", str(path)]) == 1
    assert "Platz 0 kann sich nicht selbst fragen" in capsys.readouterr().err


def test_check_deck_prints_the_same_sets_in_every_language(tmp_path, capsys, monkeypatch):
    (tmp_path / "words.csv").write_text("word,meaning\nWhale,1000\nTwo,2.5\nA,b\nPlay,Back\n")
    printed = {}
    for code in ("en", "es"):
        monkeypatch.setenv("LANGUAGE", code)
        assert cli.main(["check-deck", str(tmp_path / "words.csv")]) == 0
        printed[code] = capsys.readouterr()
    assert printed["en"].out == printed["es"].out and "Whale\t1000" in printed["es"].out
    assert printed["en"].err != printed["es"].err
