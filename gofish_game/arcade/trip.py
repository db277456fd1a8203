"""The fishing trip: eight waters, each one change away from the last."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from gofish_game.engine import PRESETS, Rules
from gofish_game.match.dealing import has_won
from gofish_game.match.record import POND

from .summary import Summary

FINISHED, WON, LANDED_GOAL = 1, 2, 3  # stars


@dataclass(frozen=True)
class Stop:
    id: str
    rules: Rules
    opponents: tuple[str, ...]  # their levels
    goal: int  # win with this many books for the third star
    introduces: str | None = None  # the switch that changes here; None where the table does instead


_PAIRS = PRESETS["little"]
_FOURS = replace(_PAIRS, book_size=4)
_WHOLE_DECK = replace(_FOURS, ranks=13)
_JOKERS = replace(_WHOLE_DECK, jokers=True)
_ASKED_NEXT = replace(_JOKERS, next_turn="asked")

STOPS = (
    Stop("puddle", _PAIRS, ("minnow",), goal=10),
    Stop("pond", _FOURS, ("minnow",), goal=6, introduces="book_size"),
    Stop("stream", _FOURS, ("perch", "perch"), goal=5),
    Stop("river", _WHOLE_DECK, ("perch", "perch"), goal=7, introduces="ranks"),
    Stop("lake", _JOKERS, ("perch", "perch"), goal=7, introduces="jokers"),
    Stop("lagoon", _JOKERS, ("pike", "pike"), goal=7),
    Stop("reef", _ASKED_NEXT, ("pike", "pike"), goal=7, introduces="next_turn"),
    Stop("deep-sea", _ASKED_NEXT, ("shark", "shark", "shark"), goal=6),
)
STOP_BY_ID: Mapping[str, Stop] = {stop.id: stop for stop in STOPS}


def stars(stop: Stop, books: Sequence[int], seat: int) -> int:
    """For a finished game, given each seat's number of books. Finishing earns one, so anyone can go on."""
    if not has_won(books, books[seat]):
        return FINISHED
    return LANDED_GOAL if books[seat] >= stop.goal else WON


def stars_won(game: Summary) -> int:
    """By the person who did best. There are none off the trip, or before the end."""
    stop = STOP_BY_ID.get(game.stop or "")
    return max((stars(stop, game.books, seat) for seat in game.people if stop and game.finished), default=0)


def progress(summaries: Iterable[Summary]) -> Mapping[str, int]:
    """The most stars earned at every stop, by its id: 0 until a game there is finished."""
    best = dict.fromkeys(STOP_BY_ID, 0)
    for game in summaries:
        if game.stop in best:
            best[game.stop] = max(best[game.stop], stars_won(game))
    return best


def is_open(stop: Stop, progress: Mapping[str, int]) -> bool:
    """A star opens the next water. It also keeps the earlier ones open, should their games be deleted."""
    place = STOPS.index(stop)
    return place == 0 or any(progress.get(other.id, 0) for other in STOPS[place - 1 :])


def open_waters(progress: Mapping[str, int]) -> tuple[str, ...]:
    """Where games off the trip may be played, in the trip's order."""
    return tuple(stop.id for stop in STOPS if stop.id == POND or is_open(stop, progress))
