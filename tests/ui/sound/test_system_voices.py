"""What reaches each system's program. Only eSpeak NG is really run."""

import shutil
import subprocess
import wave
from io import BytesIO
from pathlib import Path

import pytest

from gofish_game.ui.sound import system_voices
from gofish_game.ui.sound.system_voices import installed, voice_for

AWKWARD = [
    "-w out.wav",
    "--version",
    "[[h@l'oU]]",
    "[\u200b[rate 1]]",
    "<break time='9s'/>",
    "$(x)'; x",
    "\x0150S",
]
LISTINGS = {
    "win32": "en-US\r\nfr-FR\r\nfr-CA\r\n",
    "darwin": "Albert              en_US    # Hello!\nAmélie              fr_CA    # Bonjour !\n"
    "Eddy (French (France)) fr_FR    # Bonjour !\nSamantha            en_US    # Hello!\n"
    "Thomas              fr_FR    # Bonjour !\n",
    "linux": "Pty Language Age/Gender VoiceName File Other Languages\n"
    " 5  en-029 --/M English_(Caribbean) gmw/en-029 (en 10)\n 2  en-gb --/M English gmw/en (en 2)\n"
    " 5  fr-fr --/M French_(France) roa/fr (fr 5)\n",
}
PROGRAMS = {"win32": None, "darwin": "say", "linux": "espeak-ng"}


@pytest.fixture(params=LISTINGS)
def system(request, monkeypatch):
    """Its name, its voices, and each call made since they were listed."""
    calls = []

    def run(command, *, input, env, **more):
        assert not more.get("shell")
        calls.append((command, input.decode(), env))
        for wav in (part for part in (*command, env.get("GOFISH_WAV", "")) if part.endswith("speech.wav")):
            Path(wav).write_bytes(b"sound")
        return subprocess.CompletedProcess(command, 0, LISTINGS[request.param].encode())

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(shutil, "which", lambda name: name if name == PROGRAMS[request.param] else None)
    voices = installed(request.param)
    calls.clear()
    return request.param, voices, calls


def test_the_voice_is_of_the_language_and_is_no_joke(system):
    name, voices, _ = system
    expected = {"win32": "en-US fr-FR", "darwin": "Samantha Thomas", "linux": "gmw/en roa/fr"}[name]
    assert [voice_for(tag, voices).name for tag in ("en", "fr-FR")] == expected.split()
    assert voice_for("fr-BE", voices) and not voice_for("de", voices)


def test_a_word_is_only_ever_plain_input(system):
    _, voices, calls = system
    for word in ("été", *AWKWARD):
        assert voices[0].read(word) == b"sound"
    but_the_file = {
        tuple(part for part in (*command, *env.values()) if not part.endswith("speech.wav"))
        for command, _, env in calls
    }
    assert len(but_the_file) == 1
    assert [text for _, text, _ in calls[:3]] == ["été", "-w out.wav", "--version"]
    assert not set("[]<>\x01") & set("".join(text for _, text, _ in calls))


def test_a_program_that_fails_has_no_voices(monkeypatch):
    def hang(command, **more):
        raise subprocess.TimeoutExpired(command, more["timeout"])

    monkeypatch.setattr(subprocess, "run", hang)
    assert installed("win32") == []


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_espeak_really_speaks_and_takes_no_orders():
    voices = system_voices.ESpeak("espeak-ng").voices()

    def seconds(text, language="en"):
        with wave.open(BytesIO(voice_for(language, voices).read(text))) as sound:
            return sound.getnframes() / sound.getframerate()

    assert all(0.3 < seconds(*each) < 2 for each in [("-v",), ("chien", "fr"), ("猫", "zh"), ("кот", "ru")])
    assert voice_for("en", voices).read("chat") != voice_for("fr", voices).read("chat")
    assert seconds("[[k'at]]") > 1.25 * seconds("cat")  # spelled out: as phonemes the two are alike
