"""The scores page, worked out afresh from summaries: there is no counter to lose or to add to twice."""

import datetime
import heapq
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gofish_game.match.seats import Seat

from .points import toughest
from .summary import Summary

PLACES = 10


class BestScore(NamedTuple):
    game: Summary
    seat: Seat
    points: int
    won: bool  # by this player

    @property
    def id(self) -> str:
        return self.game.id

    @property
    def date(self) -> datetime.date:
        return (self.game.started or self.game.played).date()


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    best_streak: int = 0


def best_scores(summaries: Iterable[Summary], wanted: Callable[[Seat], bool] = bool) -> list[BestScore]:
    """The ten best by the `wanted` people, highest first. Of equal scores, the earlier keeps its place."""
    scores = (
        BestScore(game, game.seats[seat], score.points, game.won(seat))
        for game in sorted(summaries, key=lambda game: game.played)
        for seat, score in game.scores.items()
        if game.finished and score.points and wanted(game.seats[seat])
    )
    return heapq.nlargest(PLACES, scores, key=lambda score: score.points)


def place_of(id: str, scores: Iterable[BestScore]) -> tuple[int, BestScore] | None:
    """Where a game's winner stands among the best scores, from 1. Books come first, so no loser is named."""
    return next(((place, best) for place, best in enumerate(scores, 1) if best.id == id and best.won), None)


def outcome(game: Summary, seat: int) -> tuple[str | None, bool, int]:
    """For the tallies: its toughest computer's level, whether this person won, and their best streak."""
    return toughest(game.seats), game.won(seat), game.scores[seat].best_streak
