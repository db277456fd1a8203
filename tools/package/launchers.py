"""The two Windows programs, which differ only in having a console."""

from pathlib import Path
from string import Template

from . import pictures
from .conda import TAG
from .product import COPYRIGHT, NAME, PUBLISHER, VERSION
from .programs import MINGW, run

FILES = Path(__file__).with_name("windows_files")
WINDOWED, CONSOLE = f"{NAME}.exe", "gofish.exe"
# With no C runtime of its own, the process has only Python's. The stack is as deep as python.exe's.
_OPTIONS = (
    "-Os",
    "-s",
    "-Wall",
    "-Werror",
    "-nostdlib",
    "-ffreestanding",
    "-Wl,--entry=start,--stack=4194304",
)


def build(app: Path, scratch: Path) -> None:
    pictures.save_icon(scratch / "icon.ico")
    facts = {"name": NAME, "publisher": PUBLISHER, "copyright": COPYRIGHT, "version": VERSION}
    resources = Template((FILES / "launcher.rc").read_text(encoding="utf-8"))
    for file, kind in ((WINDOWED, "-mwindows"), (CONSOLE, "-mconsole")):
        filled = resources.substitute(facts, file=file, numbers=VERSION.replace(".", ","))
        (scratch / "launcher.rc").write_text(filled, encoding="utf-8")
        run(f"{MINGW}windres", "--codepage=65001", "-I", FILES, "launcher.rc", "resources.o", cwd=scratch)
        sources = (f'-DPYTHON_DLL=L"{TAG}.dll"', FILES / "launcher.c", scratch / "resources.o")
        run(f"{MINGW}gcc", *_OPTIONS, kind, *sources, "-lkernel32", "-lshell32", "-luser32", "-o", app / file)
