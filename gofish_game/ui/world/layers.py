"""What lies in front of what. Everything in the world states its layer, and its depth within that."""

from collections.abc import Iterable
from enum import IntEnum, auto
from operator import itemgetter
from typing import NamedTuple

from ..paint.picture import Item, Picture

HAIR = 0.001  # so much nearer is on top of a thing, and still behind all else that is in front of it


class Layer(IntEnum):
    """From the back. The scenery lies under them all."""

    SURFACE = auto()  # flat on the water: rings, light and the pond's cards
    LINE = auto()  # behind the boats, so that it never crosses a face
    AFLOAT = auto()  # boats, logs, rafts and the jetty, each at the depth of its waterline
    SIGNS = auto()
    DUSK = auto()  # dims all but the spotlight
    SPOTLIGHT = auto()
    SPRAY = auto()
    CAMERA = auto()  # it moves all that is behind it
    HAND = auto()
    AIR = auto()  # whatever flies
    SPEECH = auto()


class Placed(NamedTuple):
    layer: Layer
    depth: float  # greater is nearer
    item: Item

    def showing(self, item: Item) -> "Placed":
        return Placed(self.layer, self.depth, item)


def piled(layer: Layer, depth: float, items: Iterable[Item]) -> list[Placed]:
    """The parts of one thing, each on top of the last."""
    return [Placed(layer, depth + place * HAIR, item) for place, item in enumerate(items)]


def back_to_front(placed: Iterable[Placed]) -> Picture:
    by_depth = sorted(placed, key=itemgetter(1))  # two plain sorts are quicker than one by pairs
    return [each[2] for each in sorted(by_depth, key=itemgetter(0))]
