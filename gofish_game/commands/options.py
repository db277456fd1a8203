"""The command line's options, read and checked."""

import argparse
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from gofish_game import __version__
from gofish_game.engine import PRESETS, Rules
from gofish_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_game.match import line_up
from gofish_game.match.seats import Seat
from gofish_game.opponents import LEVELS
from gofish_game.store.home import data_folder
from gofish_game.store.settings import SPEEDS
from gofish_game.ui.geometry import SMALLEST_WINDOW
from gofish_game.ui.languages import catalogues_in
from gofish_game.words import NOTHING, Line, daily, files, languages
from gofish_game.words import command_line as words
from gofish_game.words.language import Series

from .no_console import FROM_DESKTOP

_LARGEST_SIDE = 8192


class Options(NamedTuple):
    players: tuple[Seat, ...] | None
    rules: Rules | None
    seed: int | None
    open: Path | None
    dropped: Sequence[Path]  # a deck, or photos, to open as if dropped on the window
    daily: bool
    deck: str | None
    windowed: tuple[int, int] | bool  # True leaves the size to the window
    mute: bool
    reduced_motion: bool
    speed: str | None
    language: str | None
    from_desktop: bool


class Printing(NamedTuple):
    deck: str
    out: Path
    paper: str | None
    backs: bool
    language: str | None


class Reporting(NamedTuple):
    player: str | None
    language: str | None


class _Parser(argparse.ArgumentParser):
    """Every command takes --language."""

    def __init__(self, prog: str, description: Line, epilog: Line = NOTHING) -> None:
        # Abbreviations are off: a later option would break a script that used one.
        super().__init__(prog, description=str(description), epilog=str(epilog), allow_abbrev=False)
        self.add_argument("--language", type=_language, metavar="CODE", help=str(words.HELP["language"]))

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")  # one line, without the usage


def parse(arguments: Sequence[str]) -> Options:
    parser = _Parser("gofish", words.DESCRIPTION, words.EPILOG)
    add, help = parser.add_argument, {option: str(line) for option, line in words.HELP.items()}
    add("dropped", type=Path, nargs="*", metavar="PATH", help=help["path"])
    add("--players", type=_players, metavar="SEATS", help=help["players"])
    add("--rules", type=_rules, help=help["rules"])
    add("--seed", type=int, metavar="N", help=help["seed"])
    add("--open", type=Path, metavar="FILE", help=help["open"])
    add("--daily", action="store_true", help=str(daily.OPTION))
    add("--deck", metavar="NAME_OR_PATH", help=help["deck"])
    add("--windowed", type=_size, nargs="?", const=True, default=False, metavar="WxH", help=help["windowed"])
    add("--mute", action="store_true", help=help["mute"])
    add("--reduced-motion", action="store_true", help=help["reduced-motion"])
    add("--speed", choices=SPEEDS, help=help["speed"])
    add(FROM_DESKTOP, action="store_true", help=help["from-desktop"])
    add("--version", action="version", version=f"gofish {__version__}")
    options = Options(**vars(parser.parse_args(arguments)))
    options = _with_path_placed(options, parser)
    if options.open and (options.players or options.rules):
        parser.error(str(words.OPEN_IS_WHOLE))
    if options.daily and (options.open or options.players or options.rules):
        parser.error(str(daily.OPTION_IS_WHOLE))
    return options


def _with_path_placed(options: Options, parser: _Parser) -> Options:
    """A record is for --open. A deck opens in the editor, unless the game is to go straight to the table."""
    if not (paths := options.dropped):
        return options
    for path in paths:
        if not os.path.lexists(path):
            parser.error(str(words.NO_SUCH_PATH.of(path=repr(str(path)))))
    is_record = any(path.suffix.lower() == ".json" for path in paths)
    is_played = options.players or options.daily
    if options.open or (options.deck and not is_record) or (paths[1:] and (is_record or is_played)):
        parser.error(str(words.PATH_TWICE))
    if is_record:
        return options._replace(open=paths[0], dropped=())
    return options._replace(deck=str(paths[0].absolute()), dropped=()) if is_played else options


