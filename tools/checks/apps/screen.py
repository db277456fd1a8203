"""A desktop of the check's own, with a window manager and a keyboard."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from gofish_game.words.labels import TITLE

from .waiting import eventually, finish

PROGRAMS = ("Xvfb", "openbox", "xdotool")


class Screen:
    def __init__(self) -> None:
        # Nothing of the developer's reaches the app: no Python, language, desktop or folder of games.
        self.environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        self.running: list[subprocess.Popen[bytes]] = []

    def start(self, *command: str | Path, **variables: str) -> subprocess.Popen[bytes]:
        """Through a pipe, since Python under Wine cannot start if it inherits a file to write to."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(command, env=self.environment | variables, cwd="/", **pipes)
        Thread(target=_pass_on, args=[process], daemon=True).start()
        self.running.append(process)
        return process

    def xdotool(self, *arguments: str) -> str:
        return finish(["xdotool", *arguments], self.environment).out.strip()

    def shows_game(self) -> bool:
        if self.xdotool("getactivewindow", "getwindowname") == str(TITLE):
            return True
        self.xdotool("search", "--name", f"^{TITLE}$", "windowactivate", "%@")  # in case it lost the focus
        return False

    def close_game(self, ended: Callable[[], object]) -> None:
        def press() -> object:
            if self.shows_game():
                self.xdotool("key", "alt+F4", "sleep", "1")
            return ended()

        eventually(press, "Alt+F4 ends it")


def _pass_on(process: subprocess.Popen[bytes]) -> None:
    while said := os.read(process.stdout.fileno(), 65536):
        os.write(sys.stderr.fileno(), said)


@contextmanager
def own_screen(home: Path) -> Iterator[Screen]:
    screen, (reader, writer) = Screen(), os.pipe()
    screen.environment["HOME"] = str(home)
    server = ("Xvfb", "-displayfd", str(writer), "-screen", "0", "800x600x24", "-noreset")
    screen.running.append(subprocess.Popen(server, pass_fds=[writer], stderr=subprocess.DEVNULL))
    os.close(writer)
    try:
        with os.fdopen(reader) as display:
            screen.environment["DISPLAY"] = f":{display.readline().strip()}"
        screen.start("openbox")
        eventually(lambda: screen.xdotool("get_num_desktops"), "there is a desktop")
        yield screen
    finally:
        for process in reversed(screen.running):
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
