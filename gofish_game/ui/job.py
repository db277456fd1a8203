"""Slow work, done off the frame loop."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

Progress: TypeAlias = Callable[[float], None]  # told how much is done, from 0 to 1; it raises after a cancel


class Job(Generic[T]):
    """The work must change nothing that the frame loop reads: it hands back a result."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.done = 0.0
        self._cancelled = False
        self._outcome: Future[T] = Future()
        # A daemon, so that a dead drive cannot hold up quitting.
        Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    @property
    def finished(self) -> bool:
        return self._outcome.done()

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
            raise CancelledError
        self.done = max(self.done, min(done, 1))
