import random
import subprocess
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from gofish_game.engine import PRESETS
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat

_PRELUDE = """
import sys
from dataclasses import replace
from pathlib import Path
from gofish_game.store.home import Home
from gofish_game.store.records import read_record
from tests.histories import listed, own
folder = Path(sys.argv[1])
home = Home(folder)
"""


def _play_out(record, seed):
    rng, game, records = random.Random(seed), record.game(), [record]
    while game.turn is not None:
        ask = rng.choice(game.view(game.turn).legal_asks)
        game = game.play(ask)
        records.append(replace(records[-1], asks=(*records[-1].asks, ask)))
    return records


@pytest.fixture
def play_out():
    """Plays on at random from a record, and gives the record at every moment up to the end."""
    return _play_out


@pytest.fixture(scope="session")
def moments():
    """One short game: its record at the deal and after each ask."""
    rules, seats = PRESETS["quick"], (Seat("Frog", "frog"), Seat("Bear", "bear", "perch"))
    return _play_out(Record(rules, seats, tuple(random.Random(1).sample(rules.cards(), 28))), seed=1)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def start_copy(folder):
    """Runs a script in a process of its own, which has a `home` in the same folder."""
    copies = []

    def start(script, *arguments):
        command = [sys.executable, "-c", _PRELUDE + textwrap.dedent(script), folder, *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        copies.append(subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes))
        return copies[-1]

    yield start
    for copy in copies:
        with copy:
            copy.kill()
