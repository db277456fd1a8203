"""The computer's own voices: Windows', macOS's and eSpeak NG's. Every call here waits for a program.

Words reach a program on its standard input alone, so none can be taken for an option or a command.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Protocol

from gofish_game.packs.languages import language_tag
from gofish_game.packs.text import clean

LONGEST_SPEECH = 200  # characters
_PATIENCE = 15  # seconds, for a program that hangs
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
# eSpeak and `say` take orders between [[ and ]], and SAPI between < and >.
_MARKUP = str.maketrans("[]<>", "()  ")


class Program(Protocol):
    def voices(self) -> list["SystemVoice"]:
        """The best first."""

    def write(self, voice: str, text: str, wav: Path) -> None: ...


class SystemVoice(NamedTuple):
    language: str
    name: str
    program: Program

    def read(self, text: str) -> bytes:
        """As a WAV file. Raises `OSError` if the program fails."""
        with TemporaryDirectory(prefix="gofish-", ignore_cleanup_errors=True) as folder:
            wav = Path(folder, "speech.wav")
            self.program.write(self.name, clean(text).translate(_MARKUP)[:LONGEST_SPEECH], wav)
            return wav.read_bytes()


class ESpeak(NamedTuple):
    path: str

    def voices(self) -> list[SystemVoice]:
        """A row gives a priority, a language, two more columns, a file, and other languages' priorities."""
        ranked = []
        for row in _run([self.path, "--voices"]).splitlines():
            if found := re.match(r"\s*(\d+)\s+(\S+)\s+\S+\s+\S+\s+(\S+)(.*)", row):
                spoken = [(found[2], found[1]), *re.findall(r"\((\S+) (\d+)\)", found[4])]
                ranked += [(int(priority), tag, found[3]) for tag, priority in spoken]
        return _tagged(self, [(tag, file) for _, tag, file in sorted(ranked)])

    def write(self, voice: str, text: str, wav: Path) -> None:
        _run([self.path, "-v", voice, "-s", "145", "-b", "1", "-w", str(wav), "--stdin"], text)


class Say(NamedTuple):
    path: str

    def voices(self) -> list[SystemVoice]:
        rows = re.findall(r"^(.+?)\s+([a-z]{2,3}[-_]\w+)\s+#", _run([self.path, "-v", "?"]), re.MULTILINE)
        rows.sort(key=lambda row: row[0].partition(" (")[0] in _NOVELTIES)
        return _tagged(self, [(tag, name) for name, tag in rows])

    def write(self, voice: str, text: str, wav: Path) -> None:
        as_wav = ["--file-format=WAVE", "--data-format=LEI16@22050"]
        _run([self.path, "-v", voice, "-o", str(wav), *as_wav, "-f", "-"], text)


# macOS lists its joke and robot voices among the rest.
_NOVELTIES = {
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Eddy", "Flo", "Fred"),
    *("Good News", "Grandma", "Grandpa", "Hysterical", "Jester", "Junior", "Kathy", "Organ", "Pipe Organ"),
    *("Ralph", "Reed", "Rocko", "Sandy", "Shelley", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
}


class PowerShell(NamedTuple):
    """The scripts never vary. A voice is known by its culture, which is plain ASCII in any code page."""

    path: str

    def voices(self) -> list[SystemVoice]:
        return _tagged(self, [(tag, tag) for tag in self._run(_LIST).split()])

    def write(self, voice: str, text: str, wav: Path) -> None:
        self._run(_WRITE, text, {"GOFISH_VOICE": voice, "GOFISH_WAV": str(wav)})

    def _run(self, script: str, text: str = "", variables: Mapping[str, str] | None = None) -> str:
        return _run([self.path, "-NoProfile", "-NonInteractive", "-Command", script], text, variables)


_SYNTHESIZER = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$voices = @($s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo); "
)
_LIST = _SYNTHESIZER + "$voices | ForEach-Object { $_.Culture.Name }"
_WRITE = _SYNTHESIZER + (
    "$s.SelectVoice(@($voices | Where-Object { $_.Culture.Name -eq $env:GOFISH_VOICE })[0].Name); "
    "$text = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd(); "
    "$s.SetOutputToWaveFile($env:GOFISH_WAV); $s.Speak($text); $s.Dispose()"
)


def installed(platform: str = sys.platform) -> list[SystemVoice]:
    """The system's own come first. eSpeak NG, on any system, fills in the languages that they lack."""
    programs: list[Program] = []
    if platform == "win32":
        windows = os.environ.get("SYSTEMROOT", "C:/Windows")
        programs.append(PowerShell(str(Path(windows, "System32/WindowsPowerShell/v1.0/powershell.exe"))))
    elif platform == "darwin" and (say := shutil.which("say")):
        programs.append(Say(say))
    if espeak := shutil.which("espeak-ng") or shutil.which("espeak"):
        programs.append(ESpeak(espeak))
    voices = []
    for program in programs:
        try:
            voices += program.voices()
        except OSError:  # broken, or forbidden on a school's computer
            continue
    return voices


def voice_for(language: str, voices: Sequence[SystemVoice]) -> SystemVoice | None:
    """Of that country if there is one. Never of another language, which would teach a wrong sound."""
    kin = [voice for voice in voices if voice.language.partition("-")[0] == language.partition("-")[0]]
    best = [voice for voice in kin if voice.program is kin[0].program]
    return next((voice for voice in best if voice.language == language), best[0]) if best else None


def _tagged(program: Program, named: Sequence[tuple[str, str]]) -> list[SystemVoice]:
    return [SystemVoice(tag, name, program) for given, name in named if (tag := language_tag(given))]


def _run(command: Sequence[str], text: str = "", variables: Mapping[str, str] | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            input=text.encode(),
            capture_output=True,
            env={**os.environ, **(variables or {})},
            timeout=_PATIENCE,
            check=True,
            creationflags=_NO_CONSOLE,
        )
    except subprocess.SubprocessError as error:
        raise OSError(error) from error
    return done.stdout.decode(errors="replace")
