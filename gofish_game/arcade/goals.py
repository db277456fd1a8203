"""Something to go for in a game, besides winning. Whether it is met follows from public events."""

from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from gofish_game.engine import JOKERS, Booked, Caught, Rank, View
from gofish_game.engine.cards import of_rank
from gofish_game.match.past import exchanges

from .points import score


class Aim(Enum):
    LAND = auto()  # a book of `rank`
    FIRST_BOOK = auto()
    LAST_BOOK = auto()
    JOKER_BOOK = auto()
    BOOKS = auto()  # `number` of them
    CATCHES = auto()  # `number` of them
    STREAK = auto()  # `number` catches in a row
    BIG_CATCH = auto()  # `number` cards at once
    EVERYONE = auto()  # a catch from each rival
    LISTEN = auto()  # `number` catches of what the rival had asked for


class Goal(NamedTuple):
    aim: Aim
    number: int = 1
    rank: Rank = ""


class Progress(NamedTuple):
    steps: tuple[bool, ...]  # which have been taken
    met: bool = False
    missed: bool = False  # it can no longer be met


def progress(goal: Goal, view: View, seat: int) -> Progress:
    """Cards in the hand count as steps only in the seat's own view."""
    return _MEASURES[goal.aim](goal, view, seat)


def is_fair(goal: Goal, dealt: View) -> bool:
    """Whether a deal leaves its viewer's goal undecided, with a card to go after it with."""
    assert dealt.seat is not None
    start = progress(goal, dealt, dealt.seat)
    if goal.aim is Aim.JOKER_BOOK and not set(JOKERS) & set(dealt.hand):
        return False
    return not (start.met or start.missed) and (goal.aim is not Aim.LAND or any(start.steps))


def _counted(done: int, needed: int) -> Progress:
    return Progress(_steps(done, needed), done >= needed)


def _book(view: View, held: int, *, met: bool, missed: bool) -> Progress:
    """A step for each card of the book that it takes."""
    size = view.rules.book_size
    return Progress(_steps(size if met else 0 if missed else held, size), met, missed and not met)


def _steps(done: int, needed: int) -> tuple[bool, ...]:
    return tuple(step < done for step in range(needed))


def _laid(view: View) -> list[Booked]:
    return [event for event in view.history if isinstance(event, Booked)]


def _catches(view: View, seat: int) -> list[Caught]:
    return [event for event in view.history if isinstance(event, Caught) and event.seat == seat]


def _most_of_a_kind(view: View) -> int:
    return max(Counter(card[0] for card in view.hand if card not in JOKERS).values(), default=0)


def _land(goal: Goal, view: View, seat: int) -> Progress:
    gone = sum(books.count(goal.rank) for books in view.books) == view.rules.books_per_rank
    return _book(view, len(of_rank(view.hand, goal.rank)), met=goal.rank in view.books[seat], missed=gone)


def _first_book(goal: Goal, view: View, seat: int) -> Progress:
    first = [book.seat for book in _laid(view)[:1]]
    return _book(view, _most_of_a_kind(view), met=first == [seat], missed=bool(first))


def _last_book(goal: Goal, view: View, seat: int) -> Progress:
    last = [book.seat for book in _laid(view)[view.rules.ranks * view.rules.books_per_rank - 1 :]]
    return Progress((last == [seat],), last == [seat], last not in ([], [seat]))


def _joker_book(goal: Goal, view: View, seat: int) -> Progress:
    wild = [book.seat for book in _laid(view) if set(JOKERS) & set(book.cards)]
    held = _most_of_a_kind(view) + bool(set(JOKERS) & set(view.hand))
    return _book(view, held, met=seat in wild, missed=len(wild) == len(JOKERS))


def _books(goal: Goal, view: View, seat: int) -> Progress:
    own, left = len(view.books[seat]), view.rules.ranks * view.rules.books_per_rank - len(_laid(view))
    return _counted(own, goal.number)._replace(missed=own + left < goal.number)


def _catch_count(goal: Goal, view: View, seat: int) -> Progress:
    return _counted(len(_catches(view, seat)), goal.number)


def _streak(goal: Goal, view: View, seat: int) -> Progress:
    """The streak is the score's, so a lucky draw is as good as a catch."""
    _, now, best = score(view.history, seat, ())
    return _counted(best if best >= goal.number else now, goal.number)


def _big_catch(goal: Goal, view: View, seat: int) -> Progress:
    met = any(len(catch.cards) >= goal.number for catch in _catches(view, seat))
    return _counted(goal.number * met, goal.number)


def _everyone(goal: Goal, view: View, seat: int) -> Progress:
    caught_from = {catch.target for catch in _catches(view, seat)}
    steps = tuple(rival in caught_from for rival in range(view.players) if rival != seat)
    return Progress(steps, all(steps))


def _listen(goal: Goal, view: View, seat: int) -> Progress:
    heard: set[tuple[int, Rank]] = set()
    caught = 0
    for ask in exchanges(view.history):
        caught += ask.seat == seat and bool(ask.caught) and (ask.target, ask.want[0]) in heard
        heard.add((ask.seat, ask.want[0]))
    return _counted(caught, goal.number)


_MEASURES: Mapping[Aim, Callable[[Goal, View, int], Progress]] = {
    Aim.LAND: _land,
    Aim.FIRST_BOOK: _first_book,
    Aim.LAST_BOOK: _last_book,
    Aim.JOKER_BOOK: _joker_book,
    Aim.BOOKS: _books,
    Aim.CATCHES: _catch_count,
    Aim.STREAK: _streak,
    Aim.BIG_CATCH: _big_catch,
    Aim.EVERYONE: _everyone,
    Aim.LISTEN: _listen,
}
