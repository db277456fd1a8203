"""Looking back on a game: the asks that were certain, one way or the other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from ..engine import Ask, Asked, View
from ..opponents.certainty import Certainty
from ..opponents.ledger import Ledger
from ..opponents.odds import Odds
from ..opponents.pike import likeliest


class Verdict(StrEnum):
    TAKEN = auto()  # a sure catch, taken
    MISSED = auto()  # a sure catch was there, and another ask was made
    HOPELESS = auto()  # sure to fail, while some other ask was not


@dataclass(frozen=True, slots=True)
class Remark:
    number: int  # of asks made before this one in the game
    seat: int
    verdict: Verdict
    ask: Ask
    better: Ask | None  # None for a sure catch taken


def review(turns: Iterable[tuple[View, Ask]]) -> tuple[Remark, ...]:
    """Remarks on any turns of one game, each the asker's own view and the ask made, in the order played.

    A turn gets one remark at most: a hopeless ask made in place of a sure catch is `MISSED`.
    """
    return tuple(filter(None, review_each(sorted(turns, key=lambda turn: len(turn[0].history)))))


def review_each(turns: Iterable[tuple[View, Ask]]) -> Iterator[Remark | None]:
    """As `review`, but a turn at a time, with None for one that gets no remark. They must come in order."""
    ledger = None
    for view, ask in turns:
        if view.seat is None or ask not in view.legal_asks:
            raise ValueError(f"{ask!r} is not a legal ask in its view: use the asker's view before the ask")
        ledger = ledger or Ledger(view)
        ledger.catch_up(view)
        if judged := _judge(view, ask, ledger):
            verdict, better = judged
            number = sum(isinstance(event, Asked) for event in view.history)
            yield Remark(number, view.seat, verdict, ask, better)
        else:
            yield None


def _judge(view: View, ask: Ask, ledger: Ledger) -> tuple[Verdict, Ask | None] | None:
    certain = Certainty(view, ledger)
    if certain.sure_catch(ask):
        return Verdict.TAKEN, None
    if sure := next(filter(certain.sure_catch, view.legal_asks), None):
        return Verdict.MISSED, sure
    if certain.hopeless(ask) and not all(map(certain.hopeless, view.legal_asks)):
        return Verdict.HOPELESS, likeliest(view, Odds(view, ledger))[0]
    return None
