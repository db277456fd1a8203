"""Where a boat floats, and how large it is there."""

from functools import lru_cache
from typing import NamedTuple

from ..art.basics import Sprite
from ..art.drawing import view_box
from ..geometry import Box, Point
from ..paint.picture import Item


class Mooring(NamedTuple):
    """A boat is drawn facing right, round the middle of its waterline. Those are its own units."""

    x: float
    y: float
    scale: float = 1
    facing: int = 1  # -1 is left

    def point(self, forward: float, down: float) -> Point:
        """From the boat's units to the screen's."""
        return Point(self.x + forward * self.scale * self.facing, self.y + down * self.scale)

    def box(self, own: Box) -> Box:
        return _box(self, own)

    def moved(self, across: float, down: float) -> "Mooring":
        return Mooring(self.x + across, self.y + down, self.scale, self.facing)

    def turned(self, round_about: bool) -> "Mooring":
        return self._replace(facing=-self.facing) if round_about else self

    def drawing(self, name: str) -> Item:
        """A drawing made in the boat's units, where its view box puts it."""
        return _drawing(self, name)


@lru_cache(maxsize=256)
def _box(mooring: Mooring, own: Box) -> Box:
    return Box.around(*mooring.point(*own.centre), own.w * mooring.scale, own.h * mooring.scale)


# The very same item comes back each time, which spares the painter from looking at it.
@lru_cache(maxsize=256)
def _drawing(mooring: Mooring, name: str) -> Item:
    box = mooring.box(view_box(name))
    return Sprite(box.w, box.h, name, mirrored=mooring.facing < 0).over(box)
