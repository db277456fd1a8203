"""The shark's judgement: small neural networks, trained by `tools/assets/train_shark.py`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, compress
from operator import mul
from pathlib import Path

from .facts import Facts


class Network:
    def __init__(self, layers: list[list[list[float]]]) -> None:
        """For each layer, for each unit, its bias and then its weights."""
        # Kept by input instead, so that the many inputs that are 0 can be skipped.
        self._first, *self._later = (list(zip(*layer, strict=True)) for layer in layers)

    def worths(self, asks: Iterable[Sequence[Facts]]) -> list[float]:
        return list(self.each_worth(asks))

    def each_worth(self, asks: Iterable[Sequence[Facts]]) -> Iterator[float]:
        """Higher for a better ask. A worth means nothing but by comparison with the others of the turn.

        Each ask's facts come in groups. Asks share most of their groups, so each is weighed only once.
        """
        weigh = cache(self._weigh)
        for groups in asks:
            parts = map(weigh, groups, accumulate(map(len, groups), initial=1))
            sums = [sum(unit) for unit in zip(self._first[0], *parts, strict=True)]
            for layer in self._later:
                sums = _weighted_sums([1.0, *(total if total > 0 else 0.0 for total in sums)], layer)
            yield sums[0]

    def _weigh(self, facts: Facts, first: int) -> list[float]:
        """What these facts add to each unit of the first layer, where their weights begin at `first`."""
        return _weighted_sums(list(map(float, facts)), self._first[first : first + len(facts)])


def _weighted_sums(inputs: list[float], weights: list[tuple[float, ...]]) -> list[float]:
    live = list(filter(None, inputs))
    units = zip(*compress(weights, inputs), strict=True)
    return [sum(map(mul, unit, live)) for unit in units] if live else [0.0] * len(weights[0])


def weights_file(players: int) -> Path:
    """A duel turns on who draws the last card, and a crowd on who knows what, so each has its own."""
    return Path(__file__).with_name("shark_duel.json" if players == 2 else "shark_crowd.json")


@cache
def network_for(players: int) -> Network:
    return Network(json.loads(weights_file(players).read_bytes()))
