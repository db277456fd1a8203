"""Named numbers that the index keeps for each player's seat in a finished game."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from gofish_game.arcade.deeds import deeds_in
from gofish_game.engine import Game
from gofish_game.match.record import Record

Source: TypeAlias = Callable[[Record, Game, int], Mapping[str, int]]  # the last is the seat

# Each begins its names with a word of its own. A change to any raises `schema.FORMAT`.
SOURCES: list[Source] = [deeds_in]


def facts_of(record: Record, game: Game, seat: int) -> dict[str, int]:
    return {name: value for source in SOURCES for name, value in source(record, game, seat).items()}
