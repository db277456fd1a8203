"""Speakers that are plugged in late, and a sound server that restarts."""

import threading
import time
from types import SimpleNamespace

import pygame
import pytest

from gofish_game.ui.sound import Speaker, lookout
from gofish_game.words import labels

pytestmark = pytest.mark.usefixtures("audio_driver")


def until_music(game):
    for _ in range(2000):
        game.tick(0.5)
        if game.context.speaker.sound_of(labels.GO_FISH) and pygame.mixer.music.get_busy():
            return
        time.sleep(0.005)
    raise AssertionError("it stays silent")


def test_sound_starts_when_a_device_turns_up(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    game = launch("--reduced-motion", size="320x240")
    game.wait(8, 1)
    assert not game.context.speaker.sound_of(labels.GO_FISH)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    until_music(game)


@pytest.mark.parametrize("look", [lookout._a_device_opens, lambda: Speaker().update(0)])
def test_events_still_come_after_any_number_of_looks_in_vain(monkeypatch, look):
    pygame.display.init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    for _ in range(257):
        look()
        assert lookout.library().SDL_WasInit(0x4000)  # SDL_INIT_EVENTS


def test_a_lost_device_is_replaced_and_frames_go_on_meanwhile(launch, monkeypatch):
    game, answered, real = (
        launch("--reduced-motion", size="320x240"),
        threading.Event(),
        lookout._a_device_opens,
    )
    monkeypatch.setattr(lookout, "_a_device_opens", lambda: answered.wait(30) and real())
    speaker = game.context.speaker
    until_music(game)
    speaker.say(labels.GO_FISH)
    game.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)  # some other device
    game.post(pygame.AUDIODEVICEREMOVED, which=3, iscapture=1)
    game.tick()
    assert speaker.speaking
    game.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    game.tick()
    assert not speaker.speaking  # so no table waits for it
    game.go("settings")
    assert not speaker.sound_of(labels.GO_FISH)
    answered.set()
    until_music(game)


@pytest.mark.parametrize("listed", [0, 1])
def test_windows_is_not_asked_to_open_a_device_that_it_lacks(monkeypatch, listed):
    """It would take 8 s to say so."""
    monkeypatch.setattr(lookout, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(lookout.library(), "SDL_GetNumAudioDevices", lambda capture: listed)
    speaker = Speaker()
    speaker.update(0)
    assert bool(pygame.mixer.get_init()) == bool(listed)
    speaker.close()
