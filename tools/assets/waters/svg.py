"""Shapes as SVG text.

SDL takes about as long over a small shape as a large one, so `discs`, `polygons` and `dashes` make
many into one. A colour may end in two digits of opacity.
"""

import zlib
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Disc: TypeAlias = tuple[float, float, float]


def number(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0:g}"


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def _paint(kind: str, colour: str, opacity: str = "") -> str:
    if colour.startswith("#") and len(colour) == 9:
        return f'{kind}="{colour[:7]}" {opacity or kind}-opacity="{number(int(colour[7:], 16) / 255, 2)}"'
    return f'{kind}="{colour}"'


def thin(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * max(0, min(opacity, 1))):02x}"


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def path(d: str, fill: str) -> str:
    return f'<path d="{d}" {_paint("fill", fill)}/>\n' if d else ""


def stroke(d: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{d}" fill="none" {_paint("stroke", colour)} stroke-width="{number(width)}" {ends}/>\n'


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    """Path data, to fill or to stroke."""
    arc = f"a{numbers(rx, ry)} 0 0 1 "
    return f"M{numbers(x - rx, y)}{arc}{number(2 * rx)} 0{arc}{number(-2 * rx)} 0Z"


def oval(x: float, y: float, rx: float, ry: float, fill: str) -> str:
    return path(ellipse(x, y, rx, ry), fill)


def discs(each: Iterable[Disc], fill: str, squash: float = 1) -> str:
    return path("".join(ellipse(x, y, r, r * squash) for x, y, r in each), fill)


def rectangle(x: float, y: float, w: float, h: float) -> str:
    return f"M{numbers(x, y)}h{number(w)}v{number(h)}h{number(-w)}Z"


def box(x: float, y: float, w: float, h: float, fill: str, radius: float = 0) -> str:
    size = f'width="{number(w)}" height="{number(h)}" rx="{number(radius)}"'
    return f'<rect x="{number(x)}" y="{number(y)}" {size} {_paint("fill", fill)}/>\n'


def outline(points: Iterable[Point]) -> str:
    return "M" + "L".join(numbers(*point) for point in points) + "Z"


def polygons(each: Iterable[Iterable[Point]], fill: str) -> str:
    return path("".join(map(outline, each)), fill)


def dashes(each: Iterable[tuple[float, float, float]], colour: str, width: float) -> str:
    """Level lines, each given by its centre and length."""
    return stroke("".join(f"M{x - long / 2:.0f} {y:.0f}h{long:.0f}" for x, y, long in each), colour, width)


def smooth(points: Sequence[Point]) -> str:
    """Path data for a curve that leans towards each point."""
    bends = (f"Q{numbers(x, y, (x + u) / 2, (y + v) / 2)}" for (x, y), (u, v) in pairwise(points[1:]))
    return f"M{numbers(*points[0])}{''.join(bends)}L{numbers(*points[-1])}"


def at(
    x: float, y: float, body: str, scale: float = 1, turn: float = 0, flip: int = 1, squash: float = 1
) -> str:
    move = f"translate({numbers(x, y)}) scale({number(scale * flip, 3)} {number(scale * squash, 3)})"
    return f'<g transform="{move}{f" rotate({number(turn)})" if turn else ""}">\n{body}</g>\n'


def faint(opacity: float, body: str) -> str:
    return f'<g opacity="{number(opacity, 2)}">\n{body}</g>\n'


def _gradient(kind: str, geometry: str, colours: Sequence[str], d: str) -> str:
    stops = "".join(
        f'<stop offset="{number(place / (len(colours) - 1), 2)}" {_paint("stop-color", colour, "stop")}/>'
        for place, colour in enumerate(colours)
    )
    id = f"g{zlib.crc32((geometry + stops).encode()):x}"
    return f'<{kind} id="{id}" gradientUnits="userSpaceOnUse" {geometry}>{stops}</{kind}>\n' + path(
        d, f"url(#{id})"
    )


def shaded(d: str, top: float, bottom: float, *colours: str) -> str:
    """A shape whose colour changes from top to bottom."""
    return _gradient("linearGradient", f'x1="0" y1="{number(top)}" x2="0" y2="{number(bottom)}"', colours, d)


def glow(x: float, y: float, r: float, colour: str, opacity: float) -> str:
    colours = [thin(colour, opacity * share) for share in (1, 0.5, 0.17, 0)]
    geometry = f'cx="{number(x)}" cy="{number(y)}" r="{number(r)}"'
    return _gradient("radialGradient", geometry, colours, ellipse(x, y, r, r))
