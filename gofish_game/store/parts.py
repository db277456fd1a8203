"""Rules and seats, which records and settings both hold."""

import re
from collections.abc import Sequence
from typing import Any

from gofish_game.engine import Rules
from gofish_game.match.seats import ANIMALS, SHARK, TEAMS, Seat, Sharing
from gofish_game.opponents import LEVELS

from .documents import Field
from .faults import BadFile, Fault

LONGEST_NAME = 200
_NETS = range(1, 27)  # books
_UNDRAWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def drawable(text: str) -> str:
    """On one line, without the control codes and lone surrogates that no font or file name can take."""
    return _UNDRAWABLE.sub(lambda found: " " if found[0].isspace() else "", text)


def read_rules(field: Field) -> Rules:
    try:
        return Rules(**field.of(dict))
    except ValueError as error:
        raise BadFile(Fault.BAD_RULES, detail=error.args[0]) from None


def read_sharing(field: Field) -> Sharing:
    return Sharing(field.among(str, tuple(Sharing)))


def read_level(field: Field) -> str:
    if field.of(str) not in LEVELS:
        raise BadFile(Fault.UNKNOWN_LEVEL, key=field.key, detail=repr(field.value))
    return field.of(str)


def read_seats(field: Field, fewest: int) -> tuple[Seat, ...]:
    if not fewest <= len(field.of(list)) <= len(ANIMALS):
        raise BadFile(Fault.SEAT_COUNT, number=len(field.value))
    seats = list(field.each())
    names = [drawable(seat["name"].of(str))[:LONGEST_NAME] for seat in seats]
    levels = [None if seat.get("computer").value is None else read_level(seat["computer"]) for seat in seats]
    animals = _animals([seat.get("animal", "").of(str) for seat in seats], names, levels)
    return tuple(
        _seat(seat, name if name.strip() else animal.capitalize(), animal, level)
        for seat, name, animal, level in zip(seats, names, animals, levels, strict=True)
    )


def plain_seat(seat: Seat) -> dict[str, Any]:
    return {key: value for key, value in vars(seat).items() if value or key == "name"}


def _seat(field: Field, name: str, animal: str, level: str | None) -> Seat:
    team, net = field.get("team"), field.get("net")
    return Seat(
        name,
        animal,
        level,
        helper=field.get("helper", False).of(bool),
        player=drawable(field.get("player", "").of(str)) or None,
        own_hat=field.get("own_hat").maybe(str),
        boat=field.get("boat").maybe(str),
        team=None if team.value is None else team.among(str, TEAMS),
        net=None if net.value is None or animal != SHARK else net.among(int, _NETS),
    )


def _animals(stated: Sequence[str], names: Sequence[str], levels: Sequence[str | None]) -> list[str]:
    """A different animal for each seat: the one it states, else the one it is named after, else any.

    Only a computer of his level is the Shark, and only if it says so: older records keep their hats.
    """
    sharks = [seat for seat, animal in enumerate(stated) if animal == levels[seat] == SHARK]
    free, given = list(ANIMALS), dict.fromkeys(sharks[:1], SHARK)
    for wishes in (stated, [name.strip().lower() for name in names]):
        for seat, wish in enumerate(wishes):
            if seat not in given and wish in free:
                given[seat] = wish
                free.remove(wish)
    return [given.get(seat) or free.pop(0) for seat in range(len(names))]
