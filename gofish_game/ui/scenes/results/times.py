"""When each part of the results begins, in seconds."""

from collections.abc import Sequence

COUNT = 0.35
FORWARD = 2.45  # the winners come forward
CROWN = 3.05  # it starts to fall
NOTES = 3.25  # the points and the tally
CHEER = 3.45  # it lands, and the doors open
AWARDS, NEXT_AWARD = CHEER + 0.9, 0.5  # the first, and from one to the next

HOP = 0.26  # how long a creature takes to land on its log


def counted_at(books: Sequence[int]) -> list[list[float]]:
    """When each seat's books are counted: one from each seat in turn, so that the winner's runs on last."""
    turns = [seat for lap in range(max(books)) for seat, own in enumerate(books) if lap < own]
    step = (FORWARD - COUNT - HOP) / max(1, len(turns))
    return [
        [COUNT + place * step for place, each in enumerate(turns) if each == seat]
        for seat in range(len(books))
    ]


def awarded_at(books: Sequence[int]) -> list[float]:
    """When each seat gets its award. Whoever has fewest books has waited longest for good news."""
    order = sorted(range(len(books)), key=books.__getitem__)
    return [AWARDS + order.index(seat) * NEXT_AWARD for seat in range(len(books))]
