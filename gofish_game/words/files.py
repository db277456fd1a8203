"""What went wrong with a file, and what became of it."""

from pathlib import Path

from gofish_game.engine.reasons import Reason, Why
from gofish_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_game.opponents import LEVELS
from gofish_game.store.faults import BadFile, CannotSave, Fault, Notice, Unusable

from .language import Series
from .line import Line, shown, verbatim

_CAUSES = {
    Fault.MISSING: shown("there is no such file"),
    Fault.FOLDER: shown("it is a folder, not a file"),
    Fault.NOT_A_FILE: shown("it is not an ordinary file"),
    Fault.UNREADABLE: shown("it cannot be read ({detail})"),
    Fault.TOO_BIG: shown("it is too large, at more than {megabytes} MB"),
    Fault.EMPTY: shown("it is empty"),
    Fault.NOT_UTF8: shown("it is not JSON text in UTF-8"),
    Fault.NOT_JSON: shown("it is not valid JSON (see line {number})"),
    Fault.TOO_DEEP: shown("its lists or objects are nested too deeply"),
    Fault.NEWER: shown("it is from a newer version of Go Fish (format {number})"),
    Fault.MISSING_KEY: shown("“{key}” is missing"),
    Fault.WRONG_TYPE: shown("“{key}” should be {kind}"),
    Fault.BAD_VALUE: shown("“{key}” cannot be {detail}"),
    Fault.UNKNOWN_LEVEL: shown("there is no computer level {detail}; the levels are {levels}"),
    Fault.SEAT_COUNT: shown("a game has {fewest} to {most} seats, not {number}"),
    Fault.BAD_RULES: shown("{detail}"),
    Fault.BAD_DEAL: shown("{detail}"),
    Fault.TOO_MANY_ASKS: shown("it has too many asks, at more than {number}"),
    Fault.NOT_AN_ASK: shown(
        'ask {number} should be a seat and what it was asked for, like [1, "7"], not {detail}'
    ),
    Fault.ILLEGAL_ASK: shown("ask {number} is illegal: {detail}"),
}
_REASONS = {reason: shown(reason.value) for reason in Reason}
_KINDS = {
    "dict": shown("an object in {{ }}"),
    "list": shown("a list in [ ]"),
    "str": shown("text in quotes"),
    "int": shown("a whole number"),
    "bool": shown("true or false"),
}
_NOT_AN_OBJECT = shown("it should hold one JSON object, in {{ }}")
_LONG_NUMBER = shown("it has a number too long to read as JSON")
_CANNOT_OPEN = shown("Cannot open {file}: {cause}.")
_SET_ASIDE = shown("{file} is damaged: {cause}. It was set aside as {where}.")
_LEFT_ALONE = shown("{file} was left alone: {cause}.")
_NO_ROOM = shown("Go Fish cannot save: there is no room in {folder}.")
_READ_ONLY = shown("Go Fish cannot save: {folder} cannot be written to.")
_PLAY_ON = shown("You can play on, and it will keep trying until you quit.")
_WOULD_BE_LOST = shown("If you quit now, a game will be lost.")
_LOST = shown("A game was not saved.")

BAD_NAME = shown("That file’s name has letters that the game cannot read. Rename it, and drop it again.")


def refusal(error: BadFile) -> Line:
    return _CANNOT_OPEN.of(file=_printable(error.path), cause=_cause(error))


def reason(why: str) -> Line:
    """The engine's, for refusing a rule, a deal or an ask."""
    return _REASONS[why.reason].of(**why.slots) if isinstance(why, Why) else verbatim(why)


def notice(news: Notice) -> Line:
    match news:
        case Unusable(error, Path() as where):
            return _SET_ASIDE.of(
                file=_printable(error.path.name), cause=_cause(error), where=_printable(where)
            )
        case Unusable(error):
            return _LEFT_ALONE.of(file=_printable(error.path.name), cause=_cause(error))
        case CannotSave():
            return _trouble(news).then(_PLAY_ON)


def unsaved(why: CannotSave) -> Line:
    return _trouble(why).then(_WOULD_BE_LOST)


def lost(why: CannotSave) -> Line:
    return _trouble(why).then(_LOST)


def _trouble(why: CannotSave) -> Line:
    return (_NO_ROOM if why.full else _READ_ONLY).of(folder=_printable(why.folder))


def _cause(error: BadFile) -> Line:
    if error.fault is Fault.WRONG_TYPE and not error.key:
        return _NOT_AN_OBJECT
    if error.fault is Fault.NOT_JSON and not error.number:
        return _LONG_NUMBER
    return _CAUSES[error.fault].of(
        key=_printable(error.key[:100]),
        detail=reason(error.detail),
        number=str(error.number)[:20],
        kind=_KINDS.get(error.detail),
        megabytes=error.number >> 20,
        levels=Series(LEVELS),
        fewest=MIN_PLAYERS,
        most=MAX_PLAYERS,
    )


def _printable(text: Path | str) -> str:
    """On one line, and with nothing that a font or a terminal would choke on."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))
