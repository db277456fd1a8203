"""The programs that building and checking need, and how to get them."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

MINGW = "x86_64-w64-mingw32-"
_DEBIAN = {
    "makensis": "nsis",
    "strip": "binutils",
    f"{MINGW}gcc": "gcc-mingw-w64-x86-64-win32",
    f"{MINGW}windres": "binutils-mingw-w64-x86-64",
    "wine": "wine wine64",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "desktop-file-validate": "desktop-file-utils",
    "gio": "libglib2.0-bin",
}
_ELSEWHERE = {
    "micromamba": "see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}


def require(*programs: str) -> None:
    """Names everything that is missing at once."""
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        sys.exit("The apps are built and checked on x86-64 Linux. On Windows, use WSL.")
    if missing := [name for name in programs if not shutil.which(name)]:
        ways = (
            f"  {name}: {_ELSEWHERE.get(name) or 'sudo apt install ' + _DEBIAN[name]}" for name in missing
        )
        sys.exit("\n".join(["Install these first (the packages are Debian's and Ubuntu's):", *ways]))


def run(*command: str | Path, cwd: Path | None = None) -> None:
    """Silent unless it fails."""
    # With the checkout on the path, pip would take it for an installed copy.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["LC_ALL"] = "C.UTF-8"  # makensis reads files' names by the locale
    done = subprocess.run(command, cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}\n{Path(command[0]).name} failed: see above.")
