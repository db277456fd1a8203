from array import array

import pygame
import pytest

from gofish_game.ui.sound import EFFECTS, Speaker
from gofish_game.ui.sound.ambience import CALLS, call_file, loop_file
from gofish_game.ui.sound.effects import sound_file
from gofish_game.ui.sound.levels import CALL_PEAK, LAYER_PEAK, LOOP_PEAK, MUSIC_PEAK, VOICE_PEAK
from gofish_game.words import labels, prompts, verbatim

pytestmark = pytest.mark.usefixtures("audio_driver")


@pytest.fixture
def speaker():
    speaker = Speaker()
    speaker.update(0)
    yield speaker
    speaker.close()


def playing():
    channels = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
    return [sound for channel in channels if (sound := channel.get_sound())]


def peak(sound):
    return max(map(abs, array("h", sound.get_raw()))) / 32768 * sound.get_volume()


def test_the_device_opens_on_the_first_update():
    speaker = Speaker()
    speaker.set_volumes(4, 4, 4)
    speaker.music(True)
    assert not pygame.mixer.get_init()
    speaker.update(0.1)
    assert pygame.mixer.music.get_busy()


def test_without_a_device_everything_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    speaker = Speaker()
    speaker.update(0.1)
    speaker.set_volumes(4, 4, 4)
    speaker.music(True)
    speaker.play("win")
    speaker.ambience("pond")
    speaker.thin_music(True)
    speaker.update(0.1)
    assert speaker.say(labels.GO_FISH) == 0.0
    assert not speaker.speaking
    speaker.hush()
    speaker.close()


def test_stays_closed(speaker):
    speaker.close()
    speaker.update(0.1)
    assert speaker.say(labels.GO_FISH) == 0.0
    assert not pygame.mixer.get_init()


def test_speaking_follows_the_time_passed_in(speaker):
    seconds = speaker.say(prompts.PICK_A_CARD)
    assert 1 < seconds < 3
    speaker.update(seconds - 0.01)
    assert speaker.speaking
    speaker.update(0.02)
    assert not speaker.speaking


def test_a_new_line_replaces_the_last(speaker):
    speaker.say(prompts.PICK_A_CARD)
    seconds = speaker.say(labels.GO_FISH)
    assert [sound.get_length() for sound in playing()] == [seconds]


def test_a_line_that_cannot_be_said_still_ends_the_last(speaker):
    speaker.say(prompts.PICK_A_CARD)
    assert speaker.say(verbatim("Zebedee")) == 0.0
    assert not speaker.speaking
    assert not playing()


def test_a_line_is_said_whole_or_not_at_all(speaker):
    both = speaker.say(labels.GO_FISH.then(prompts.PICK_A_CARD))
    assert both > speaker.say(labels.GO_FISH) + speaker.say(prompts.PICK_A_CARD) > 0
    assert speaker.say(labels.GO_FISH.then(prompts.PICK_A_CARD.by("nobody"))) == 0.0


def test_volumes_are_separate_and_act_at_once(speaker):
    speaker.say(prompts.PICK_A_CARD)
    speaker.play("win")
    speaker.set_volumes(4, 0, 2)
    voice, effect = (sound.get_volume() for sound in playing())
    assert 0 == effect < voice < 1
    speaker.set_volumes(4, 4, 0)
    assert not speaker.speaking
    assert speaker.say(labels.GO_FISH) == 0.0
    assert [sound.get_volume() for sound in playing()] == [1]


def test_music_ducks_under_speech_and_rests_when_off(speaker):
    speaker.music(True)
    speaker.update(5)
    assert pygame.mixer.music.get_volume() == 1
    speaker.say(prompts.PICK_A_CARD)
    speaker.update(0.3)
    assert 0 < pygame.mixer.music.get_volume() < 0.5
    speaker.update(5)
    assert pygame.mixer.music.get_volume() == 1
    speaker.music(False)
    speaker.update(5)
    assert not pygame.mixer.music.get_busy()


def test_an_effect_starts_once_in_a_frame(speaker):
    speaker.play("win")
    speaker.play("win")
    assert len(playing()) == 1
    speaker.update(0.01)
    speaker.play("win")
    assert len(playing()) == 2


def test_no_pile_of_effects_can_clip_the_mix(speaker):
    for effect in ("win", "lucky", "book", "splash", "catch-6", "everyone-look", "tie"):
        speaker.play(effect)
        assert (
            0
            < sum(map(peak, playing()))
            < 1 - MUSIC_PEAK - 2 * LAYER_PEAK - VOICE_PEAK - LOOP_PEAK - CALL_PEAK
        )


def test_every_effect_plays(speaker):
    for effect in EFFECTS:
        pygame.mixer.stop()
        speaker.play(effect)
        assert playing(), effect


