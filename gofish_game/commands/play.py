"""`gofish`: wires the parts together and runs the frame loop."""

import sys
from dataclasses import replace
from typing import Any

from gofish_game.engine import Rules
from gofish_game.match.record import Record
from gofish_game.store.faults import BadFile
from gofish_game.store.home import Home, data_folder
from gofish_game.ui.app import App
from gofish_game.ui.context import Context
from gofish_game.ui.window import NoDisplay
from gofish_game.words import Line, files
from gofish_game.words import command_line as words

from .language import speak_as_set
from .options import Options


class Refused(Exception):
    """The game cannot start, for the reason given."""


def run(options: Options) -> int:
    home = Home(data_folder())
    try:
        app = start(options, home)
        try:
            app.run()
        finally:
            if why := home.save_everything():  # after Ctrl+C or a crash too
                print(f"gofish: {files.lost(why)}", file=sys.stderr)
            app.close()
    except Refused as refusal:
        print(f"gofish: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from gofish_game.store.reports import write_report  # their imports would slow every launch
        from gofish_game.ui.desktop import real

        report = write_report(error, home.folder / "reports")
        where = words.REPORTED.of(path=real(report)) if report else words.NOT_REPORTED
        print(words.CRASHED.of(error=type(error).__name__), where, file=sys.stderr)
        return 1
    return 0


def start(options: Options, home: Home) -> App:
    """Files are read before the window opens, so that a bad one costs only a message."""
    speak_as_set(home, options.language)
    record = _read_record(options, home)
    deck, remarks = (None, []) if options.deck is None else _find_deck(options.deck, home)
    context = Context(home, _overrides(options, deck), options.seed)
    for remark in remarks:
        print(remark, file=sys.stderr)
    if remarks:  # as one notice, or they would hang over the whole game
        from gofish_game.words import editor

        context.notices.post(editor.first_remark(remarks), "hint")
    try:
        app = App(context, None if isinstance(options.windowed, bool) else options.windowed)
    except NoDisplay as error:
        raise Refused(words.NO_DISPLAY.of(cause=str(error))) from error
    if record or options.players or options.daily:
        from gofish_game.arcade import daily
        from gofish_game.ui.scenes import launch

        if record:
            launch.open_record(context, record)
        elif options.daily:
            launch.daily(context).play(daily.today())
        elif options.players:
            table = Record(options.rules or Rules(), home.seated(options.players), ())
            launch.deal(context, replace(table, front=next(iter(table.people), 0)))
    elif options.dropped:
        from gofish_game.ui.scenes import routes

        routes.bring_in(context, tuple(options.dropped))
    return app


def _read_record(options: Options, home: Home) -> Record | None:
    if options.open is None:
        return None
    try:
        return home.read(options.open)
    except BadFile as error:
        raise Refused(files.refusal(error)) from error


def _overrides(options: Options, deck: str | None) -> dict[str, Any]:
    given = {
        "speed": options.speed,
        "muted": options.mute or None,
        "reduced_motion": options.reduced_motion or None,
        "full_screen": False if options.windowed else None,
        "rules": options.rules,
        "deck": deck,
        "language": options.language,
    }
    return {setting: value for setting, value in given.items() if value is not None}


def _find_deck(name_or_path: str, home: Home) -> tuple[str, list[Line]]:
    """Its id, and any remarks on how it was read. The reading is remembered for the deal."""
    from gofish_game.packs.remarks import BadDeck
    from gofish_game.words import decks

    from .named_deck import named_deck

    try:
        deck, _ = named_deck(name_or_path, home)
    except BadDeck as error:
        raise Refused(decks.refusal(error)) from error
    return deck.id, list(map(decks.remark, deck.remarks))
