"""Decks' paths. One inside the data folder is stored as "./decks/…", so that the folder can move."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from gofish_game.match.record import Record

from .parts import drawable

_HERE = "./"
_LONGEST_STEM = 50  # characters, of up to four bytes each
_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_exists = os.path.exists  # unlike Path's, it never raises


def safe_stem(title: str) -> str:
    """A file's name that is as like the title as every system allows."""
    stem = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", drawable(title)).split())[:_LONGEST_STEM].strip(". ")
    return f"list {stem}".strip() if not stem or _WINDOWS_DEVICE.match(stem) else stem


def stored(folder: Path, path: str) -> str:
    inside = path.removeprefix(f"{folder}{os.sep}")
    return path if inside == path else _HERE + inside.replace(os.sep, "/")


def found(folder: Path, path: str, *, may_have_moved: bool = True) -> str:
    """Where a stored path is today. The first release stored full ones, of a folder that `may_have_moved`."""
    if path.startswith(_HERE):
        return str(folder / path)
    written = PureWindowsPath(path)  # which reads either system's
    if may_have_moved and written.root and stored(folder, path) == path:
        for start in range(1, len(written.parts) - 1):
            here = folder.joinpath(*written.parts[start:])
            # If it is still there too, that must be a data folder, of which this one is a copy.
            old_settings = Path(written.parents[-start].as_posix(), "settings.json")
            if _exists(here) and (not _exists(path) or _exists(old_settings)):
                return str(here)
    return path


def with_paths(record: Record, move: Callable[[str], str]) -> Record:
    """The record, with its deck's path and each photo's and sound's moved. The pack need not be sound."""

    def moved(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: moved(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [moved(inner) for inner in value]
        return move(value) if key in ("id", "photo", "sound") and isinstance(value, str) else value

    return replace(record, pack=moved(dict(record.pack))) if record.pack else record
