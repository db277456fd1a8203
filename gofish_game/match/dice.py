"""Chance that falls the same way on every machine. `random` promises that of `random()` alone."""

from bisect import bisect
from collections.abc import MutableSequence, Sequence
from itertools import accumulate, count
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Dice(Random):
    """Its throws follow from its name, through SHA-256. Only whole numbers go into a choice."""

    def __init__(self, name: str) -> None:
        super().__init__(0)
        self._name, self._throws = name, count()

    def below(self, limit: int) -> int:
        from hashlib import sha256  # not before the first frame

        digest = sha256(f"{self._name}/{next(self._throws)}".encode()).digest()
        return int.from_bytes(digest, "big") % limit

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return seq[self.below(len(seq))]

    def choices(self, population: Sequence[T], weights: Sequence[int]) -> list[T]:  # type: ignore[override]
        limits = list(accumulate(weights))
        return [population[bisect(limits, self.below(limits[-1]))]]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in reversed(range(1, len(x))):
            other = self.below(last + 1)
            x[last], x[other] = x[other], x[last]

    def random(self) -> float:
        raise NotImplementedError("only choice, choices and shuffle are the same everywhere")

    def getrandbits(self, k: int, /) -> int:
        raise NotImplementedError("only choice, choices and shuffle are the same everywhere")
