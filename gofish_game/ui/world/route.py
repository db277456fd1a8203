"""The trip's way across the map. x is from the middle of the screen, and the map is drawn round it."""

from ..geometry import Point

# Where the boat waits at each water, and then the bends on the way to the next.
_WAY = {
    "puddle": ((-600, 330), (-470, 372), (-330, 340)),
    "pond": ((-180, 330), (-30, 372), (130, 350)),
    "stream": ((270, 330), (450, 376), (630, 420), (620, 590)),
    "river": ((400, 618), (290, 640), (130, 650)),
    "lake": ((-70, 618), (-230, 590), (-390, 690)),
    "lagoon": ((-570, 690), (-560, 830), (-450, 950)),
    "reef": ((-290, 970), (-100, 1030), (110, 1000)),
    "deep-sea": ((300, 970),),
}

KNOTS = tuple(Point(*knot) for knots in _WAY.values() for knot in knots)
ALONG = {water: KNOTS.index(Point(*knots[0])) for water, knots in _WAY.items()}  # in knots


def point(along: float) -> Point:
    """On a smooth curve through the knots (Catmull-Rom)."""
    knot = min(int(along), len(KNOTS) - 2)
    t, near = along - knot, (KNOTS[max(0, min(knot + step, len(KNOTS) - 1))] for step in (-1, 0, 1, 2))
    return Point(
        *(
            b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(*near, strict=True)
        )
    )


def host_at(water: str) -> Point:
    """On the bank beside the boat."""
    x, y = KNOTS[ALONG[water]]
    return Point(x + 152, y - 96)
