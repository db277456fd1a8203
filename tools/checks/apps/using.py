"""What a player and a school's script do with either app."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from gofish_game import __version__
from gofish_game.match.record import Record
from gofish_game.store.records import read_record
from tools.package.product import ROOT

from .decks import PHOTOS, write_decks
from .screen import Screen
from .waiting import Done, eventually, expect, finish

QUICKLY = ("--speed", "instant", "--seed", "1")


def games_in(home: Path) -> list[Record]:
    return [read_record(path) for path in home.glob("games/*.json")]


def play_to_the_end(screen: Screen, game: subprocess.Popen[bytes], home: Path) -> None:
    """With Enter alone."""

    def press() -> bool:
        if game.poll() is not None:
            sys.exit(f"FAILED: the game ended by itself, with status {game.returncode}")
        if screen.shows_game():
            screen.xdotool("key", "Return")
        return any(record.game().winners for record in games_in(home))

    eventually(press, "a whole game is played in its window, and saved")


def quit_cleanly(screen: Screen, game: subprocess.Popen[bytes]) -> None:
    screen.close_game(lambda: game.poll() is not None)
    expect(game.returncode == 0, "its exit status is 0", game.returncode)


def hear(recording: Path) -> None:
    """Of SDL's disk driver."""
    expect(len(set(recording.read_bytes())) > 100, "it made sounds")


def use_commands(gofish: Callable[..., Done], folder: Path) -> None:
    """`gofish` runs the app's command. The decks are left in `folder`."""
    done = gofish("--version")
    expect(done == (0, f"gofish {__version__}\n", ""), "it gives its version", done)
    source = os.environ | {"PYTHONPATH": str(ROOT), "GOFISH_HOME": str(folder / "unused")}
    for deck in write_decks(folder):
        sets = finish([sys.executable, "-m", "gofish_game", "check-deck", deck], source).out
        done = gofish("check-deck", deck)
        expect(sets and done[:2] == (0, sets), f"{deck.name} reads as it does from source", done)
    done = gofish("check-deck", folder / "missing.txt")
    expect(done.status == 1 and "missing.txt" in done.errors, "a missing deck fails, and says why", done)
    done, pdf = gofish("print-deck", folder / PHOTOS, folder / "cartes é.pdf"), folder / "cartes é.pdf"
    expect(done == (0, "", "") and b"/DCTDecode" in pdf.read_bytes(), "photos of each kind print", done)
    done = gofish("report")
    expect(done.status == 0 and done.out.count(",") > 3, "the report comes as CSV", done)


def find_licences(folder: Path) -> None:
    said = {part.name: b"".join(map(Path.read_bytes, part.glob("*.txt"))) for part in folder.glob("*/")}
    wanted = {
        "python": b"PYTHON SOFTWARE FOUNDATION",
        "pygame-ce": b"LESSER GENERAL PUBLIC",
        "sdl2": b"Sam Lantinga",
        "heif": b"LESSER GENERAL PUBLIC",
        "de265": b"LESSER GENERAL PUBLIC",
        "pillow": b"Secret Labs",
    }
    lacking = [name for name, words in wanted.items() if words not in said.get(name, b"")]
    lacking += [words for words in ("Baloo", "Andika", "Kokoro") if words.encode() not in said["gofish-game"]]
    expect(not lacking, "the licences are there", lacking)
