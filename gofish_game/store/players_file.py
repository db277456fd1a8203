"""players.json. docs/developers/formats.md describes the format."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gofish_game.match.line_up import default_name
from gofish_game.match.players import Player
from gofish_game.match.roster import Roster
from gofish_game.match.seats import ANIMALS, GUEST

from . import documents
from .documents import Field
from .faults import BadFile
from .parts import LONGEST_NAME, drawable, read_level
from .settings import read_opponents

FORMAT = 1


class Stored(NamedTuple):
    roster: Roster = Roster()
    current: str | None = None
    document: Mapping[str, Any] = {}  # as it was read, for the keys that this version does not know
    error: BadFile | None = None


def read_players(path: Path) -> Stored:
    """Whatever is sound, and what is wrong with the first thing that is not."""
    try:
        stored = documents.read(path, FORMAT, _decode)
    except BadFile as error:
        return Stored(error=error)
    if stored.error:
        stored.error.path = path
    return stored


def encode(stored: Stored) -> bytes:
    was = {str(each.get("id")): each for each in stored.document.get("players", ()) if isinstance(each, dict)}
    players = [was.get(player.id, {}) | vars(player) for player in stored.roster.entries]
    return documents.dump(
        {**stored.document, "format": FORMAT, "current": stored.current, "players": players}
    )


def _decode(document: Field) -> Stored:
    players: dict[str, Player] = {}
    errors: list[BadFile] = []
    for entry in document["players"].each():
        try:
            player = Player(_id(entry["id"]), "", ANIMALS[0])
        except BadFile as error:
            errors.append(error)
            continue
        for name, read in _READERS.items():
            try:
                if (given := entry.get(name)).value is not None:
                    player = replace(player, **{name: read(given)})
            except BadFile as error:
                errors.append(error)
        players.setdefault(player.id, replace(player, name=player.name or default_name(player.animal)))
    current = document.get("current").value
    roster = Roster(tuple(players.values()))
    return Stored(
        roster, current if isinstance(current, str) else None, document.value, next(iter(errors), None)
    )


def _id(given: Field) -> str:
    if given.of(str) in ("", GUEST) or drawable(given.value) != given.value:
        raise given.bad_value()
    return given.of(str)


_READERS: Mapping[str, Callable[[Field], Any]] = {
    "name": lambda given: drawable(given.of(str))[:LONGEST_NAME].strip(),
    "animal": lambda given: given.among(str, ANIMALS),
    **dict.fromkeys(
        ("hat", "boat", "water", "language", "cards_language", "reset_to"), lambda given: given.of(str)
    ),
    **dict.fromkeys(("helper", "removed"), lambda given: given.of(bool)),
    "level": read_level,
    "opponents": read_opponents,
    "also": lambda given: tuple(map(_id, given.each())),
}
