"""The shipped files, as the game's own mixer decodes them."""

import os
from itertools import pairwise

import pygame
import pytest

from gofish_game.arcade.trip import STOP_BY_ID
from gofish_game.ui.sound import EFFECTS
from gofish_game.ui.sound.ambience import CALLS, call_file, loop_file
from gofish_game.ui.sound.clips import VOICE
from gofish_game.ui.sound.effects import sound_file
from gofish_game.ui.sound.layers import LAYERS
from gofish_game.ui.sound.levels import (
    CALL_PEAK,
    EFFECT_PEAK,
    EFFECTS_ROOM,
    LAYER_PEAK,
    LOOP_PEAK,
    MUSIC_PEAK,
    VOICE_PEAK,
)

np = pytest.importorskip("numpy")

RATE = 44100


@pytest.fixture
def decoded(audio_driver):
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    return lambda file: np.frombuffer(pygame.Sound(file).get_raw(), np.int16).reshape(-1, 2) / 32768


def test_the_peaks_add_up_to_less_than_full_scale():
    assert VOICE_PEAK + MUSIC_PEAK + len(LAYERS) * LAYER_PEAK + LOOP_PEAK + CALL_PEAK + EFFECTS_ROOM < 1


def test_effects_are_audible_within_their_peak_and_end_at_rest(decoded):
    for effect in EFFECTS:
        wave = np.abs(decoded(sound_file(effect)))
        assert EFFECT_PEAK / 4 < wave.max() <= EFFECT_PEAK, effect
        assert wave[-1].max() < 0.002, effect


def test_clips_are_audible_within_their_peak(decoded):
    files = sorted(VOICE.glob("*/*/*.opus"))
    assert files
    for file in files[:: 1 if os.environ.get("GOFISH_EVERY_CLIP") else 20]:  # all of them take half a minute
        assert VOICE_PEAK / 4 < np.abs(decoded(file)).max() <= VOICE_PEAK, file.name


def test_a_streak_climbs_in_pitch(decoded):
    spectra = (np.fft.rfft(decoded(sound_file(f"catch-{streak}"))[:, 0], RATE) for streak in range(1, 7))
    pitches = [np.abs(spectrum).argmax() for spectrum in spectra]
    assert all(higher > 1.1 * lower for lower, higher in pairwise(pitches))


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_is_within_its_peak_and_fits_the_music_a_whole_number_of_times(decoded, layer):
    wave = decoded(sound_file(layer))
    assert LAYER_PEAK / 2 < np.abs(wave).max() <= LAYER_PEAK
    assert len(decoded(sound_file("music"))) % len(wave) == 0


def test_the_music_loops_without_a_seam(decoded):
    wave = decoded(sound_file("music"))
    assert 60 <= len(wave) / RATE <= 90
    assert np.abs(wave).max() <= MUSIC_PEAK
    before, after = wave[-RATE // 25 :], wave[: RATE // 25]
    assert np.abs(after[0] - before[-1]).max() <= 1.5 * np.abs(np.diff(before, axis=0)).max()
    assert 0.5 < after.std() / before.std() < 2


@pytest.mark.parametrize("water", STOP_BY_ID)
def test_a_water_loops_without_a_seam_and_is_short_enough_to_load_in_a_frame(decoded, water):
    wave = decoded(loop_file(water))
    assert len(wave) == 6 * RATE
    assert LOOP_PEAK / 2 < np.abs(wave).max() <= LOOP_PEAK
    before, after = wave[-RATE // 25 :], wave[: RATE // 25]
    assert np.abs(after[0] - before[-1]).max() <= np.abs(np.diff(before, axis=0)).max()
    assert 0.5 < after.std() / before.std() < 2


@pytest.mark.parametrize("water", STOP_BY_ID)
def test_a_waters_calls_are_short_and_within_their_peak_and_end_at_rest(decoded, water):
    for call in CALLS:
        wave = np.abs(decoded(call_file(water, call)))
        assert len(wave) < 4 * RATE
        assert CALL_PEAK / 4 < wave.max() <= CALL_PEAK
        assert wave[-1].max() < 0.001
