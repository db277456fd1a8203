"""Slow work, done off the frame loop."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import ClassVar, Generic, TypeVar

from gofish_game.packs.importing.job import Cancelled, Progress

__all__ = ["Job", "Progress"]

T = TypeVar("T")

_MOMENT = 0.02  # seconds


class Job(Generic[T]):
    """The work must change nothing that the frame loop reads: it hands back a result."""

    awaited: ClassVar[bool] = False  # for a hand-ticked clock, under which nothing may depend on real time

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.done = 0.0
        self._cancelled = False
        self._outcome: Future[T] = Future()
        # A daemon, so that a dead drive cannot hold up quitting.
        Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    @property
    def finished(self) -> bool:
        return self._outcome.done()

    def is_quick(self, *, hurried: bool = False) -> bool:
        """Gives it a moment, so that what takes no time needs no screen to wait on."""
        wait([self._outcome], None if self.awaited else 0 if hurried else _MOMENT)
        return self.finished

    def wait(self) -> None:
        self._outcome.exception()

    def result(self) -> T:
        """What the work returned, or else raises what it raised."""
        return self._outcome.result()

    def cancel(self) -> None:
        self._cancelled = True

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._outcome.set_result(work(self._report))
        except BaseException as error:
            self._outcome.set_exception(error)

    def _report(self, done: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.done = max(self.done, min(done, 1))
