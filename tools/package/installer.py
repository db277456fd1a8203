"""Fills in windows_files/installer.nsi for one folder, and compiles it."""

from pathlib import Path

from . import pictures
from .launchers import CONSOLE, FILES, WINDOWED
from .product import COPYRIGHT, NAME, PUBLISHER, VERSION, megabytes
from .programs import run


def build(app: Path, scratch: Path, version: str = VERSION) -> Path:
    pictures.save_icon(scratch / "icon.ico")
    pictures.save_side(scratch / "side.bmp")
    pictures.save_header(scratch / "header.bmp")
    (scratch / "contents.nsh").write_text(_contents(app), encoding="utf-8")
    facts = {
        "NAME": NAME,
        "VERSION": version,
        "PUBLISHER": PUBLISHER,
        "COPYRIGHT": COPYRIGHT,
        "WINDOWED": WINDOWED,
        "CONSOLE": CONSOLE,
        "APP": app,
        "KILOBYTES": round(megabytes(app) * 1e6 / 1024),
    }
    defined = (f"-D{name}={value}" for name, value in facts.items())
    options = ("-WX", "-V2", "-NOCD", "-INPUTCHARSET", "UTF8")
    run("makensis", *options, *defined, FILES / "installer.nsi", cwd=scratch)
    return scratch / "made.exe"


def _contents(app: Path) -> str:
    """Every file and folder by name, so that nothing else is ever deleted. The deepest come first."""
    lines = ["!macro Contents FILE FOLDER"]
    for path in sorted(app.rglob("*"), reverse=True):
        name = str(path.relative_to(app)).replace("/", "\\").replace("$", "$$")
        lines.append(f'${{{"FOLDER" if path.is_dir() else "FILE"}}} "$INSTDIR\\{name}"')
    return "\n".join([*lines, "!macroend\n"])
