"""The marks on each seat that can be asked. The one in focus is larger, so it needs no colour to be seen."""

from ....art.basics import Ring, icon
from ....theme import SUN, WHITE
from ....world.layers import Layer, Placed
from ..layout import Layout
from ..setup import Arrangement
from .kinds import Pieces, Target

_RING = (440, 104)  # in a boat's own units
_MARK = (150, -250)


def pieces(layout: Layout, arrangement: Arrangement) -> Pieces:
    laid: Pieces = {}
    for seat in arrangement.askable:
        mooring, aimed = layout.places[seat].mooring, seat == arrangement.aimed
        w, h = (round(each * mooring.scale * (1.08 if aimed else 1)) for each in _RING)
        ring = Ring(w, h, SUN, 14) if aimed else Ring(w, h, WHITE, 6)
        mark = icon("question", 88 if aimed else 52).at(*mooring.point(*_MARK))
        laid[Target(seat, ring=True)] = Placed(Layer.SURFACE, mooring.y, ring.at(mooring.x, mooring.y))
        laid[Target(seat, ring=False)] = Placed(Layer.SIGNS, -1, mark)
    return laid
