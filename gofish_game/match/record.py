"""A record is both the save and the replay: the rules, the seats, the deck's order and the asks."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple

from gofish_game.engine import Ask, Card, Game, Rank, Rules

from .contest import Contest, books_in
from .seats import Seat, Sharing

POND = "pond"  # the water that is always open
MOST_NAMINGS = 20_000


class Naming(NamedTuple):
    """In Practise, a person's first try of a turn at a set's name."""

    seat: int
    rank: Rank
    right: bool


class Tied(NamedTuple):
    """The party whose tie a play-off settles, so that it can go on afterwards."""

    rules: Rules
    seats: tuple[Seat, ...]
    front: int
    wins: tuple[int, ...]  # before the tie


@dataclass(frozen=True)
class Record:
    rules: Rules
    seats: tuple[Seat, ...]
    deck: tuple[Card, ...]
    asks: tuple[Ask, ...] = ()
    started: datetime | None = None
    mode: str = "own"  # which button began it: little, family, shark, own, party, trip or daily
    stop: str | None = None  # which water, on the fishing trip
    sharing: Sharing = Sharing.WATCH
    front: int = 0  # the seat that sits by the tray
    pack: Mapping[str, Any] | None = None  # as packs.saved writes it; None is the pond creatures
    assisted: bool = False
    wins: tuple[int, ...] = ()  # each seat's tally before this game, when playing again
    missed: tuple[Rank, ...] = ()  # sets named wrongly in Practise, by anyone
    named: tuple[Naming, ...] = ()
    water: str | None = None  # the scenery, by its stop's id; `played_on` fills in for None
    leg: int | None = None  # which of the stop's games, from 1. The first release had one, with no number
    daily: date | None = None  # whose pond it is
    for_fun: bool = False  # at a daily pond, so that it is never taken for the first try
    tied: Tied | None = None  # in a play-off

    @property
    def played_on(self) -> str:
        return self.water or self.stop or POND

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_person)

    @property
    def was_assisted(self) -> bool:
        open_hands = self.sharing is Sharing.OPEN
        return self.assisted or open_hands or any(self.seats[seat].helper for seat in self.people)

    @property
    def contest(self) -> Contest:
        return Contest.of(self.seats, play_off=self.tied is not None)

    @property
    def is_scored(self) -> bool:
        """Points are each player's own, so they keep out of a game between teams, and of a play-off."""
        return not (self.contest.has_teams or self.tied)

    def winners(self, game: Game | None = None) -> tuple[int, ...]:
        """Every seat of the sides with most books; none until it is over. A `game` saves replaying it."""
        view = (game or self.game()).view(None)
        over = view.turn is None or (self.tied and any(view.books))
        return self.contest.winners(books_in(view)) if over else ()

    def games(self) -> Iterator[Game]:
        """The game as dealt, and after each ask."""
        game = Game.deal(self.rules, len(self.seats), self.deck)
        yield game
        for ask in self.asks:
            game = game.play(ask)
            yield game

    def game(self) -> Game:
        """The game as it stands. Only the first call replays it."""
        return self._last_game

    @cached_property
    def _last_game(self) -> Game:
        return deque(self.games(), maxlen=1)[0]
