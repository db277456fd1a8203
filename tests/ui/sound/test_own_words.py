"""A deck's words and typed names, from a sound file or the system's voice."""

import threading
import wave
from array import array
from dataclasses import replace

import pygame
import pytest

from gofish_game.match.seats import Seat
from gofish_game.packs.importing.reading import read_text
from gofish_game.packs.limits import SOUND_BYTES
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.saved import from_saved, to_saved
from gofish_game.ui.sound import Speaker, own_voice
from gofish_game.ui.sound.levels import VOICE_PEAK
from gofish_game.words import prompts
from gofish_game.words import table as words
from gofish_game.words.cast import Cast, set_name
from tests.tables import seats, table
from tests.voices import prepared, write_tone

OWN = make_pack(read_text("\n".join(f"mot {n}" for n in "abcdefghijklm"), "mine"), DeckOptions())[0]
FRENCH = replace(OWN, language="fr")
HANDS = "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC"


@pytest.fixture
def speaker(system_voice):
    speaker = Speaker()
    speaker.update(0)
    yield speaker
    speaker.close()


def played(speaker, line):
    speaker.say(line)
    prepared(speaker)
    sound = pygame.Channel(0).get_sound()
    return sound.get_raw() if sound else b""


def said(line, can_say=True):
    return [getattr(part, "text", None) or str(part) for part in line.parts(lambda own: can_say)]


def test_an_ask_says_the_word_in_the_decks_language_and_the_name_in_the_games(speaker, system_voice):
    line = words.question(Cast(seats("Ann,Bo"), FRENCH), 0, 1, "2")
    assert said(line) == ["Bo,", "Got any of these?", "mot a"]
    assert said(line, can_say=False) == ["Duck,", "Got any of these?"]
    assert played(speaker, line) == played(speaker, line) != b""
    assert system_voice.read == [("en-US", "Bo,"), ("fr-FR", "mot a")]  # each made once


def test_a_sentence_with_a_typed_name_is_read_whole():
    assert said(prompts.NOW_ASK.of(name=Cast(seats("Ann,Bo"), OWN).name(1))) == ["Now ask Bo."]


def test_with_no_voice_an_ask_goes_without_a_name_whose_animal_is_someone_elses_name():
    line = words.question(Cast((Seat("Duck", "frog"), Seat("Bo", "duck")), OWN), 0, 1, "2")
    assert said(line, can_say=False) == ["Got any of these?"]
    assert said(line)[0] == "Bo,"


def test_a_computer_reads_the_teachers_sentence_and_a_child_is_left_to():
    cast = Cast(seats("Ann,cpu:pike"), replace(FRENCH, question="As-tu {} ?"))
    assert said(words.question(cast, 1, 0, "2")) == ["As-tu mot a ?"]
    assert said(words.question(cast, 0, 1, "2")) == []


@pytest.mark.parametrize(
    ("word", "language"), [("été", "en"), ("кот", "ru"), ("食べる", "ja"), ("2πr", "en")]
)
def test_with_no_stated_language_the_script_decides(word, language):
    assert set_name(OWN, replace(OWN.sets[0], one=word)).own.language == language


def test_a_decks_own_sound_comes_first_and_is_as_loud_as_a_clip(speaker, system_voice, tmp_path):
    each = replace(OWN.sets[0], sound=write_tone(tmp_path / "a.wav", 0.1, peak=2000))
    samples = array("h", played(speaker, set_name(OWN, each)))
    assert max(samples) / 2**15 == pytest.approx(VOICE_PEAK, abs=0.01)
    assert (len(samples), system_voice.read) == (2 * 4410, [])


@pytest.mark.parametrize("content", [None, b"", b"not a sound", b"RIFF" + bytes(SOUND_BYTES)], ids=type)
def test_a_sound_that_is_lost_or_broken_gives_way_to_the_voice(speaker, system_voice, tmp_path, content):
    if content is not None:
        (tmp_path / "a.wav").write_bytes(content)
    assert played(speaker, set_name(OWN, replace(OWN.sets[0], sound=tmp_path / "a.wav")))
    assert system_voice.read == [("en-US", "mot a")]


def test_a_small_file_that_lasts_too_long_is_never_decoded(speaker, system_voice, tmp_path):
    with wave.open(str(path := tmp_path / "a.wav"), "wb") as file:
        file.setparams((1, 1, rate := 4000, 0, "NONE", ""))
        file.writeframes(b"\x20\xe0" * (rate // 2) * (own_voice.LONGEST_FILE + 1))
    assert played(speaker, set_name(OWN, replace(OWN.sets[0], sound=path)))
    assert system_voice.read == [("en-US", "mot a")]


def test_a_sound_and_a_language_are_kept_in_the_record(tmp_path):
    pack = replace(FRENCH, sets=(replace(OWN.sets[0], sound=tmp_path / "a.wav"), *OWN.sets[1:]))
    assert from_saved(to_saved(pack))[0] == pack
    assert from_saved({**to_saved(pack), "language": "-w /x"})[0].language is None


def test_a_voice_that_hangs_holds_up_no_frame_and_the_line_goes_on_without_it(speaker, system_voice):
    release = threading.Event()
    system_voice.write = lambda *_: release.wait()
    line = words.question(Cast(seats("Ann,Bo"), OWN), 0, 1, "2")
    speaker.say(line)
    speaker.update(1)
    assert speaker.speaking and not pygame.Channel(0).get_sound()
    speaker.update(3)
    assert pygame.Channel(0).get_sound().get_length() > 1
    release.set()


def test_a_line_that_was_hushed_does_not_start_once_it_is_ready(speaker):
    speaker.say(set_name(OWN, OWN.sets[0]))
    speaker.hush()
    prepared(speaker)
    assert not speaker.speaking and not pygame.Channel(0).get_sound()


def test_only_so_much_is_kept(speaker, system_voice, monkeypatch):
    monkeypatch.setattr(own_voice, "KEPT_BYTES", 30_000)  # two words
    for place in (0, 1, 0, 2, 0, 1):
        assert played(speaker, set_name(OWN, OWN.sets[place]))
    assert [text[-1] for _, text in system_voice.read] == list("abcb")


def test_a_language_with_no_voice_is_said_once_and_never_in_another_language(launch, system_voice):
    game = launch(record=replace(table("Frog,cpu:pike", *HANDS), pack=to_saved(replace(OWN, language="cy"))))
    showings, was_up = 0, False
    for _ in range(4):
        game.click("hand:3C")
        prepared(game.context.speaker)
        game.tick()
        was_up = any("no voice for Welsh" in text for text in game.texts())
        showings += was_up
        game.wait(12, dt=1)
    assert (showings, system_voice.read) == (1, [])


def test_what_is_made_at_a_party_does_not_depend_on_a_hand(launch, system_voice):
    def made(*hands):
        system_voice.read.clear()
        game = launch(record=replace(table("Ann,Bo", *hands), pack=to_saved(FRENCH)))
        game.on_frame = lambda: prepared(game.context.speaker)
        game.settle()
        game.enter()
        game.settle()
        assert game.table.sitting.revealed
        for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
            game.key(key)
        return sorted(system_voice.read)

    assert made(*HANDS) == made(*reversed(HANDS))
    assert {text for _, text in system_voice.read} > {each.one for each in FRENCH.sets}
