"""The desktop round the window: its clipboard and its file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pygame


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):  # it holds something other than text
        return ""


def real(path: Path) -> Path:
    """Where other programs find it. The Microsoft Store's Python is sent to a folder of its own."""
    return Path(os.path.realpath(path))


def show_folder(folder: Path) -> None:
    """Does nothing where there is no file manager, so the caller also says where the folder is."""
    opener = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    with suppress(OSError):
        subprocess.Popen([opener, real(folder)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
