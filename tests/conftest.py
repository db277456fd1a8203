import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "none"  # no such driver: most tests play as a computer without speakers
gc.set_threshold(30_000)  # at the usual 700, looking for garbage takes a tenth of the tests' time


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can touch a real player's data."""
    monkeypatch.setenv("GOFISH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the system's language, and whatever the last test chose."""
    from gofish_game.words.language import ENGLISH, Language

    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(Language, "current", ENGLISH)
    monkeypatch.setattr(Language, "cards", None)


@pytest.fixture
def launch(home, tmp_path):
    """Starts the real game, at instant speed unless told otherwise. Starting it again is a restart."""
    from gofish_game.store.home import Home
    from gofish_game.store.records import encode
    from tools.driver import Driver

    running = []

    def start(*arguments, record=None, speed="instant", seed=1, automatic=False, folder=home, **more):
        if running:
            running.pop().app.close()
        if automatic:
            Home(folder).change(automatic=True)
        if record:
            (tmp_path / "opened.json").write_bytes(encode(record))
            arguments = (*arguments, "--open", str(tmp_path / "opened.json"))
        for option, value in (("--speed", speed), ("--seed", seed)):
            arguments += () if value is None else (option, str(value))
        running.append(Driver(folder, *arguments, **more))
        return running[0]

    yield start
    if running:
        running.pop().app.close()


@pytest.fixture
def heard(monkeypatch):
    """Every effect played and every line said, in order."""
    from gofish_game.ui.sound import Speaker

    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda self, effect: sounds.append(effect))
    monkeypatch.setattr(
        Speaker, "say", lambda self, line: sounds.append(" ".join(map(str, line.clips()))) or 0.0
    )
    return sounds


@pytest.fixture
def audio_driver(monkeypatch):
    """Sound goes nowhere, but is mixed as it would be for a real device. The system has no voice."""
    import pygame

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("gofish_game.ui.sound.system_voices.installed", list)
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def system_voice(audio_driver, monkeypatch):
    """As `audio_driver`, on a computer that has a voice."""
    from tests.voices import Humming

    voice = Humming()
    monkeypatch.setattr("gofish_game.ui.sound.system_voices.installed", voice.voices)
    return voice
