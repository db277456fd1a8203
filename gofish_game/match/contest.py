"""Who plays against whom, and what wins. The engine counts each seat's books, and knows of no teams."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from gofish_game.engine import View

from .seats import Seat

Side: TypeAlias = tuple[int, ...]  # its seats


def books_in(view: View) -> list[int]:
    return [len(each) for each in view.books]


def books_in_all(view: View) -> int:
    return view.rules.ranks * view.rules.books_per_rank


def unless_drawn(winners: tuple[int, ...], books: Sequence[int]) -> tuple[int, ...]:
    """A shared win is a win, but a game with no books at all is a draw."""
    return winners if any(books) else ()


@dataclass(frozen=True)
class Contest:
    sides: tuple[Side, ...]  # a seat with no flag is a side of its own. With a net, the Shark's is the last
    net: int | None = None  # the Shark wins by filling it, and everyone else by stopping him
    play_off: bool = False  # the first book wins

    @classmethod
    def of(cls, seats: Sequence[Seat], *, play_off: bool = False) -> Self:
        numbers = range(len(seats))
        for shark in numbers:
            if net := seats[shark].net:
                return cls((tuple(seat for seat in numbers if seat != shark), (shark,)), net)
        flags = [seat.team or number for number, seat in enumerate(seats)]
        sides = (tuple(seat for seat in numbers if flags[seat] == flag) for flag in dict.fromkeys(flags))
        return cls(tuple(sides), play_off=play_off)

    @property
    def shark(self) -> int | None:
        """The seat that everyone is against."""
        return self.sides[-1][0] if self.net else None

    @property
    def has_teams(self) -> bool:
        return bool(self.net) or any(len(side) > 1 for side in self.sides)

    def frees(self, seat: int) -> bool:
        """Whether its books swim free, rather than ride a log."""
        return self.shark not in (None, seat)

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def totals(self, books: Sequence[int]) -> list[int]:
        return [sum(books[seat] for seat in side) for side in self.sides]

    def ahead(self, books: Sequence[int]) -> tuple[Side, ...]:
        """Whoever wins if the game ends now."""
        totals = self.totals(books)
        if self.net:
            return (self.sides[totals[-1] >= self.net],)
        return tuple(side for side, total in zip(self.sides, totals, strict=True) if total == max(totals))

    def winners(self, books: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(seat for side in self.ahead(books) for seat in side))

    def settled(self, books: Sequence[int], left: int) -> bool:
        """Whether the books that are left can no longer change who wins, or make it a tie."""
        totals = self.totals(books)
        if self.net:
            return not totals[-1] < self.net <= totals[-1] + left
        if self.play_off:
            return any(totals)
        first, second, *_ = *sorted(totals, reverse=True), 0
        return left == 0 or first > second + left
