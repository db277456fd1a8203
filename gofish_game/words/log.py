"""The game so far, a line for each thing that everyone saw."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gofish_game.engine import Asked, Booked, Caught, Drew, Event, LuckyDraw, Missed, Rank, SwamAway, WentOut

from .cast import Cast
from .line import Line, shown

TITLE = shown("The game so far")
EMPTY = shown("Nobody has asked yet.")


def _told(*texts: str) -> list[Line]:
    """Of someone else, of you, and, where there is a target, of what was done to you."""
    return [shown(text) for text in texts]


_GOT = _told("{name} got {what} from {target}", "You got {what} from {target}", "{name} got {what} from you")
_MISSED = _told(
    "{name} asked {target} for {what}: go fish",
    "You asked {target} for {what}: go fish",
    "{name} asked you for {what}: go fish",
)
_LUCKY = _told("{name} had a lucky draw: {what}", "You had a lucky draw: {what}")
_DREW = _told("{name} had nothing to ask for and drew {what}", "You had nothing to ask for and drew {what}")
_BOOK = _told("{name} laid a book of {what}", "You laid a book of {what}")
_PAIR = _told("{name} laid a pair of {what}", "You laid a pair of {what}")
_SWAM = _told(
    "{what} swam away from {name}: a Joker took its place",
    "{what} swam away from you: a Joker took its place",
)
_SWAM_FROM_POND = shown("{what} swam away from the pond: a Joker took its place")
_WENT_OUT = _told("{name} went out", "You went out")


class Entry(NamedTuple):
    seat: int | None
    rank: Rank | None
    text: Line
    is_ask: bool = False


def entries(cast: Cast, history: Sequence[Event]) -> list[Entry]:
    """An ask gets its line once it is answered. Nothing here reads a drawn or dealt card."""
    found = (_entry(cast, event, asked) for asked, event in pairwise(history))
    return [entry for entry in found if entry]


def last_ask(cast: Cast, history: Sequence[Event]) -> list[Entry]:
    return [entry for entry in entries(cast, history) if entry.is_ask][-1:]


def _entry(cast: Cast, event: Event, previous: Event) -> Entry | None:
    def told(
        lines: list[Line], seat: int, rank: Rank | None, what: object, target: int | None = None
    ) -> Entry:
        line = lines[1 if seat == cast.you else 2 if target is not None and target == cast.you else 0]
        text = line.of(name=cast.name(seat), what=what, target=cast.name(target or 0))
        return Entry(seat, rank, text, target is not None)

    match event, previous:
        case Caught(seat, target, cards), Asked(want=want):
            what = cast.card(want) if len(want) > 1 else cast.counted(len(cards), want)
            return told(_GOT, seat, want[0], what, target)
        case Missed(seat, target, want), _:
            return told(_MISSED, seat, want[0], cast.want(want), target)
        case LuckyDraw(seat, card), _:
            return told(_LUCKY, seat, card[0], cast.one(card[0]))
        case Drew(seat, count, empty_hand=True), _:
            return told(_DREW, seat, None, count)
        case Booked(seat, rank, cards), _:
            return told(_PAIR if len(cards) == 2 else _BOOK, seat, rank, cast.many(rank))
        case SwamAway(int(seat), card), _:
            return told(_SWAM, seat, card[0], cast.counted(1, card[0]))
        case SwamAway(_, card), _:
            return Entry(None, card[0], _SWAM_FROM_POND.of(what=cast.counted(1, card[0])))
        case WentOut(seat), _:
            return told(_WENT_OUT, seat, None, None)
    return None
