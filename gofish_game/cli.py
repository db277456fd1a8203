"""The `gofish` command."""

import gc
import os
import sys
from collections.abc import Sequence
from functools import partial

from .commands import no_console

_WINDOWLESS = ("check-deck", "report", "print-deck")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = _command_first(sys.argv[1:] if arguments is None else arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    command = arguments[0] if arguments and arguments[0] in _WINDOWLESS else None
    # The commands with no window are for scripts, which must never be left waiting on a box.
    needs_a_box = command is None and no_console.has_no_console(arguments)
    no_console.open_missing_streams()
    run = partial(_run, command, arguments)
    return no_console.showing_failure(run) if needs_a_box else run()


def _command_first(arguments: Sequence[str]) -> Sequence[str]:
    """`gofish --language es report` is `gofish report --language es`."""
    match arguments:
        case ["--language", code, command, *rest] if command in _WINDOWLESS:
            return [command, "--language", code, *rest]
        case [option, command, *rest] if option.startswith("--language=") and command in _WINDOWLESS:
            return [command, option, *rest]
    return arguments


def _run(command: str | None, arguments: Sequence[str]) -> int:
    """Each command imports only what it needs: checking a deck opens no window."""
    from .commands import options
    from .commands.language import speak_for_options

    speak_for_options(arguments)
    if command == "check-deck":
        from .commands import check_deck

        return check_deck.run(options.parse_check_deck(arguments[1:]))
    if command == "report":
        from .commands import report

        return report.run(options.parse_report(arguments[1:]))
    if command == "print-deck":
        from .commands import print_deck

        return print_deck.run(options.parse_print_deck(arguments[1:]))
    chosen = options.parse(arguments)
    # What is imported lasts for the whole run, so the collector need never look at it.
    gc.disable()
    try:
        from .commands import play

        gc.freeze()
    finally:
        gc.enable()
    return play.run(chosen)
