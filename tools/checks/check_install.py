"""Installs the game in a fresh environment, and has its `gofish` play a whole game away from the checkout."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from gofish_game.store.records import read_record

ROOT = Path(__file__).resolve().parents[2]
GAME = ("--players", "cpu:minnow,cpu:shark", "--speed", "fast", "--rules", "pairs,ranks=5", "--seed", "1")
PATIENCE, LAST_MOMENTS = 300, 6  # seconds


def install(source: str, folder: Path, environment: dict[str, str]) -> str:
    """Returns its `gofish` command."""
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    pip = [scripts / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, source], env=environment):
        sys.exit(f"Could not install {source}: the message above says why.")
    return shutil.which("gofish", path=scripts) or sys.exit(f"{source} has no `gofish` command.")


def play(gofish: str, home: Path, environment: dict[str, str]) -> int:
    """Returns how many asks the game took."""
    unseen = {"GOFISH_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    game = subprocess.Popen([gofish, *GAME], cwd=home.parent, env=environment | unseen)
    deadline, finished = time.monotonic() + PATIENCE, []
    while not finished and game.poll() is None and time.monotonic() < deadline:
        time.sleep(1)
        finished = [record for record in map(read_record, home.glob("games/*.json")) if record.game().winners]
    time.sleep(LAST_MOMENTS)
    game.terminate()  # SDL takes this as closing the window
    if game.wait() or not finished:
        sys.exit(f"The installed game did not finish cleanly: it exited with {game.returncode}.")
    return len(finished[0].asks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", default=[str(ROOT)], help="for pip; by default, this checkout")
    # With the checkout on the path, it would be played in place of the installed copy.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    for source in parser.parse_args().sources:
        with tempfile.TemporaryDirectory() as folder:
            gofish = install(source, Path(folder, "installed"), environment)
            print(
                f"{source}: a game of {play(gofish, Path(folder, 'home'), environment)} asks, to the results"
            )


if __name__ == "__main__":
    main()
