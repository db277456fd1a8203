"""Files that are made to be taken away: printed, or opened in a spreadsheet."""

from pathlib import Path

from .disk import Disk, fresh_path
from .paths import safe_stem


def share(data_folder: Path, title: str, suffix: str, data: bytes) -> Path:
    """Under a fresh name, so nothing is written over. Any thread may call it. May raise `OSError`."""
    path = fresh_path(data_folder / "shared", safe_stem(title), suffix)
    Disk(data_folder).write(path, data)
    return path
