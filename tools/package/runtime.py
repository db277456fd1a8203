"""The folder that holds Python, the game and its libraries, and nothing that they do not use."""

import shutil
import sys
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from . import linking
from .conda import PYTHON, TAG, Environment
from .product import ROOT, files_in
from .programs import run


class Layout(NamedTuple):
    """Where a system's Python keeps things, both in conda's environment and in the app."""

    conda: str
    wheels: tuple[str, ...]  # pip's names for the platform
    programs: tuple[str, ...]
    library: str
    extensions: str
    archive: str  # the library, compiled
    linked_from: tuple[str, ...]
    linked_to: str
    system: tuple[str, ...]  # shared libraries that every such computer has

    @property
    def packages(self) -> str:
        return f"{self.library}/site-packages"


WINDOWS = Layout(
    conda="win-64",
    wheels=("win_amd64",),
    programs=(f"{TAG}.dll", "python3.dll"),
    library="Lib",
    extensions="DLLs",
    archive=f"{TAG}.zip",
    linked_from=(".", "Library/bin"),
    linked_to=".",
    system=(
        *("api-ms-win-*", "advapi32.dll", "bcrypt.dll", "gdi32.dll", "imm32.dll", "iphlpapi.dll"),
        *("kernel32.dll", "msvcrt.dll", "ole32.dll", "oleaut32.dll", "psapi.dll", "rpcrt4.dll"),
        *("setupapi.dll", "shell32.dll", "user32.dll", "version.dll", "winmm.dll", "ws2_32.dll"),
    ),
)
LINUX = Layout(
    conda="linux-64",
    wheels=("manylinux_2_28_x86_64", "manylinux2014_x86_64"),
    programs=(f"bin/python{PYTHON}",),
    library=f"lib/python{PYTHON}",
    extensions=f"lib/python{PYTHON}/lib-dynload",
    archive=f"lib/{TAG}.zip",
    linked_from=("lib",),
    linked_to="lib",
    # A copy of the last three would also be given to the system's graphics drivers, and could break them.
    system=(
        *("ld-linux-x86-64.so.2", "libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "librt.so.1"),
        *("libutil.so.1", "libgcc_s.so.1", "libstdc++.so.6", "libz.so.1"),
    ),
)

_UNUSED_LIBRARY = (
    *("site-packages", "lib-dynload", "config-*", "__pycache__", "test", "idlelib", "tkinter", "turtle*"),
    *("ensurepip", "distutils", "lib2to3", "pydoc_data", "curses", "msilib"),
)
# The game uses no network, and hashlib has its own code to fall back on, so OpenSSL stays out.
_UNUSED_EXTENSIONS = (
    *(
        "_ssl.*",
        "_hashlib.*",
        "_tkinter.*",
        "_curses*",
        "readline.*",
        "_crypt.*",
        "nis.*",
        "_uuid.*",
        "_msi.*",
    ),
    *("*test*", "*xx*", "*.ico"),
)
_UNUSED_PACKAGES = (
    *("bin", "*.dist-info/direct_url.json", "*.dist-info/sboms", "**/*.pyi"),
    *("pygame/docs", "pygame/examples", "pygame/tests", "pygame/freesansbold.ttf", "pygame/_camera.*"),
    *("PIL/_avif.*", "PIL/_imagingtk.*", "pillow.libs/libavif*"),
)


def assemble(layout: Layout, folder: Path, scratch: Path) -> Environment:
    """Returns the environment that its Python came from."""
    ours = Environment(scratch / LINUX.conda, LINUX.conda)
    source = ours if layout == LINUX else Environment(scratch / layout.conda, layout.conda)
    python = ours.folder / LINUX.programs[0]  # bytecode must come from the version that will run it

    extensions = files_in(source.folder / layout.extensions)
    wanted = [file for file in extensions if not _matches(file.name, _UNUSED_EXTENSIONS)]
    for file in (*(source.folder / name for name in layout.programs), *wanted):
        source.take(file, folder / file.relative_to(source.folder))
    _zip_library(python, source.folder / layout.library, folder / layout.archive, scratch / "library")

    packages = folder / layout.packages
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch / "wheel", ROOT)
    install(layout, packages, *(scratch / "wheel").iterdir())
    for pattern in _UNUSED_PACKAGES:
        for unused in list(packages.glob(pattern)):
            shutil.rmtree(unused) if unused.is_dir() else unused.unlink()
    _compile(python, packages)
    _add_linked(layout, source, folder)
    return source


def install(layout: Layout, packages: Path, *requirements: str | Path) -> None:
    pip = (
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-compile",
        "--only-binary=:all:",
        "--target",
        packages,
    )
    run(*pip, f"--python-version={PYTHON}", *(f"--platform={name}" for name in layout.wheels), *requirements)


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name.lower(), pattern) for pattern in patterns)


def _compile(python: Path, folder: Path, *options: str) -> None:
    """Installers and zips change files' dates, so the bytecode must not depend on them."""
    undated = ("-f", "--invalidation-mode=unchecked-hash", "-s", folder)
    run(python, "-I", "-m", "compileall", "-q", *undated, *options, folder)


def _zip_library(python: Path, library: Path, archive: Path, scratch: Path) -> None:
    """One file in place of hundreds. It is not compressed: the installer does that better."""
    shutil.copytree(library, scratch, ignore=shutil.ignore_patterns(*_UNUSED_LIBRARY))
    _compile(python, scratch, "-b")
    with zipfile.ZipFile(archive, "w") as zipped:
        for file in sorted(scratch.rglob("*.pyc")):
            zipped.write(file, file.relative_to(scratch))


def _add_linked(layout: Layout, source: Environment, folder: Path) -> None:
    """Wine and a developer's computer have libraries that a player's lacks, so a trial proves nothing."""
    waiting = linking.binaries_in(folder)
    shipped = {file.name.lower() for file in waiting}
    offered = {
        file.name.lower(): file for place in layout.linked_from for file in (source.folder / place).iterdir()
    }
    while waiting:
        binary = waiting.pop()
        for name in map(str.lower, linking.needed_by(binary)):
            if name in shipped or _matches(name, layout.system):
                continue
            if name not in offered:
                sys.exit(
                    f"{binary.name} needs {name}, which is neither shipped nor known to be the system's."
                )
            waiting.append(folder / layout.linked_to / offered[name].name)
            source.take(offered[name], waiting[-1])
            shipped.add(name)
