"""Which of a pack's sets the next game is played with."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from gofish_game.engine import RANKS

from .pack import Pack


def for_game(pack: Pack, ranks: int, played: Mapping[str, int], rng: Random) -> Pack:
    """At most `ranks` sets, in the pack's order. `played` counts games by each set's name for one."""
    if not _takes_turns(pack, ranks):
        return replace(pack, sets=pack.sets[:ranks])
    places = list(range(len(pack.sets)))
    rng.shuffle(places)  # the sort is stable, so this breaks its ties
    places.sort(key=lambda place: played.get(pack.sets[place].one, 0))
    return replace(pack, sets=tuple(pack.sets[place] for place in sorted(places[:ranks])))


def counted(whole: Pack, chosen: Pack, played: Mapping[str, int]) -> dict[str, int] | None:
    """`played` after a game with the chosen sets, or None where the counts would change nothing."""
    counts = Counter(played) + Counter(each.one for each in chosen.sets)
    return dict(counts) if _takes_turns(whole, len(chosen.sets)) else None


def _takes_turns(pack: Pack, ranks: int) -> bool:
    """In a built-in pack of thirteen, each set belongs to a rank."""
    return len(pack.sets) > ranks and not (pack.built_in and len(pack.sets) == len(RANKS))
