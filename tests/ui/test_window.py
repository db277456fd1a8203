"""The real program in a real full-screen window, driven from outside."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))),
    reason="a real window needs Xvfb, openbox and xdotool",
)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, home):
        self.home, self.running = home, []
        reader, writer = os.pipe()
        self.environment = {**os.environ, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.start(
            "Xvfb", "-displayfd", str(writer), "-screen", "0", "1024x768x24", "-noreset", pass_fds=[writer]
        )
        os.close(writer)
        with os.fdopen(reader) as display:
            self.environment["DISPLAY"] = f":{display.readline().strip()}"
        self.start("openbox")
        eventually(lambda: self.xdotool("get_num_desktops"))

    def start(self, *command, **more):
        self.running.append(subprocess.Popen(command, env=self.environment, **more))
        return self.running[-1]

    def play(self, *arguments):
        game = self.start(sys.executable, "-m", "gofish_game", *arguments)
        eventually(lambda: self.xdotool("getactivewindow", "getwindowname") == "Go Fish")
        return game

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=self.environment, capture_output=True, text=True
        ).stdout.strip()

    def size(self):
        return self.xdotool("getactivewindow", "getwindowgeometry").split()[-1:]

    def press_enter_until(self, condition):
        game = self.running[-1]
        eventually(lambda: condition() or game.poll() is not None or self.xdotool("key", "Return"), 120)
        assert game.poll() is None

    def games(self):
        from gofish_game.store.records import read_record

        return [read_record(path) for path in self.home.glob("games/*.json")]


@pytest.fixture
def desktop(home):
    desktop = Desktop(home)
    yield desktop
    for process in reversed(desktop.running):
        process.terminate()
        process.wait()


def test_a_whole_game_in_a_full_screen_window(desktop):
    game = desktop.play("--speed", "instant", "--seed", "1")
    eventually(lambda: desktop.size() == ["1024x768"])
    desktop.press_enter_until(lambda: any(record.game().winners for record in desktop.games()))
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.size() == ["870x490"])  # the usual window, shrunk to fit the desktop
    desktop.xdotool("key", "alt+Return")
    eventually(lambda: desktop.size() == ["1024x768"])
    desktop.xdotool("key", "alt+F4")
    assert game.wait(30) == 0


def test_the_window_comes_back_to_its_very_place(desktop, home):
    place = {"x": 101, "y": 122, "w": 400, "h": 300, "maximised": False}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "window": place}))

    def saved():
        return json.loads((home / "settings.json").read_text())["window"]

    desktop.play("--reduced-motion")
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.size() == ["400x300"])
    # Again and again, since the game sets its own size as it leaves full screen.
    eventually(lambda: desktop.xdotool("getactivewindow", "windowsize", "420", "310") or saved()["w"] == 420)
    assert saved() == place | {"w": 420, "h": 310}


def test_a_killed_game_goes_on_where_it_was(desktop, home):
    game = desktop.play("--speed", "instant", "--players", "Frog,cpu:perch", "--seed", "1")
    desktop.press_enter_until(lambda: any(len(record.asks) > 6 for record in desktop.games()))
    game.send_signal(signal.SIGKILL)
    game.wait()
    (before,) = desktop.games()
    eventually(lambda: not desktop.size())
    desktop.play("--speed", "instant")
    # From the lesson up and round to the boat, on to Play, then Continue.
    desktop.xdotool("sleep", "1", "key", "Up", "Right", "Return", "sleep", "0.5", "key", "Left", "Return")
    desktop.press_enter_until(lambda: len(desktop.games()[0].asks) > len(before.asks))
    (path,) = home.glob("games/*.json")
    assert json.loads(path.read_text())["asks"][: len(before.asks)] == [list(ask) for ask in before.asks]
