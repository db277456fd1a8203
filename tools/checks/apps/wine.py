"""A fresh 64-bit Windows 10 under Wine, which goes when the check ends."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .screen import Screen
from .waiting import PATIENCE, Done, expect, finish

_VARIABLES = {
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    # No offer of .NET or a browser, no entry in the real menu, no box after a crash, and no speakers.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv,winepulse.drv=",
}


class Wine:
    def __init__(self, screen: Screen, prefix: Path) -> None:
        self.screen, self.drive = screen, prefix / "drive_c"

    @property
    def user(self) -> Path:
        return next(folder for folder in self.drive.glob("users/*") if folder.name != "Public")

    def path(self, path: Path) -> str:
        """As Windows knows it."""
        named = f"C:/{path.relative_to(self.drive)}" if path.is_relative_to(self.drive) else f"Z:{path}"
        return named.replace("/", "\\")

    def command(self, *words: str | Path) -> list[str]:
        return ["wine", *(self.path(word) if isinstance(word, Path) else word for word in words)]

    def run(self, *words: str | Path) -> Done:
        return finish(self.command(*words), self.screen.environment)

    def start(self, *words: str | Path, **variables: str) -> subprocess.Popen[bytes]:
        return self.screen.start(*self.command(*words), **variables)

    def is_running(self, program: str) -> bool:
        done = self.run("wmic", "process", "get", "name")
        listed = done.out.replace("\0", "")  # it may be UTF-16
        if "wmic.exe" not in listed:
            sys.exit(f"FAILED: Wine did not list its programs\n{done}")
        return program in listed


@contextmanager
def own_wine(screen: Screen, prefix: Path) -> Iterator[Wine]:
    screen.environment |= {**_VARIABLES, "WINEPREFIX": str(prefix)}
    wine = Wine(screen, prefix)
    prefix.mkdir()
    try:
        # Left alone, Wine stops between two commands, and one that starts just then can fail.
        subprocess.run(["wineserver", "--persistent"], env=screen.environment, timeout=PATIENCE, check=True)
        done = wine.run("winecfg", "-v", "win10")  # the first command also fills the prefix
        expect(done.status == 0, "Wine is ready", done)
        yield wine
    finally:
        for order in ("--kill", "--wait"):  # only this prefix's programs
            finish(["wineserver", order], screen.environment)
