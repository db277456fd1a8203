"""The `gofish` command."""

import gc
import os
import sys
from collections.abc import Sequence

from .commands import options
from .commands.language import speak_for_options


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    speak_for_options(arguments)
    # Each command imports only what it needs: checking a deck opens no window.
    if arguments and arguments[0] == "check-deck":
        from .commands import check_deck

        return check_deck.run(options.parse_check_deck(arguments[1:]))
    if arguments and arguments[0] == "report":
        from .commands import report

        return report.run(options.parse_report(arguments[1:]))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if arguments and arguments[0] == "print-deck":
        from .commands import print_deck

        return print_deck.run(options.parse_print_deck(arguments[1:]))
    chosen = options.parse(arguments)
    # What is imported lasts for the whole run, so the collector need never look at it.
    gc.disable()
    from .commands import play

    gc.freeze()
    gc.enable()
    return play.run(chosen)
