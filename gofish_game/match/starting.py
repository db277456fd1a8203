"""Starting a game: it is dealt, and then handed to whoever saves, at once and after every change."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from math import ceil
from random import Random
from typing import Protocol

from gofish_game.engine import Game
from gofish_game.packs.pack import Pack
from gofish_game.packs.rotation import for_game
from gofish_game.packs.saved import to_saved

from .dealing import shuffled
from .record import Record
from .sitting import Sitting


class Saver(Protocol):
    def new_id(self) -> str: ...
    def save(self, id: str, record: Record, game: Game | None = None) -> str: ...


def deal(undealt: Record, whole: Pack, played: Mapping[str, int], rng: Random) -> tuple[Record, Pack]:
    """Shuffle for a record that has its rules and seats, and take the sets that were `played` least."""
    rules = replace(undealt.rules, ranks=min(undealt.rules.ranks, len(whole.sets)))
    deck = shuffled(rules, len(undealt.seats), rng, bookless=undealt.tied is not None)
    pack = for_game(whole, rules.ranks, played, Random(rng.random()))
    # With fewer sets than were asked for, the Shark's net shrinks to match.
    seats = tuple(
        replace(seat, net=seat.net and ceil(seat.net * rules.ranks / undealt.rules.ranks))
        for seat in undealt.seats
    )
    return replace(undealt, rules=rules, seats=seats, deck=deck, pack=to_saved(pack)), pack


class SavedGame:
    """A sitting that saves itself. Without an `id` it is a new game, which starts now."""

    def __init__(
        self, saver: Saver, record: Record, rng: Random, by_hand: Callable[[], bool], id: str | None = None
    ) -> None:
        if id is None:
            # To the microsecond, since games with the same start and deck count as one.
            record = replace(record, started=datetime.now().astimezone())
            id = saver.save(saver.new_id(), record)
        self._saver, self.id = saver, id
        self.sitting = Sitting(record, Random(rng.random()), self._keep, by_hand=by_hand)

    def _keep(self, record: Record, game: Game) -> None:
        self.id = self._saver.save(self.id, record, game)  # it changes if another copy has played on
