"""Finds the files that a list names. Letter case is ignored as on Windows and macOS, so a deck travels."""

import os
from collections.abc import Iterator
from pathlib import Path

from ..text import clean, folded

_MEDIA_FOLDERS = ("", "collection.media", "media", "audio", "sounds")


class Finder:
    def __init__(self, folder: Path | None, fence: Path | None = None) -> None:
        """Nothing outside a `fence` is even looked for."""
        self._folder, self._fence = folder, fence
        self._listings: dict[Path, dict[str, str]] = {}

    @property
    def searched(self) -> list[Path]:
        return list(self._listings)

    def picture(self, cell: str) -> Path:
        """Where it is, or ought to be."""
        return next(filter(os.path.isfile, self._places(cell)), None) or self._follow("", cell)

    def sound(self, cell: str) -> Path | None:
        """Only from inside the list's folder, since the file is played without being shown first."""
        if self._folder is None:
            return None
        home = os.path.realpath(self._folder)
        found = filter(os.path.isfile, self._places(cell))
        return next((path for path in found if Path(os.path.realpath(path)).is_relative_to(home)), None)

    def _places(self, cell: str) -> Iterator[Path]:
        here = self._listing(self._folder) if self._folder else {}
        return (self._follow(media, cell) for media in _MEDIA_FOLDERS if not media or media in here)

    def _follow(self, media: str, cell: str) -> Path:
        path = Path(media, cell.replace("\\", "/"))
        start = self._folder or Path()
        if self._fence and not Path(os.path.normpath(start / path)).is_relative_to(self._fence):
            path = Path(media, path.name)  # it is where the file was on its author's computer
        found = start / path.anchor
        for part in path.parts[bool(path.anchor) :]:
            found /= self._listing(found).get(part) or self._listing(found).get(folded(part), part)
        return Path(os.path.normpath(found))

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = sorted(child.name for child in folder.iterdir())
            except OSError:
                names = []
            self._listings[folder] = {folded(clean(name)): name for name in names} | {n: n for n in names}
        return self._listings[folder]