def parse_check_deck(arguments: Sequence[str]) -> str:
    parser = _Parser("gofish check-deck", words.HELP["check-deck"])
    parser.add_argument("path", metavar="PATH")
    return str(parser.parse_args(arguments).path)


def parse_report(arguments: Sequence[str]) -> Reporting:
    parser = _Parser("gofish report", words.HELP["report"])
    parser.add_argument("--player", metavar="NAME", help=str(words.HELP["player"]))
    return Reporting(**vars(parser.parse_args(arguments)))


def parse_print_deck(arguments: Sequence[str]) -> Printing:
    parser = _Parser("gofish print-deck", words.HELP["print-deck"])
    add = parser.add_argument
    add("deck", metavar="NAME_OR_PATH", help=str(words.HELP["deck"]))
    add("out", type=Path, metavar="OUT.pdf")
    add("--paper", type=str.lower, choices=("a4", "letter"), help=str(words.HELP["paper"]))
    add("--no-backs", dest="backs", action="store_false", help=str(words.HELP["no-backs"]))
    return Printing(**vars(parser.parse_args(arguments)))


def _players(text: str) -> tuple[Seat, ...]:
    entries = [_player(line_up.plain_text(entry).strip()) for entry in text.split(",")]
    if not MIN_PLAYERS <= len(entries) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(words.SEAT_COUNT.of(count=len(entries)))
    names = [name for name, _ in entries if name]
    for place, name in enumerate(names):
        if line_up.looks(name) in map(line_up.looks, names[:place]):
            raise argparse.ArgumentTypeError(words.SAME_NAME.of(name=repr(name)))
    return line_up.named(entries)


def _player(entry: str) -> tuple[str | None, str | None]:
    if entry.lower().startswith("cpu:"):
        if (level := entry[4:].strip().lower()) not in LEVELS:
            raise argparse.ArgumentTypeError(words.UNKNOWN_LEVEL.of(level=repr(level), levels=Series(LEVELS)))
        return None, level
    if not line_up.looks(entry):
        raise argparse.ArgumentTypeError(words.EMPTY_NAME)
    return entry, None


def _rules(text: str) -> Rules:
    """A preset sets only the switches in which it differs from the defaults, so that presets mix.

    `classic` differs in none, and so puts every switch back.
    """
    switches: dict[str, Any] = {}
    for part in text.lower().split(","):
        key, is_switch, value = (each.strip() for each in part.partition("="))
        if is_switch:
            number = int(value) if re.fullmatch("-?[0-9]{1,9}", value) else value
            switches[key] = {"true": True, "false": False}.get(value, number)
        elif key in PRESETS:
            changed = PRESETS[key].switches().items() - Rules().switches().items()
            switches = {**switches, **dict(changed)} if changed else {}
        else:
            raise argparse.ArgumentTypeError(words.UNKNOWN_PRESET.of(name=repr(key), presets=Series(PRESETS)))
        try:
            Rules(**switches)
        except ValueError as error:
            raise argparse.ArgumentTypeError(files.reason(error.args[0])) from error
    return Rules(**switches)


def _language(code: str) -> str:
    catalogues = catalogues_in(data_folder())
    if language := catalogues.find(code):
        return language.code
    troubles, codes = catalogues.take_troubles(), Series(each.code for each in catalogues.all())
    raise argparse.ArgumentTypeError(
        troubles[0] if troubles else languages.UNKNOWN.of(code=repr(code), codes=codes)
    )


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch("([0-9]{1,5})[x×]([0-9]{1,5})", text.lower()):
        w, h = int(found[1]), int(found[2])
        if SMALLEST_WINDOW[0] <= w <= _LARGEST_SIDE and SMALLEST_WINDOW[1] <= h <= _LARGEST_SIDE:
            return w, h
    smallest, largest = (f"{w}x{h}" for w, h in (SMALLEST_WINDOW, (_LARGEST_SIDE, _LARGEST_SIDE)))
    raise argparse.ArgumentTypeError(words.BAD_SIZE.of(text=repr(text), smallest=smallest, largest=largest))
