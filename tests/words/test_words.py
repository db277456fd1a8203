from dataclasses import replace

import pytest

from gofish_game.arcade.lengths import ASKS
from gofish_game.engine import PRESETS, Ask, Rules
from gofish_game.engine.rules import SWITCHES
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.importing.reading import read_text
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.words import log, rules
from gofish_game.words import table as words
from gofish_game.words.cast import Cast
from tests.tables import seats, table
from tools.measure.game_lengths import mean_asks

OWN = make_pack(read_text("mouse\nsheep\n{0}\n%s", "mine"), DeckOptions())[0]


def log_of(players):
    record = table(players, "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC", pond="4S KS")
    record = replace(record, asks=(Ask(1, "2"), Ask(1, "4"), Ask(1, "5"), Ask(0, "3")))
    return [
        str(entry.text) for entry in log.entries(Cast(record.seats, CREATURES), record.game().view(0).history)
    ]


def test_the_log_tells_everything_public_and_nothing_else():
    assert log_of("Frog,cpu:pike") == [
        "You got 2 Fish from Duck",
        "You laid a book of Fish",
        "You asked Duck for Whales: go fish",
        "You had a lucky draw: Whale",
        "You asked Duck for Starfish: go fish",
        "Duck got 1 Turtle from you",
    ]


def test_bars_and_braces_in_names_and_a_decks_words_stay_whole():
    pack = replace(OWN, sets=tuple(replace(each, one="x|y={z}", many="x|y={z}") for each in OWN.sets))
    question = str(words.question(Cast(seats("Al,b|c={d}"), pack), 0, 1, "2"))
    assert "b|c={d}" in question and "x|y={z}" in question


def test_a_party_log_uses_names_as_they_were_typed():
    lines = log_of("{0},%s")
    assert lines[0] == "{0} got 2 Fish from %s"
    assert not any("you" in line.lower() for line in lines)


def test_a_users_sets_get_no_guessed_plural():
    cast = Cast(seats("Ann,Bo"), OWN)
    assert str(words.question(cast, 0, 1, "2")) == "Bo, got any “mouse”?"
    assert str(cast.counted(2, "2")) == "2 “mouse” cards"
    assert list(map(str, words.question(cast, 0, 1, "2").clips())) == ["Duck,", "Got any of these?"]


def test_an_asking_sentence_is_plain_text_and_is_left_to_the_child():
    cast = Cast(seats("Ann,Bo"), replace(OWN, question="¿Tienes {}? {x} %d"))
    assert str(words.question(cast, 0, 1, "4")) == "¿Tienes {0}? {x} %d"
    assert list(words.question(cast, 0, 1, "4").clips()) == []


@pytest.mark.parametrize("key", SWITCHES)
def test_how_to_play_tells_every_rule_in_force(key):
    mixes = [Rules(**{key: value}) for value in SWITCHES[key]]
    assert len({(*rules.how_to_play(mix), *rules.also(mix)) for mix in mixes}) == len(mixes)
    for mix in mixes:
        told = " ".join(map(str, [*(step.line for step in rules.how_to_play(mix)), *rules.also(mix)]))
        assert str(rules.switch(key, getattr(mix, key)).line) in told


@pytest.mark.parametrize("preset", PRESETS)
def test_a_presets_length_is_roughly_right(preset):
    assert ASKS[preset][1] == pytest.approx(mean_asks(PRESETS[preset], 3, 8), rel=0.3)
