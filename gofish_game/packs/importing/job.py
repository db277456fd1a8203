"""One read of one file: what its reader needs to know, and how it reports back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from ..remarks import BadDeck, Fault
from .choices import Choices

Progress: TypeAlias = Callable[[float], None]  # hears how much is done, from 0 to 1


class Cancelled(BaseException):
    """Raised by a `Progress` to stop the read. It is no `Exception`, so no library takes it for damage."""


@dataclass(frozen=True)
class Job:
    file: str  # what a refusal calls it
    choices: Choices
    progress: Progress
    unpacked: Path | None  # where pictures from inside the file are put

    def part(self, start: float, end: float) -> "Job":
        """The same job, for a step that makes up only so much of it."""
        return replace(self, progress=lambda done: self.progress(start + (end - start) * min(done, 1)))

    @contextmanager
    def refusing(self, fault: Fault) -> Iterator[None]:
        """Parsers raise many kinds on a damaged file."""
        try:
            yield
        except BadDeck:
            raise
        except Exception as error:
            raise BadDeck(fault, self.file) from error
