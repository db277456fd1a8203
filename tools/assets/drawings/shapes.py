"""Shapes to draw with. They are Shapely's, so `|`, `&` and `-` join, trim and cut them.

Points are written "x y, x y". A curve passes smoothly through each, and turns a corner at one marked "!".
Angles are degrees clockwise from the right, since y runs down.
"""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

Shape: TypeAlias = BaseGeometry
Warp: TypeAlias = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]

_STEPS = 12  # straight pieces between two points of a curve


def _rows(points: str) -> np.ndarray:
    return np.array([point.replace("!", "").split() for point in points.split(",")], float)


def _spline(points: str, closed: bool) -> np.ndarray:
    rows, corners = _rows(points), ["!" in point for point in points.split(",")]
    count = len(rows)

    def heading(at: int, chord: np.ndarray) -> np.ndarray:
        if corners[at] or (not closed and at in (0, count - 1)):
            return chord
        across = rows[(at + 1) % count] - rows[at - 1]
        return across / np.hypot(*across[:2]) * np.hypot(*chord[:2]) * 1.1

    t = np.linspace(0, 1, _STEPS, endpoint=False)[:, None]
    found = []
    for start, end in pairwise([*range(count), 0] if closed else range(count)):
        a, d = rows[start], rows[end]
        b, c = a + heading(start, d - a) / 3, d - heading(end, d - a) / 3
        found.append((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d)
    return np.vstack([*found, rows[0 if closed else -1]])


def blob(points: str) -> Shape:
    return shapely.Polygon(_spline(points, closed=True)).buffer(0)


def polygon(points: str) -> Shape:
    return shapely.Polygon(_rows(points)).buffer(0)


def curve(points: str) -> Shape:
    """Open curves, parted by ";"."""
    return shapely.MultiLineString([_spline(each, closed=False) for each in points.split(";")])


def band(points: str, width: float) -> Shape:
    return curve(points).buffer(width / 2)


def limb(points: str) -> Shape:
    """Tubes through points "x y radius", parted by ";"."""
    tubes = ([disc(*row) for row in _spline(each, closed=False)] for each in points.split(";"))
    return join((a | b).convex_hull for tube in tubes for a, b in pairwise(tube))


def disc(x: float, y: float, r: float) -> Shape:
    return shapely.Point(x, y).buffer(r, quad_segs=12)


def discs(points: str) -> Shape:
    return join(disc(*row) for row in _rows(points))


def oval(x: float, y: float, rx: float, ry: float, angle: float = 0) -> Shape:
    return turn(affinity.scale(shapely.Point(x, y).buffer(1, quad_segs=20), rx, ry), angle, x, y)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    return rounded(shapely.box(left, top, right, bottom), radius)


def polar(x: float, y: float, r: float, angle: float) -> tuple[float, float]:
    return x + r * math.cos(math.radians(angle)), y + r * math.sin(math.radians(angle))


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Shape:
    radii = enumerate((outer, inner) * points)
    return shapely.Polygon([polar(x, y, r, -90 + 180 * n / points) for n, r in radii])


def rays(x: float, y: float, inner: float, outer: float, angles: Iterable[float]) -> Shape:
    return shapely.MultiLineString([(polar(x, y, inner, a), polar(x, y, outer, a)) for a in angles])


def fan(x: float, y: float, r: float, first: float, last: float, lobes: int) -> Shape:
    """A fin or a shell, with a scalloped edge."""
    lobe = r * math.radians(last - first) / lobes * 0.52
    tips = [polar(x, y, r - lobe, angle) for angle in np.linspace(first, last, lobes)]
    web = shapely.Polygon([(x, y), *tips]).buffer(lobe * 0.3)
    return web | join((disc(x, y, 4) | disc(*tip, lobe)).convex_hull for tip in tips)


def spiral(x: float, y: float, r: float, turns: float, end: float = 0) -> Shape:
    shares = np.linspace(0.08, 1, 90)
    return shapely.LineString([polar(x, y, r * s, end - 360 * turns * (1 - s)) for s in shares])


def join(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all(list(shapes))


def melt(*shapes: Shape, by: float = 4) -> Shape:
    """Joined, with the creases between them filled in."""
    return join(shapes).buffer(by).buffer(-by)


def rounded(shape: Shape, by: float = 2) -> Shape:
    return shape.buffer(-by).buffer(by)


def along(line: Shape, count: int) -> list[tuple[float, float]]:
    return [line.interpolate((n + 0.5) / count, normalized=True).coords[0] for n in range(count)]


def beads(line: Shape, count: int, r: float) -> Shape:
    return join(disc(x, y, r) for x, y in along(line, count))


def fluffy(shape: Shape, r: float) -> Shape:
    return shape | beads(shape.exterior, round(shape.length / r / 1.6), r)


def crest(points: str, count: int, height: float) -> Shape:
    """A row of teeth on the left of a curve, or on its right for a height below zero."""
    line = curve(points)
    feet = [np.array(line.interpolate(n / count, normalized=True).coords[0]) for n in range(count + 1)]
    teeth = []
    for a, b in pairwise(feet):
        out = np.array([b[1] - a[1], a[0] - b[0]]) / math.dist(a, b) * height
        teeth.append(shapely.Polygon([a, (a + b) / 2 + out, b, (a + b) / 2 - out / 2]))
    return join(teeth).buffer(0.3)


def move(shape: Shape, across: float, down: float) -> Shape:
    return affinity.translate(shape, across, down)


def turn(shape: Shape, angle: float, x: float, y: float) -> Shape:
    return affinity.rotate(shape, angle, (x, y))


def stretch(shape: Shape, across: float, down: float, x: float = 0, y: float = 0) -> Shape:
    return affinity.scale(shape, across, down, origin=(x, y))


def mirror(shape: Shape, x: float = 0) -> Shape:
    return stretch(shape, -1, 1, x)


def both(shape: Shape, x: float = 0) -> Shape:
    return shape | mirror(shape, x)


def warped(shape: Shape, warp: Warp) -> Shape:
    bent = shapely.transform(shape.segmentize(3), warp, interleaved=False)
    return bent.buffer(0) if bent.area else bent


def _twist(x: float, y: float, angle_at: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> Warp:
    def warp(xs: np.ndarray, ys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        dx, dy = xs - x, ys - y
        angle = np.radians(angle_at(dx, dy))
        return x + dx * np.cos(angle) - dy * np.sin(angle), y + dx * np.sin(angle) + dy * np.cos(angle)

    return warp


def bend(shape: Shape, angle: float, x: float, y: float) -> Shape:
    """Curled about a point, by `angle` for every 100 units away from it."""
    return warped(shape, _twist(x, y, lambda dx, dy: angle * np.hypot(dx, dy) / 100))


def wag(angle: float, x: float, y: float) -> Warp:
    """Curls all that is to the right of a point."""
    return _twist(x, y, lambda dx, _: angle * np.maximum(dx, 0) / 100)


def ripple(height: float, start: float, length: float = 90, *, down: bool = False) -> Warp:
    """A wave that grows from `start` to the right, or downwards."""

    def swing(places: np.ndarray) -> np.ndarray:
        far = np.maximum(places - start, 0)
        return height * np.minimum(far / 40, 1) * np.sin(far / length * math.tau)

    return lambda xs, ys: (xs + swing(ys), ys) if down else (xs, ys + swing(xs))
