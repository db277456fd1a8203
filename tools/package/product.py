"""What the apps are called, and where they go."""

from pathlib import Path

from gofish_game import __version__ as VERSION

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
INSTALLER = DIST / f"GoFish-{VERSION}-setup.exe"
PORTABLE = DIST / f"GoFish-{VERSION}-portable.zip"
LINUX_FOLDER = DIST / f"gofish-{VERSION}-linux"

NAME = "Go Fish"
PUBLISHER = "The Go Fish developers"
COPYRIGHT = next(
    line
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)
ICON = ROOT / "assets/icons/app.svg"


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def megabytes(path: Path) -> float:
    return sum(file.stat().st_size for file in (files_in(path) if path.is_dir() else [path])) / 1e6
