"""What has just happened that is worth a remark. It rests on public events alone."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from gofish_game.engine import Asked, Caught, Drew, Event, LuckyDraw, Missed

_MANY = 3  # cards, or misses


class Occasion(Enum):
    ROBBED = auto()  # of three cards at once
    ASKED_BACK = auto()  # for the very kind that it has just asked for
    THIRD_MISS = auto()  # in a row


class Cue(NamedTuple):
    seat: int  # who remarks on it
    occasion: Occasion


def cue(history: Sequence[Event]) -> Cue | None:
    match history[-1]:
        case Caught(_, target, cards) if len(cards) >= _MANY:
            return Cue(target, Occasion.ROBBED)
        case Caught(_, target, cards) if _asked_back(history, target, cards[0][0]):
            return Cue(target, Occasion.ASKED_BACK)
        case Drew(seat, empty_hand=False) if _misses_in_a_row(history, seat) == _MANY:
            return Cue(seat, Occasion.THIRD_MISS)
    return None


def times_so_far(history: Sequence[Event]) -> int:
    """How often the last event's cue has come up, this time included."""
    last, kind = cue(history), type(history[-1])
    return sum(cue(history[:end]) == last for end, event in enumerate(history, 1) if type(event) is kind)


def _asked_back(history: Sequence[Event], target: int, rank: str) -> bool:
    asks = (event for event in reversed(history[:-2]) if isinstance(event, Asked))
    before = next(asks, None)
    return before is not None and (before.seat, before.want[0]) == (target, rank)


def _misses_in_a_row(history: Sequence[Event], seat: int) -> int:
    misses = 0
    for event in reversed(history):
        if isinstance(event, Caught | LuckyDraw) and event.seat == seat:
            break
        misses += isinstance(event, Missed) and event.seat == seat
    return misses
