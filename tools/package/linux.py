"""The Linux app: a folder that runs from wherever it is put."""

import shutil
from pathlib import Path

from . import licences, linking, runtime
from .product import ICON, LINUX_FOLDER, VERSION
from .programs import run
from .runtime import LINUX

PROGRAMS = ("micromamba", "strip")
_FILES = Path(__file__).with_name("linux_files")


def build(scratch: Path) -> list[Path]:
    app = shutil.copytree(_FILES, scratch / "app")
    inside = app / "runtime"
    source = runtime.assemble(LINUX, inside, scratch)
    licences.gather(source.used, inside / LINUX.packages, app / "licences")

    # Under this name, lists of processes show the game. The ._pth file keeps every other Python out.
    python = (inside / LINUX.programs[0]).rename(inside / "bin/gofish")
    places = (LINUX.archive, LINUX.extensions, LINUX.packages)
    python.with_suffix("._pth").write_text("".join(f"../{place}\n" for place in places))
    run("strip", "--strip-unneeded", python, *linking.binaries_in(inside / LINUX.extensions))
    for program in (python, app / "gofish", app / "add-to-menu"):
        program.chmod(0o755)
    shutil.copyfile(ICON, app / "gofish.svg")
    with (app / "gofish.desktop").open("a") as entry:
        entry.write(f"X-GoFish-Version={VERSION}\n")

    shutil.rmtree(LINUX_FOLDER, ignore_errors=True)
    return [Path(shutil.move(app, LINUX_FOLDER))]
