"""What a seat did in one finished game, as counts that add up from game to game."""

from collections import Counter
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import TypeAlias

from gofish_game.engine import RANKS, Booked, Game
from gofish_game.match.contest import Contest
from gofish_game.match.record import Record
from gofish_game.match.seats import SHARK
from gofish_game.packs.creatures import CREATURES

from . import awards
from .awards import History

Deeds: TypeAlias = Mapping[str, int]

GAME = "game"
CREATURE_OF = {rank: each.one.lower() for rank, each in zip(RANKS, CREATURES.sets, strict=True)}
LUCKY_DRAWS, BEHIND, BIG_CATCH, RUN, GIVEN, LEAD = 3, 3, 3, 4, 10, 6  # the least that makes a feat


class Feat(StrEnum):
    LUCKY = "lucky"
    COMEBACK = "comeback"
    BEAT_SHARK = "beat-shark"
    BIG_CATCH = "big-catch"
    RUN = "run"
    PARTY = "party"
    DAILY = "daily"
    GENEROUS = "generous"
    BY_A_MILE = "by-a-mile"
    FIRST_AND_LAST = "first-and-last"


def book_of(creature: str) -> str:
    return f"book:{creature}"


def game_on(water: str) -> str:
    return f"water:{water}"


def deeds_in(record: Record, game: Game, seat: int) -> Counter[str]:
    return deeds(record, game.view(None).history, record.winners(game), seat)


def deeds(record: Record, history: History, winners: Collection[int], seat: int) -> Counter[str]:
    """A book is its rank's creature, whatever the deck shows, and a pair is a book."""
    books = [event for event in history if isinstance(event, Booked)]
    laid = [book_of(CREATURE_OF[book.rank]) for book in books if book.seat == seat]
    leads, won = _leads(record.contest, books, seat), seat in winners
    beaten = [other for number, other in enumerate(record.seats) if won and number not in winners]
    feats = {
        Feat.LUCKY: awards.lucky_draws(history, seat) >= LUCKY_DRAWS,
        Feat.COMEBACK: won and min(leads) <= -BEHIND,
        Feat.BEAT_SHARK: any(other.computer == SHARK and not other.net for other in beaten),
        Feat.BIG_CATCH: awards.biggest_catch(history, seat) >= BIG_CATCH,
        Feat.RUN: awards.catches_in_a_row(history, seat) >= RUN,
        Feat.PARTY: len(record.people) > 1,
        Feat.DAILY: record.daily is not None,
        Feat.GENEROUS: awards.cards_given(history, seat) >= GIVEN,
        Feat.BY_A_MILE: won and leads[-1] >= LEAD,
        Feat.FIRST_AND_LAST: len(books) > 1 and books[0].seat == books[-1].seat == seat,
    }
    return Counter([GAME, game_on(record.played_on), *laid, *(str(feat) for feat in Feat if feats[feat])])


def _leads(contest: Contest, books: list[Booked], seat: int) -> list[int]:
    """How far the seat's side was ahead of the best of the others: at the start, and after each book."""
    laid, leads = [0] * sum(map(len, contest.sides)), [0]
    for book in books:
        laid[book.seat] += 1
        totals = contest.totals(laid)
        own = totals.pop(contest.sides.index(contest.side_of(seat)))
        leads.append(own - max(totals, default=0))
    return leads
