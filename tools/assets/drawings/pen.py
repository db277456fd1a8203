"""The picture-book style: flat colour, a crescent of shade, a shine, and an ink outline."""

import colorsys
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from gofish_game.ui.theme import INK
from tools.assets.waters.svg import blend, number, numbers

from .shapes import Shape, Warp, curve, disc, discs, move, oval, rays, warped

WHITE, BLUSH, TONGUE, MOUTH = "#ffffff", "#ff6f8b", "#ff8fa3", "#8c2a45"

_EXACT = 0.14  # how far a written outline may stray from the true one
_THIN = 0.78  # of the outline's width, for small parts and the lines of a face
_SHADE_DEPTH, _DEEPEST_SHADE = 0.17, 9  # as a share of a part's thickness, and in units


class Mark(NamedTuple):
    shape: Shape
    colour: str
    line: float = 0  # its width, as a share of the outline's. With none, the shape is filled
    opacity: float = 1

    def svg(self, outline: float) -> str:
        d = "".join(_path_data(self.shape.simplify(_EXACT)))
        paint = f'stroke="{self.colour}" stroke-width="{number(self.line * outline)}"'
        paint = paint if self.line else f'fill="{self.colour}"'
        faint = f' opacity="{self.opacity}"' if self.opacity < 1 else ""
        return f'<path {paint}{faint} d="{d}"/>\n' if d else ""


class Pen:
    """Each call lays one more layer over the last."""

    def __init__(self) -> None:
        self.layers: list[list[Mark]] = []

    def part(self, shape: Shape, colour: str, *patterns: tuple[Shape, str], line: float = 1) -> None:
        """Outlined and shaded. Patterns, whether areas or lines, are trimmed to it."""
        depth = min(_DEEPEST_SHADE, _SHADE_DEPTH * 4 * shape.area / shape.length)
        shade = shape - move(shape, -depth * 0.45, -depth)
        layer = []
        for area, fill in ((shape, colour), *patterns):
            if area.area:
                layer += [Mark(_solid(area & shape), fill), Mark(_solid(area & shade), _darker(fill))]
            else:
                layer.append(Mark(area & shape.buffer(-1), fill, 0.65))
        self.layers.append([*layer, Mark(shape, INK, line)])

    def small(self, shape: Shape, colour: str, *patterns: tuple[Shape, str]) -> None:
        """A part with a finer outline."""
        self.part(shape, colour, *patterns, line=_THIN)

    def leg(self, shape: Shape, colour: str, hip: Shape) -> None:
        """It grows out of the body, so it has no outline within `hip`."""
        self.layers.append([Mark(shape, colour), Mark(shapely.line_merge(shape.boundary - hip), INK, 0.9)])

    def fin(self, shape: Shape, colour: str, x: float, y: float, *patterns: tuple[Shape, str]) -> None:
        """With ribs that spread from a point."""
        ribs = rays(x, y, 14, 300, range(0, 360, 22)) & shape.buffer(-4.5)
        self.part(shape, colour, (ribs, _darker(_darker(colour))), *patterns, line=0.9)

    def flat(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        self.layers.append([Mark(shape, colour, 0, opacity)])

    def line(self, line: Shape | str, colour: str = INK, width: float = _THIN) -> None:
        self.layers.append([Mark(curve(line) if isinstance(line, str) else line, colour, width)])

    def shine(self, points: str) -> None:
        self.layers.append([Mark(curve(points), WHITE, 1.1, 0.6)])

    def eye(self, x: float, y: float, r: float) -> None:
        """Dark and glossy."""
        self.flat(oval(x, y, r * 0.88, r), INK)
        self.flat(
            disc(x - r * 0.28, y - r * 0.36, r * 0.36) | disc(x + r * 0.3, y + r * 0.4, r * 0.17), WHITE
        )

    def wide_eye(self, x: float, y: float, r: float, look: float = -1, white: str = WHITE) -> None:
        self.layers.append([Mark(disc(x, y, r), white), Mark(disc(x, y, r), INK, 0.7)])
        self.eye(x + look * r * 0.13, y + r * 0.05, r * 0.66)

    def cheek(self, x: float, y: float, r: float = 6) -> None:
        self.flat(oval(x, y, r, r * 0.68), BLUSH, 0.7)

    def laugh(self, x: float, y: float, r: float) -> None:
        mouth = (oval(x, y, r, r * 1.15) - oval(x, y - r, r * 3, r * 1.05)).buffer(0.3)
        tongue = disc(x, y + r * 1.25, r * 0.7) & mouth
        self.layers.append([Mark(mouth, MOUTH), Mark(tongue, TONGUE), Mark(mouth, INK, 0.65)])

    def face(self, x: float, y: float, apart: float, r: float, *, laughing: bool = False) -> None:
        """From the front. The eyes are level with `y`, and `apart` to each side."""
        for side in (-1, 1):
            self.cheek(x + side * (apart + r * 0.9), y + r * 1.5, r * 0.9)
            self.eye(x + side * apart, y, r)
        if laughing:
            self.laugh(x, y + r * 1.1, r * 0.95)
        else:
            self.line(f"{x - r * 0.9} {y + r * 1.2}, {x} {y + r * 1.8}, {x + r * 0.9} {y + r * 1.2}")

    def dots(self, points: str, colour: str = INK) -> None:
        self.flat(discs(points), colour)

    def warp(self, warp: Warp) -> None:
        """Bends all that has been drawn so far."""
        self.layers = [
            [mark._replace(shape=warped(mark.shape, warp)) for mark in each] for each in self.layers
        ]


def _solid(shape: Shape) -> Shape:
    return shape.buffer(0)  # two areas that touch also meet in stray lines


def _darker(colour: str) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(byte / 255 for byte in bytes.fromhex(colour[1:])))
    if saturation < 0.09:
        return blend(colour, "#5f86b5", 0.2)
    hue += -0.018 if hue < 0.2 else 0.012  # warm colours turn redder, and the rest bluer
    channels = colorsys.hsv_to_rgb(hue % 1, min(1, saturation + 0.12), value * 0.9)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def _path_data(shape: Shape) -> Iterator[str]:
    for piece in shapely.get_parts(shape):
        if isinstance(piece, shapely.Polygon):
            if piece.area > 0.3:
                for ring in (piece.exterior, *piece.interiors):
                    yield _steps(ring) + "z"
        elif piece.length:
            yield _steps(piece)


def _steps(line: Shape) -> str:
    """As steps from its start, which are shorter to write than places."""
    points = shapely.get_coordinates(line).round(1)
    steps = numbers(*(points[1:] - points[:-1]).flat)
    return f"M{numbers(*points[0])}l{steps}".replace(" -", "-")
