"""The Windows app, as an installer and as a zip. Building it needs no Windows and no Wine."""

import shutil
import sys
import zipfile
from pathlib import Path

from . import installer, launchers, licences, runtime
from .conda import TAG
from .product import INSTALLER, NAME, PORTABLE, files_in, megabytes
from .programs import MINGW
from .runtime import WINDOWS
from .windows_files import start

PROGRAMS = ("micromamba", "makensis", f"{MINGW}gcc", f"{MINGW}windres")
MOST_MEGABYTES = 60

_ABOUT_SAVES = f"""\
{NAME} keeps its games, players, decks and settings in this folder, so they travel with it.
Delete the folder, and it uses the computer's own, as the installed game does.
"""


def build(scratch: Path) -> list[Path]:
    app = scratch / NAME
    inside = app / "runtime"
    source = runtime.assemble(WINDOWS, inside, scratch)
    licences.gather(source.used, inside / WINDOWS.packages, app / "Licences")
    # This file keeps out every other Python, and its settings in the registry.
    places = (WINDOWS.archive, WINDOWS.extensions, WINDOWS.packages)
    (inside / f"{TAG}._pth").write_text("".join(f"{place}\n" for place in places))
    shutil.copyfile(start.__file__, inside / WINDOWS.packages / "gofish_start.py")
    launchers.build(app, scratch)

    made = installer.build(app, scratch)
    if (size := megabytes(made)) > MOST_MEGABYTES:
        sys.exit(f"The installer came to {size:.1f} MB, and the limit is {MOST_MEGABYTES} MB.")
    shutil.move(made, INSTALLER)
    _zip(app)
    print(f"Installed, it takes {megabytes(app):.1f} MB in {len(files_in(app))} files.")
    return [INSTALLER, PORTABLE]


def _zip(app: Path) -> None:
    with zipfile.ZipFile(PORTABLE, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files_in(app):
            zipped.write(file, file.relative_to(app.parent))
        zipped.writestr(f"{app.name}/{start.SAVES}/README.txt", _ABOUT_SAVES)
