"""A made-up language, from nothing but the template."""

import re
from datetime import date

import pytest

from gofish_game.words import Line, labels, prompts, results, verbatim
from gofish_game.words.cast import ONE
from gofish_game.words.catalogues import read
from gofish_game.words.language import Language, Message, Series
from tests import tour
from tools.assets.studio.script import messages
from tools.assets.translating.template import template

_GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "αβψδεφγηιξκλμνοπθρστυωςχζζ" * 2
)


def greek(text):
    return re.sub(
        r"\{\w+\}|\w", lambda found: found[0].translate(_GREEK) if len(found[0]) == 1 else found[0], text
    )


@pytest.fixture
def speak(home, monkeypatch):
    """Puts a catalogue to use. It has Russian's three plurals; entries not given are in Greek letters."""

    def use(given=()):
        catalogue = template()
        rule = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
        catalogue.metadata["Plural-Forms"] = f"nplurals=3; plural=({rule});"
        for entry in catalogue:
            if entry.msgid_plural:
                entry.msgstr_plural = dict(enumerate(dict(given).get(entry.msgid, [greek(entry.msgid)] * 3)))
            else:
                entry.msgstr = dict(given).get(entry.msgid, greek(entry.msgid))
        (home / "languages").mkdir(parents=True, exist_ok=True)
        catalogue.save(str(home / "languages/xx.po"))
        monkeypatch.setenv("LANGUAGE", "xx")
        monkeypatch.setattr(Language, "current", read(home / "languages/xx.po").language)

    return use


@pytest.mark.parametrize("walk", tour.WALKS)
def test_no_screen_shows_a_word_that_has_not_been_through_the_catalogue(launch, speak, walk):
    speak()
    texts = set()
    walk(tour.watched(launch, lambda game: texts.update(game.texts())))
    assert len(texts) > 10
    assert [text for text in texts if re.search("[A-Za-z]{2}", text)] == []


def test_no_name_is_kept_from_another_catalogue(launch, speak):
    def names():
        game = launch()
        game.go("players")
        return game.texts()

    assert "Frog" in names()
    speak()
    assert greek("Frog") in names()


def test_a_bar_that_names_no_form_is_shown(speak):
    bar = Line(Message("Bar |"))
    assert str(bar) == "Bar |"
    speak({"Bar |": "Barre | verticale|a=une barre |"})
    assert (str(bar), f"{bar.words(Language.current):a}") == ("Barre | verticale", "une barre |")


def test_plurals_follow_the_catalogues_rule(speak):
    speak({"{count} point": ["{count} победа", "{count} победы", "{count} побед"]})
    wins = [str(results.POINTS.of(count=count)) for count in (1, 2, 5, 11, 21, 24)]
    assert wins == ["1 победа", "2 победы", "5 побед", "11 побед", "21 победа", "24 победы"]


def test_numbers_dates_and_lists_follow_the_language(speak):
    values = (12345, date(2026, 3, 9), ("A", "B", "C"), Series("ABC"))
    assert [str(verbatim(value)) for value in values] == ["12,345", "9 Mar 2026", "A, B and C", "A, B, C"]
    speak(
        {
            ",": ".",
            "{day} {month} {year}": "{year}, {month} {day}.",
            "Mar": "márc.",
            "{items}, {next}": "{items}; {next}",
            "{items} and {next}": "{items} és {next}",
        }
    )
    assert [str(verbatim(value)) for value in values] == ["12.345", "2026, márc. 9.", "A; B és C", "A; B; C"]


def test_a_sentence_can_pick_a_names_form(speak):
    speak({"Whale": "baleine|a=une baleine", "You have no {many}.": "{many:a}, {many}, {many:other}"})
    assert str(prompts.NOT_HELD.of(many=ONE["Whale"])) == "une baleine, baleine, baleine"


@pytest.mark.parametrize("slip", ["{nom}", "{name", "{0}", ""])
def test_a_translators_slip_comes_out_in_english(speak, slip):
    speak({"Now ask {name}.": slip})
    assert str(prompts.NOW_ASK.of(name="Bo")) == "Now ask Bo."


@pytest.mark.parametrize("name", ["{name}", "{", "%s %(name)s", "a|b=c", "Back"])
def test_a_users_text_stays_text(speak, name):
    speak({"Now ask {name}.": "<{name}>"})
    assert str(prompts.NOW_ASK.of(name=verbatim(name)).then(labels.BACK)) == f"<{name}> {greek('Back')}"


def test_no_two_messages_share_an_entry_in_the_catalogue():
    keys = [(message.context, message.text) for message in messages()]
    assert len(set(keys)) == len(keys)
