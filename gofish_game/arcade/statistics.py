"""The scores page, worked out afresh from summaries: there is no counter to lose or to add to twice."""

import datetime
import heapq
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gofish_game.engine import Rules
from gofish_game.match.dealing import has_won
from gofish_game.opponents import LEVELS

from .points import toughest
from .summary import Summary, counted

PLACES = 10


class BestScore(NamedTuple):
    name: str
    animal: str
    points: int
    date: datetime.date
    rules: Rules
    assisted: bool
    id: str  # the game's
    won: bool  # by this player


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    best_streak: int = 0


def best_scores(summaries: Iterable[Summary]) -> list[BestScore]:
    """The ten best by people, highest first. Of equal scores, the earlier keeps its place."""
    scores = (
        (score.points, game, game.seats[seat], has_won(game.books, game.books[seat]))
        for game in counted(summaries)
        for seat, score in game.scores.items()
        if score.points
    )
    return [
        BestScore(
            seat.name,
            seat.animal,
            points,
            (game.started or game.played).date(),
            game.rules,
            game.assisted,
            game.id,
            won,
        )
        for points, game, seat, won in heapq.nlargest(PLACES, scores, key=lambda entry: entry[0])
    ]


def place_of(id: str, summaries: Iterable[Summary]) -> tuple[int, BestScore] | None:
    """Where a game's winner stands among the best scores, from 1. Books come first, so no loser is named."""
    places = enumerate(best_scores(summaries), 1)
    return next(((place, best) for place, best in places if best.id == id and best.won), None)


def by_level(summaries: Iterable[Summary]) -> Mapping[str, Tally]:
    """A tally for every level, easiest first. A game goes to its toughest computer; any person may win it."""
    games: dict[str, list[Summary]] = {level: [] for level in LEVELS}
    for game in counted(summaries):
        if level := toughest(game.seats):
            games[level].append(game)
    return {level: _tally(played) for level, played in games.items()}


def _tally(games: list[Summary]) -> Tally:
    wins = sum(has_won(game.books, max(game.books[seat] for seat in game.scores)) for game in games)
    streaks = (score.best_streak for game in games for score in game.scores.values())
    return Tally(len(games), wins, max(streaks, default=0))
