"""A PDF made while the game goes on."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from pathlib import Path
from queue import Empty, SimpleQueue

from gofish_game.packs.pack import Pack

from ..job import Job, Progress
from ..paint.picture import Art
from . import images
from .pdf import deck_pdf

_SHARE = 0.006  # seconds of each frame


class PrintJob:
    """A thread reads the photos, packs and saves. Fonts cannot be shared, so `update` letters for it."""

    def __init__(self, pack: Pack, paper: str, save: Callable[[bytes], Path], *, backs: bool) -> None:
        self._wanted: SimpleQueue[tuple[Art, Future[images.Drawn]]] = SimpleQueue()
        self._cancelled: Future[images.Drawn] = Future()

        def work(progress: Progress) -> Path:
            return save(deck_pdf(pack, paper, backs=backs, progress=progress, draw=self._draw))

        self.job = Job(work)

    def update(self) -> None:
        end = time.perf_counter() + _SHARE
        while (left := end - time.perf_counter()) > 0:
            try:
                art, drawn = self._wanted.get(timeout=left)
            except Empty:
                return
            drawn.set_result(images.draw(art))

    def cancel(self) -> None:
        self.job.cancel()
        if not self._cancelled.done():
            self._cancelled.set_exception(CancelledError())

    def _draw(self, arts: Sequence[Art]) -> Iterator[images.Drawn]:
        promised = [(art, Future[images.Drawn]()) for art in arts]
        for each in promised:
            self._wanted.put(each)
        for _, drawn in promised:
            wait([drawn, self._cancelled], return_when=FIRST_COMPLETED)
            yield (drawn if drawn.done() else self._cancelled).result()