def test_music_comes_and_goes_without_the_two_calls_that_can_deadlock(speaker, monkeypatch):
    for call in ("pause", "unpause"):
        monkeypatch.delattr(pygame.mixer.music, call)
    for on in (True, False, True):
        speaker.music(on)
        speaker.update(5)
        assert pygame.mixer.music.get_busy() == on


def test_music_starts_again_when_it_runs_out(monkeypatch):
    monkeypatch.setattr("gofish_game.ui.sound.music.sound_file", lambda _: sound_file("count"))
    speaker = Speaker()
    speaker.set_volumes(4, 4, 4)
    speaker.music(True)
    speaker.update(0.1)
    twice = 2000 * pygame.Sound(sound_file("count")).get_length()
    while pygame.mixer.music.get_busy() and pygame.mixer.music.get_pos() < twice:
        pygame.time.wait(5)
    assert pygame.mixer.music.get_busy()
    speaker.close()


def test_music_thins_and_comes_back(speaker):
    speaker.music(True)
    speaker.update(5)
    speaker.thin_music(True)
    speaker.update(0.5)
    assert 0 < pygame.mixer.music.get_volume() < 0.2
    speaker.thin_music(False)
    speaker.update(5)
    assert pygame.mixer.music.get_volume() == 1


def test_layers_join_the_music_where_it_has_got_to_and_follow_its_volume(speaker, monkeypatch):
    speaker.music(True)
    speaker.update(5)
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 1000)
    speaker.build_music(1)
    speaker.update(0.5)
    (pulse,) = playing()
    assert 0 < pulse.get_volume() < 0.5
    assert pulse.get_raw().startswith(pygame.Sound(sound_file("music-pulse")).get_raw()[43 * 1024 * 4 :])
    speaker.build_music(2)
    speaker.thin_music(True)
    speaker.update(5)
    assert [layer.get_volume() for layer in playing()] == [pygame.mixer.music.get_volume()] * 2
    speaker.music(False)
    speaker.update(5)
    assert not playing()


def stay_on(speaker, water, seconds):
    speaker.music(True)
    for _ in range(round(seconds * 10)):
        speaker.ambience(water)
        speaker.update(0.1)


def is_from(sound, file):
    return sound.get_raw() == pygame.Sound(file).get_raw()


def test_a_water_fades_in_and_is_not_begun_again_by_asking_again(speaker):
    stay_on(speaker, "lake", 0.5)
    (loop,) = playing()
    assert is_from(loop, loop_file("lake"))
    assert 0 < loop.get_volume() < 0.5
    stay_on(speaker, "lake", 1.3)
    assert (playing(), loop.get_volume()) == ([loop], 1)


def test_one_water_fades_out_before_the_next_begins(speaker):
    stay_on(speaker, "lake", 1.8)
    (lake,) = playing()
    stay_on(speaker, "reef", 0.2)
    assert playing() == [lake]
    assert 0 < lake.get_volume() < 1
    stay_on(speaker, "reef", 1)
    (reef,) = playing()
    assert is_from(reef, loop_file("reef"))
    stay_on(speaker, None, 1)
    assert not playing()


def test_calls_come_over_the_loop_and_never_the_same_twice_running(speaker):
    stay_on(speaker, "river", 1)
    last = None
    for _ in range(12):
        speaker.update(12)
        _, call = playing()
        assert call is not last
        assert any(is_from(call, call_file("river", number)) for number in CALLS)
        last = call


def test_the_water_follows_the_effects_volume_and_rests_when_the_music_is_off(speaker):
    stay_on(speaker, "pond", 1.8)
    (loop,) = playing()
    speaker.set_volumes(0, 2, 0)
    assert 0 < loop.get_volume() < 0.5
    speaker.set_volumes(4, 0, 4)
    assert loop.get_volume() == 0
    speaker.set_volumes(4, 4, 4)
    speaker.music(False)
    speaker.update(1)
    assert not playing()


def test_a_water_with_no_files_is_silent(speaker):
    stay_on(speaker, "bathtub", 20)
    assert not playing()


def test_an_expected_line_is_decoded_a_clip_at_a_time_before_it_is_said(speaker, monkeypatch):
    decoded, sound = [], pygame.Sound
    monkeypatch.setattr(pygame, "Sound", lambda *file, **raw: decoded.extend(file) or sound(*file, **raw))
    line = labels.GO_FISH.then(prompts.PICK_A_CARD)
    speaker.expect(line)
    for count in range(len(list(line.clips())) + 1):
        speaker.update(0.01)
        assert len(decoded) == count
    assert speaker.say(line) > 1
    assert len(decoded) == count > 1
