"""What lists, scores and stars need to know of a game, without its cards."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import NamedTuple

from gofish_game.engine import Game, Rules
from gofish_game.match.contest import unless_drawn
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat

from .legs import Stars, stars_of
from .points import Score, score


class Summary(NamedTuple):
    id: str
    started: datetime | None
    played: datetime  # when it was last saved
    mode: str
    stop: str | None
    rules: Rules
    seats: tuple[Seat, ...]
    books: tuple[int, ...]  # how many each seat has
    winners: tuple[int, ...]  # empty until the game is over
    asks: int
    assisted: bool
    scores: Mapping[int, Score]  # by seat, for people only
    leg: int | None = None
    stars: Stars = Stars.NONE
    daily: date | None = None

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def crowned(self) -> tuple[int, ...]:
        return unless_drawn(self.winners, self.books)

    def won(self, seat: int) -> bool:
        return seat in self.crowned

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(self.scores)


def summarise(id: str, record: Record, played: datetime, game: Game | None = None) -> Summary:
    """Pass the record's `game`, if it is at hand, to save replaying it."""
    game = game or record.game()
    view = game.view(None)
    return Summary(
        id=id,
        started=record.started,
        played=played,
        mode=record.mode,
        stop=record.stop,
        rules=record.rules,
        seats=record.seats,
        books=tuple(map(len, view.books)),
        winners=record.winners(game),
        asks=len(record.asks),
        assisted=record.was_assisted,
        scores={seat: score(view.history, seat, record.seats) for seat in record.people},
        leg=record.leg,
        stars=stars_of(record, view),
        daily=record.daily,
    )
