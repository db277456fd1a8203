"""The games that a party can play, and the play-off that settles a tie."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from gofish_game.engine import Rules

from .contest import books_in
from .dealing import tally
from .line_up import newcomer
from .record import Record, Tied
from .seats import SHARK, TEAMS, Seat, Sharing

SHORT = 9  # ranks: about 35 asks at any table, and an odd number of books, so that two sides cannot tie


class Way(StrEnum):
    """Who plays against whom."""

    EACH = "each"
    TEAMS = "teams"
    TOGETHER = "together"  # against the Shark


class Strength(StrEnum):
    SLEEPY = "sleepy"
    HUNGRY = "hungry"
    MIGHTY = "mighty"


# He always plays his best. By the size of the team, this is how many books fill his net at each strength:
# `python tools/run.py shark_race` measures them.
NETS = {1: (7, 6, 5), 2: (5, 4, 3), 3: (4, 3, 2), 4: (4, 3, 2), 5: (4, 2, 1)}

_PLAY_OFF_RANKS = {2: 6, 3: 5, 4: 4, 5: 4, 6: 4}  # by the seats: the first book comes after about six asks


def aboard(line_up: Sequence[Seat], way: Way, strength: Strength) -> tuple[Seat, ...]:
    """Who sails. A line-up keeps its flags and its computers while a way to play has no use for them."""
    if way is Way.TEAMS:
        return with_flags(line_up)
    seats = tuple(replace(seat, team=None, net=None) for seat in line_up)
    if way is Way.EACH:
        return seats
    people = tuple(seat for seat in seats if seat.is_person)
    if len(people) not in NETS:
        return people
    return (*people, replace(newcomer(people, SHARK), net=NETS[len(people)][list(Strength).index(strength)]))


def with_flags(line_up: Sequence[Seat]) -> tuple[Seat, ...]:
    """A boat with no flag joins the smaller team."""
    seats = list(line_up)
    for number, seat in enumerate(seats):
        if not seat.team:
            seats[number] = replace(seat, team=min(TEAMS, key=[each.team for each in seats].count))
    return tuple(seats)


def game(seats: tuple[Seat, ...], rules: Rules, sharing: Sharing, *, short: bool) -> Record:
    """Not yet dealt."""
    rules = replace(rules, ranks=min(rules.ranks, SHORT)) if short else rules
    record = Record(rules, seats, (), mode="party", sharing=sharing)
    return replace(record, front=record.people[0])


def race(seats: tuple[Seat, ...]) -> Record:
    """Against the Shark. House rules would spoil his strengths, so it has none."""
    return game(seats, Rules(), Sharing.OPEN, short=True)


def play_off(record: Record) -> Record | None:
    """Not yet dealt. None unless this was a party's tie, with a person in it."""
    tied, view = record.winners(), record.game().view(None)
    people = [seat for seat in tied if seat in record.people]
    if len(record.people) < 2 or not people or len(record.contest.ahead(books_in(view))) < 2:
        return None
    # The tie's trophies wait for the play-off. Whoever went last in the game goes first.
    order = tied[-1:] + tied[:-1]
    return Record(
        Rules(ranks=_PLAY_OFF_RANKS[len(order)]),
        tuple(record.seats[seat] for seat in order),
        (),
        mode=record.mode,
        sharing=record.sharing,
        front=order.index(record.front if record.front in people else people[0]),
        water=record.played_on,
        tied=Tied(record.rules, record.seats, record.front, record.wins or (0,) * len(record.seats)),
    )


def trophies(record: Record) -> dict[Seat, int]:
    """The whole party's, this game included."""
    return dict(zip((record.tied or record).seats, tally(record), strict=True))
