"""The pictures on screen, decoded off the frame loop so that scrolling never waits for one."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gofish_game.packs.pack import Drawing, Face, Photo
from gofish_game.packs.remarks import BadDeck

from ....art.faces import photo
from ....job import Job

_COMING, _BROKEN = Drawing("icons/photo"), Drawing("icons/warning")


class Thumbnails:
    def __init__(self) -> None:
        self._ready: set[Path] = set()
        self._broken: set[Path] = set()
        self._loading: tuple[Path, Job[object]] | None = None

    @property
    def busy(self) -> bool:
        return self._loading is not None

    def shown(self, face: Face) -> Face:
        """The face, or what stands in for it."""
        if not isinstance(face, Photo) or face.path in self._ready:
            return face
        return _BROKEN if face.path in self._broken else _COMING

    def want(self, faces: Iterable[Face]) -> None:
        """Only these count as ready, since `photo` holds just the last few dozen."""
        paths = [face.path for face in faces if isinstance(face, Photo)]
        self._ready.intersection_update(paths)
        if self._loading and self._loading[1].finished:
            self._collect(*self._loading)
        for path in paths:
            if not (self._loading or path in self._ready or path in self._broken):
                self._load(path)

    def _load(self, path: Path) -> None:
        self._loading = path, Job(lambda progress: photo(path))
        if self._loading[1].is_quick(hurried=True):
            self._collect(*self._loading)

    def _collect(self, path: Path, job: Job[object]) -> None:
        self._loading = None
        with suppress(BadDeck):
            job.result()
            self._ready.add(path)
            return
        self._broken.add(path)
