"""Under Wine, installs, plays, upgrades and uninstalls the Windows app from dist/, and tries its zip."""

import argparse
import re
import sys
import tempfile
import zipfile
from functools import partial
from pathlib import Path

from tools.package import installer, programs
from tools.package.launchers import CONSOLE, WINDOWED
from tools.package.product import INSTALLER, NAME, PORTABLE, VERSION, files_in
from tools.package.windows_files.start import SAVES

from .apps import decks, using
from .apps.screen import PROGRAMS, own_screen
from .apps.waiting import eventually, expect
from .apps.wine import Wine, own_wine

KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\GoFish"
RUNNING, BAD_FOLDER = 3, 4  # the exit statuses that docs/players/installing.md promises
UNINSTALLER = f"Uninstall {NAME}.exe"
STICK = "clé USB/игры 魚"
STALE = "runtime/old/stale.dll"
THEIRS = ("notes.txt", "Uninstall.exe", "runtime/marks.csv")


def contents(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_in(folder)}


def write(folder: Path, *names: str) -> None:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def install(wine: Wine, setup: Path, *options: str, into: Path | None = None) -> int:
    # Wine would put quotes round one argument with spaces.
    return wine.run(setup, "/S", *options, *(f"/D={wine.path(into)}".split() if into else ())).status


def listed_version(wine: Wine) -> list[str]:
    return re.findall(r"REG_SZ\s+(\S+)", wine.run("reg", "query", KEY, "/v", "DisplayVersion").out)


def shortcuts(wine: Wine) -> list[Path]:
    """In the Start menu, and then on the desktop."""
    places = ("AppData/Roaming/Microsoft/Windows/Start Menu/Programs", "Desktop")
    return [link for place in places if (link := wine.user / place / f"{NAME}.lnk").exists()]


def check_resources(program: Path) -> None:
    import pefile

    image = pefile.PE(data=program.read_bytes())
    kinds = {entry.id for entry in image.DIRECTORY_ENTRY_RESOURCE.entries}
    tables = [table for info in image.FileInfo[0] for table in getattr(info, "StringTable", ())]
    found = [(table.entries[b"ProductName"], table.entries[b"ProductVersion"]) for table in tables]
    named = found == [(NAME.encode(), VERSION.encode())] and pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in kinds
    expect(
        named and b'level="asInvoker"' in image.__data__,
        f"{program.name} is named, and asks no rights",
        found,
    )


def check_installing(wine: Wine, scratch: Path, app: Path) -> None:
    """Over an earlier release, in a folder that has someone's own files."""
    write(scratch / "earlier", WINDOWED, STALE)
    earlier, usual = (
        installer.build(scratch / "earlier", scratch, "0.9.0"),
        wine.user / "AppData/Local/Programs",
    )
    expect(install(wine, earlier) == 0 and (usual / NAME / STALE).exists(), "it installs for one user")
    write(app, *THEIRS)
    expect(wine.run(earlier, "/S", f"/D={wine.path(app)}").status == 0, "it takes a folder in quotes")
    expect(install(wine, earlier, "/DESKTOP", into=app) == 0, "it takes one without")
    expect(not (usual / NAME).exists() and (app / STALE).exists(), "the copy that was elsewhere has gone")

    write(taken := wine.drive / "taken", CONSOLE)
    status = install(wine, INSTALLER, into=taken)
    expect((status, list(contents(taken))) == (BAD_FOLDER, [CONSOLE]), "it replaces nobody's file", status)
    for folder in (wine.path(taken / CONSOLE / "inside"), "Q:\\nowhere", "relative", "C:\\"):
        status = install(wine, INSTALLER, f"/D={folder}")
        expect(status == BAD_FOLDER and (app / STALE).exists(), f"{folder} is refused", status)

    expect(install(wine, INSTALLER) == 0 and (app / CONSOLE).exists(), "it upgrades in place")
    expect(not (app / STALE).parent.exists(), "nothing stale is left")
    expect(listed_version(wine) == [VERSION], "Apps and features lists it")
    expect(len(shortcuts(wine)) == 2, "it is in the Start menu and on the desktop", shortcuts(wine))
    for program in (INSTALLER, app / WINDOWED, app / CONSOLE):
        check_resources(program)
    using.find_licences(app / "Licences")


