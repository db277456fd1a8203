"""The check that a catalogue is complete, and the merge that keeps it so."""

import polib
import pytest

from gofish_game.words.language import Wording
from tools.assets.translating.gaps import gaps, merged
from tools.assets.translating.made_up import install, made_up

ASK = "Now ask {name}."


@pytest.fixture(scope="module")
def complete(tmp_path_factory):
    install(home := tmp_path_factory.mktemp("home"))
    return polib.pofile(str(home / "languages/xx.po"))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("À {name:de?de ~}.", []),
        ("", [f"no translation: {ASK}"]),
        ("À toi.", [f"no slot name: {ASK}"]),
        ("À {nom}.", [f"a wrong slot: {ASK}"]),
        ("À {name:de}.", [f"no entry has the form de: {ASK}"]),
    ],
)
def test_each_kind_of_gap_is_found(complete, monkeypatch, text, found):
    monkeypatch.setattr(complete.find(ASK), "msgstr", text)
    assert list(gaps(complete)) == found


@pytest.mark.parametrize(
    ("plurals", "gap"),
    [
        (["une carte {one}", "{count} cartes {one}"], None),
        (["une carte", "{count} cartes {one}"], "no slot one"),
        (["une carte {one}", "des cartes {one}"], "no slot count"),
        (["{count} cartes {one}"], "not the 2 plurals of the header"),
    ],
)
def test_each_plural_is_checked(complete, monkeypatch, plurals, gap):
    monkeypatch.setattr(complete.find("{count} {one} card"), "msgstr_plural", dict(enumerate(plurals)))
    assert list(gaps(complete)) == [f"{gap}: {{count}} {{one}} card"] * bool(gap)


def test_a_merge_keeps_translations_adds_new_messages_and_sets_old_ones_aside():
    old = polib.POFile()
    old.extend([polib.POEntry(msgid="Play", msgstr="Jouer"), polib.POEntry(msgid="Gone", msgstr="Parti")])
    new = merged(old)
    assert (new.find("Play").msgstr, new.find(ASK).msgstr) == ("Jouer", "")
    assert [entry.msgid for entry in new.obsolete_entries()] == ["Gone"]


def test_the_made_up_language_is_two_fifths_longer_and_keeps_its_slots():
    assert made_up("Pick {name} now") == "Pïckïck {name} nôww"
    assert len(made_up("Pick a card in the pond, then ask for it")) == 56


def test_a_slot_can_ask_for_a_capital_and_say_what_to_do_without_a_form():
    whale = Wording("Baleine")
    whale.forms = {"de": "de la baleine"}
    assert [f"{name:^de?de ~}" for name in (whale, Wording("Zoé"))] == ["De la baleine", "De Zoé"]
