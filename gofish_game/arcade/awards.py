"""One kind award for every player. Each follows from public events, and nobody at the table did better."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from gofish_game.engine import Asked, Booked, Caught, Drew, Event, LuckyDraw, Missed, Rank
from gofish_game.match.record import Record

History: TypeAlias = Sequence[Event]


class Award(StrEnum):
    LISTENER = "listener"
    LUCKY = "lucky"
    BIG_CATCH = "big-catch"
    STREAK = "streak"
    COMEBACK = "comeback"
    FIRST_BOOK = "first-book"
    LAST_BOOK = "last-book"
    GENEROUS = "generous"
    ANGLER = "angler"
    CURIOUS = "curious"
    GOOD_SPORT = "good-sport"  # for playing to the end, so it is true of anyone


def awards(record: Record) -> tuple[Award, ...]:
    """By seat. As few as possible are left to be good sports, and people are served first."""
    seats = range(len(record.seats))
    deserved = earned(record.game().view(None).history, len(seats))
    holders: dict[Award, int] = {}

    def serve(seat: int, tried: set[Award]) -> bool:
        """A free award if there is one, or else one whose holder can take another."""
        for award in sorted(deserved[seat], key=lambda award: award in holders):
            if award not in tried:
                tried.add(award)
                if award not in holders or serve(holders[award], tried):
                    holders[award] = seat
                    return True
        return False

    for seat in sorted(seats, key=lambda seat: seat not in record.people):
        serve(seat, set())
    given = {seat: award for award, seat in holders.items()}
    return tuple(given.get(seat, Award.GOOD_SPORT) for seat in seats)


def earned(history: History, players: int) -> list[list[Award]]:
    """For each seat, every feat in which it was best or equal best, the proudest first."""
    found: list[list[Award]] = [[] for _ in range(players)]
    for award, (measure, least) in _FEATS.items():
        amounts = [measure(history, seat) for seat in range(players)]
        for seat, amount in enumerate(amounts):
            if amount == max(amounts) >= least:
                found[seat].append(award)
    return found


def _overheard(history: History, seat: int) -> int:
    """Catches of what the other seat had been heard to ask for."""
    heard: set[tuple[int, Rank]] = set()
    count = 0
    for event in history:
        if isinstance(event, Asked):
            heard.add((event.seat, event.want[0]))
        elif isinstance(event, Caught) and (asked := (event.target, event.cards[0][0])) in heard:
            heard.remove(asked)
            count += event.seat == seat
    return count


def lucky_draws(history: History, seat: int) -> int:
    return sum(isinstance(event, LuckyDraw) and event.seat == seat for event in history)


def biggest_catch(history: History, seat: int) -> int:
    return max(
        (len(each.cards) for each in history if isinstance(each, Caught) and each.seat == seat), default=0
    )


def catches_in_a_row(history: History, seat: int) -> int:
    return max(_runs(history, seat, Caught))


def _misses_before_a_catch(history: History, seat: int) -> int:
    return max(_runs(history, seat, Missed)[:-1], default=0)


def _runs(history: History, seat: int, outcome: type[Caught | Missed]) -> list[int]:
    """How many of the seat's asks in a row had this outcome, between those that had the other."""
    runs = [0]
    for event in history:
        if isinstance(event, Caught | Missed) and event.seat == seat:
            runs.append(runs.pop() + 1 if isinstance(event, outcome) else 0)
    return runs


def _first_book(history: History, seat: int) -> int:
    """Nobody's feat if it came straight from the deal."""
    for place, event in enumerate(history):
        if isinstance(event, Booked):
            return event.seat == seat and any(isinstance(each, Asked) for each in history[:place])
    return 0


def _last_book(history: History, seat: int) -> int:
    return [event.seat for event in history if isinstance(event, Booked)][-1:] == [seat]


def cards_given(history: History, seat: int) -> int:
    return sum(len(event.cards) for event in history if isinstance(event, Caught) and event.target == seat)


def _cards_fished(history: History, seat: int) -> int:
    drawn = sum(event.count for event in history if isinstance(event, Drew) and event.seat == seat)
    return drawn + lucky_draws(history, seat)


def _kinds_asked_for(history: History, seat: int) -> int:
    return len({event.want[0] for event in history if isinstance(event, Asked) and event.seat == seat})


class _Feat(NamedTuple):
    measure: Callable[[History, int], int]
    least: int  # any less is not worth a medal


_FEATS = {
    Award.LISTENER: _Feat(_overheard, 1),
    Award.LUCKY: _Feat(lucky_draws, 1),
    Award.BIG_CATCH: _Feat(biggest_catch, 2),
    Award.STREAK: _Feat(catches_in_a_row, 2),
    Award.COMEBACK: _Feat(_misses_before_a_catch, 2),
    Award.FIRST_BOOK: _Feat(_first_book, 1),
    Award.LAST_BOOK: _Feat(_last_book, 1),
    Award.GENEROUS: _Feat(cards_given, 1),
    Award.ANGLER: _Feat(_cards_fished, 1),
    Award.CURIOUS: _Feat(_kinds_asked_for, 2),
}
