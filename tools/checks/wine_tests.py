"""Runs the tests under Wine, on the Python and libraries of the Windows zip in dist/."""

import argparse
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.package import programs, runtime
from tools.package.conda import TAG, Environment
from tools.package.product import NAME, PORTABLE, ROOT
from tools.package.runtime import WINDOWS
from tools.run import extra

from .apps.screen import PROGRAMS, own_screen
from .apps.waiting import relay
from .apps.wine import own_wine

PATIENCE = 40 * 60  # seconds


def python_for_tests(scratch: Path) -> Path:
    with zipfile.ZipFile(PORTABLE) as zipped:
        zipped.extractall(scratch)
    inside = scratch / NAME / "runtime"
    (inside / f"{TAG}._pth").unlink()  # so that it finds the checkout
    shutil.rmtree(inside / WINDOWS.packages / "gofish_game")
    # pip chooses dependencies for the system that it runs on, and only on Windows does pytest need colorama.
    runtime.install(WINDOWS, inside / WINDOWS.packages, *extra("test"), "colorama")
    conda = Environment(scratch / "conda", WINDOWS.conda)
    shutil.copy(
        conda.folder / "ucrtbase.dll", inside
    )  # Windows' own C library: Wine's is too small for numpy
    return Path(shutil.copy(conda.folder / "python.exe", inside))


def show(said: bytes) -> None:
    sys.stdout.buffer.write(said)
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.")
    _, arguments = parser.parse_known_args()
    programs.require(*PROGRAMS, "wine", "micromamba")
    if not PORTABLE.exists():
        sys.exit("Run `python tools/run.py package windows` first.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        python = python_for_tests(scratch)
        with own_screen(scratch) as screen, own_wine(screen, scratch / "wine") as wine:
            screen.environment["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"
            screen.environment["PYTHONPYCACHEPREFIX"] = wine.path(scratch / "compiled")  # apart from Linux's
            command = wine.command(python, "-m", "pytest", "-p", "no:cacheprovider", *arguments)
            sys.exit(relay(command, screen.environment, show, show, ROOT, PATIENCE))


if __name__ == "__main__":
    main()