def check_playing(wine: Wine, scratch: Path, app: Path, home: Path) -> None:
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": wine.path(scratch / "sound")}
    game = wine.start(app / WINDOWED, *using.QUICKLY, PYTHONHOME="C:\\other", **sound)
    using.play_to_the_end(wine.screen, game, home)
    expect(
        wine.screen.xdotool("search", "--class", f"^{WINDOWED}$"), "the window is the game's, not Python's"
    )
    before, status = contents(app), install(wine, INSTALLER)
    expect(status == RUNNING and contents(app) == before, "an upgrade leaves a running game alone", status)
    using.quit_cleanly(wine.screen, game)
    using.hear(scratch / "sound")
    using.use_commands(partial(wine.run, app / CONSOLE), wine.drive / "mes paquets")
    script = wine.drive / "report.bat"
    script.write_text("%1 report > C:\\report.csv\n")
    done = wine.run("cmd", "/c", script, app / CONSOLE)
    expect("," in (wine.drive / "report.csv").read_text("utf-8"), "a batch file gets the report", done)

    wine.start("start", shortcuts(wine)[0])
    eventually(wine.screen.shows_game, "the Start menu opens it")
    wine.screen.close_game(lambda: not wine.is_running(WINDOWED))


def check_removing(wine: Wine, app: Path, home: Path) -> None:
    games = contents(home)
    expect(install(wine, INSTALLER) == 0 and contents(home) == games, "an upgrade touches no game")
    wine.run(app / UNINSTALLER, "/S")  # it hands over to a copy of itself, and does not wait
    eventually(lambda: not (app / UNINSTALLER).exists(), "it uninstalls")
    expect(sorted(contents(app)) == sorted(THEIRS), "it took its own files, and only those", [*contents(app)])
    expect(not listed_version(wine) and not shortcuts(wine), "its shortcuts and its listing have gone")
    expect(contents(home) == games, "uninstalling touches no game")


def check_zip(wine: Wine, home: Path) -> None:
    with zipfile.ZipFile(PORTABLE) as zipped:
        zipped.extractall(wine.drive / STICK)
    app, games = wine.drive / STICK / NAME, contents(home)
    dropped = wine.drive / "mes paquets" / decks.LIST
    game = wine.start(app / WINDOWED, dropped, "--players", "Zoë,cpu:minnow", *using.QUICKLY)
    using.play_to_the_end(wine.screen, game, app / SAVES)
    using.quit_cleanly(wine.screen, game)
    expect(contents(home) == games, "the zip keeps its games to itself")
    expect("spider" in repr(using.games_in(app / SAVES)), "a dropped deck reached the game")
    (app / "runtime").rename(app / "lost")
    done = wine.run(app / CONSOLE, "report")
    expect(done.status == 1 and "extract" in done.errors, "a copy with no runtime says so", done)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    programs.require(*PROGRAMS, "wine", "makensis")
    if not (INSTALLER.exists() and PORTABLE.exists()):
        sys.exit("Run `python tools/run.py package windows` first.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with own_screen(scratch) as screen, own_wine(screen, scratch / "wine") as wine:
            # Wine's shortcuts hold only the code page's letters, so the zip's folder has the others.
            app, home = wine.drive / "Jeux d'école/Zoë", wine.user / "AppData/Local/gofish"
            check_installing(wine, scratch, app)
            check_playing(wine, scratch, app, home)
            check_removing(wine, app, home)
            check_zip(wine, home)


if __name__ == "__main__":
    main()
