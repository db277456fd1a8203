"""Parts that several finds share."""

from ..shapes import Shape, blob, move, oval, polygon, rounded, stretch, turn


def claw(x: float, y: float, r: float, angle: float, gape: float) -> Shape:
    """It opens towards `angle`."""
    gap = polygon(f"{x} {y}, {x + 2 * r} {y - gape * r}, {x + 2 * r} {y + gape * r}")
    return turn(rounded(oval(x, y, r * 1.25, r) - gap, 0.8), angle, x, y)


def flukes(x: float, y: float, size: float, angle: float) -> Shape:
    """A whale's tail, which points to the right before it is turned."""
    half = blob("-6 0!, 0 -12, 14 -26, 34 -32!, 29 -14, 18 0!")
    return turn(move(stretch(rounded(half | stretch(half, 1, -1), 1), size, size), x, y), angle, x, y)
