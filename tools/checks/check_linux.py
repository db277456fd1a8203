"""Moves the Linux app from dist/ to an awkward folder, and uses it as a player and a script would."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from gofish_game.store.home import Home
from tools.package import programs
from tools.package.product import LINUX_FOLDER

from .apps import decks, using
from .apps.screen import PROGRAMS, Screen, own_screen
from .apps.waiting import Done, eventually, expect, finish

AWKWARD = 'Zoë\'s "игры" 100% $HOME'
SHELL_TOOLS = ("sh", "dirname", "readlink", "sed", "mkdir", "rm")


def bare_path(folder: Path) -> str:
    """With no Python."""
    folder.mkdir()
    for name in SHELL_TOOLS:
        (folder / name).symlink_to(shutil.which(name))
    return str(folder)


def check(screen: Screen, scratch: Path) -> None:
    app = shutil.copytree(LINUX_FOLDER, scratch / AWKWARD)
    home, entry = scratch / ".local/share/gofish", scratch / ".local/share/applications/gofish.desktop"
    bare = {"PATH": bare_path(scratch / "bin"), "PYTHONHOME": "/another/python"}
    (scratch / "link").symlink_to(app / "gofish")

    def run(*command: str | Path) -> Done:
        return finish(command, screen.environment | bare)

    using.find_licences(app / "licences")
    using.use_commands(lambda *arguments: run(scratch / "link", *arguments), scratch / "decks")

    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(scratch / "sound")}
    game = screen.start(app / "gofish", *using.QUICKLY, **bare, **sound)
    using.play_to_the_end(screen, game, home)
    mapped = Path(f"/proc/{game.pid}/maps").read_text().splitlines()
    strays = [line for line in mapped if "python" in line and str(app) not in line]
    expect(not strays, "it uses its own Python", strays)
    inherited = Path(f"/proc/{game.pid}/environ").read_bytes()
    expect(b"LD_" not in inherited, "what it starts will use the system's libraries", inherited)
    expect(screen.xdotool("search", "--class", "^gofish$"), "its window belongs to its desktop entry")
    using.quit_cleanly(screen, game)
    using.hear(scratch / "sound")

    done = [run(app / "add-to-menu"), finish(["desktop-file-validate", entry], screen.environment)]
    expect(not any(each.status for each in done), "it joins the menu", done)
    screen.start(shutil.which("gio"), "launch", entry, scratch / "decks" / decks.LIST, **bare, **sound)
    eventually(screen.shows_game, "the menu's entry opens it")
    process = int(screen.xdotool("search", "--class", "^gofish$", "getwindowpid"))
    eventually(lambda: decks.LIST in str(Home(home).settings.known_decks), "with a dropped deck")
    screen.close_game(lambda: not Path(f"/proc/{process}/exe").exists())
    run(app / "add-to-menu", "--remove")
    expect(not entry.exists(), "it leaves the menu")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    programs.require(*PROGRAMS, "gio", "desktop-file-validate")
    if not LINUX_FOLDER.exists():
        sys.exit("Run `python tools/run.py package linux` first.")
    with tempfile.TemporaryDirectory() as scratch, own_screen(Path(scratch)) as screen:
        check(screen, Path(scratch))


if __name__ == "__main__":
    main()
