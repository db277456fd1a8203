"""Things that grow as they come nearer. Their drawings are stretched, as drawing each size would be slow."""

from collections.abc import Iterable

from ..motion.easing import mix
from ..paint.picture import Item
from .layers import Placed
from .mooring import Mooring


def under_way(start: Mooring, end: Mooring, t: float) -> Mooring:
    scale = round(mix(start.scale, end.scale, t) / end.scale, 2) * end.scale  # as finely as the painter goes
    return Mooring(mix(start.x, end.x, t), mix(start.y, end.y, t), scale, end.facing)


def carried(item: Item, drawn: Mooring, seen: Mooring) -> Item:
    """What was drawn for one mooring, as it looks at another."""
    share = seen.scale / drawn.scale
    x, y = seen.x + (item.x - drawn.x) * share, seen.y + (item.y - drawn.y) * share
    return item._replace(x=x, y=y, scale=item.scale * share)


def all_carried(placed: Iterable[Placed], drawn: Mooring, seen: Mooring) -> list[Placed]:
    if seen == drawn:
        return list(placed)
    nearer = seen.y - drawn.y
    return [Placed(layer, depth + nearer, carried(item, drawn, seen)) for layer, depth, item in placed]
