"""A game that was started from an icon has no console, so what stops it is shown in a message box."""

import io
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, suppress

from gofish_game.words import command_line as words
from gofish_game.words.labels import TITLE

FROM_DESKTOP = "--from-desktop"
_FINE = (0, None, 130)  # exit statuses; the last is Ctrl+C's


def has_no_console(arguments: Sequence[str]) -> bool:
    """A desktop entry's program has a standard error, but it leads to a log that nobody reads."""
    return sys.stderr is None or FROM_DESKTOP in arguments


def open_missing_streams() -> None:
    """pythonw has none, and would fail at the first write."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: SIM115, PTH123


def showing_failure(run: Callable[[], int]) -> int:
    """If it fails, the last line that it wrote to standard error is shown, until someone closes the box."""
    errors = _Copied(sys.stderr.write)
    status: int | str | None
    with redirect_stderr(errors):
        try:
            status = run()
        except SystemExit as stop:
            status = stop.code
        except Exception as error:  # such as a library that will not load
            traceback.print_exc()
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            print(words.CANNOT_START.of(cause=cause), file=sys.stderr)
            status = 1
    if status not in _FINE:
        from gofish_game.ui.message_box import show_error

        show_error(str(TITLE), errors.getvalue().strip().rpartition("\n")[2])
    return status if isinstance(status, int) else int(bool(status))


class _Copied(io.StringIO):
    def __init__(self, pass_on: Callable[[str], object]) -> None:
        super().__init__()
        self._pass_on = pass_on

    def write(self, text: str) -> int:
        with suppress(OSError, ValueError):  # whatever was reading it has gone
            self._pass_on(text)
        return super().write(text)
