"""A drawing as the text of an SVG file."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

import shapely

from tools.assets.waters.svg import numbers

from .pen import Mark, Pen
from .shapes import move, stretch

FIND_SIZE = 200
_HAT_SIZE, _HAT_OUTLINE, _BOAT_OUTLINE = 160, 4, 5
_BEATS = (0, 1, -1)  # what each frame hands to a find's drawing


def hat(draw: Callable[[Pen], None]) -> str:
    """A hat is drawn about x = 0, and its file lies over a head's."""
    draw(pen := Pen())
    body = "".join(_text(layer, _HAT_OUTLINE) for layer in pen.layers)
    return _file(body, -_HAT_SIZE / 2, 0, _HAT_SIZE, _HAT_SIZE)


def boat(draw: Callable[[Pen, Pen], None]) -> dict[str, str]:
    """Its back and its front, between which the sailor sits."""
    pens = {"back": Pen(), "front": Pen()}
    draw(*pens.values())
    return {
        side: _file(
            "".join(_text(layer, _BOAT_OUTLINE) for layer in pen.layers), *_room([pen], _BOAT_OUTLINE)
        )
        for side, pen in pens.items()
    }


def find(draw: Callable[[Pen, int], None], outline: float) -> str:
    """Fitted to its size. A layer that is the same in every frame is written once."""
    pens = [Pen() for _ in _BEATS]
    for pen, beat in zip(pens, _BEATS, strict=True):
        draw(pen, beat)
    left, top, right, bottom = _bounds(pens)
    margin = outline / 2 + 1
    scale = (FIND_SIZE - 2 * margin) / max(right - left, bottom - top)

    def fitted(mark: Mark) -> Mark:
        return mark._replace(shape=move(stretch(move(mark.shape, -left, -top), scale, scale), margin, margin))

    frames = [[_text(list(map(fitted, layer)), outline) for layer in pen.layers] for pen in pens]
    body = ""
    for still, run in groupby(zip(*frames, strict=True), key=lambda takes: len(set(takes)) == 1):
        takes = ["".join(layers) for layers in zip(*run, strict=True)]
        body += takes[0] if still else "".join(_frame(*each) for each in enumerate(takes))
    w, h = (math.ceil(round(side * scale + 2 * margin, 3)) for side in (right - left, bottom - top))
    return _file(body, 0, 0, w, h)


def _frame(number: int, body: str) -> str:
    hidden = ' display="none"' if number else ""
    return f'<g data-frame="{number}"{hidden}>\n{body}</g>\n'


def _text(layer: Sequence[Mark], outline: float) -> str:
    return "".join(mark.svg(outline) for mark in layer)


def _bounds(pens: Sequence[Pen]) -> Sequence[float]:
    return shapely.total_bounds([mark.shape for pen in pens for layer in pen.layers for mark in layer])


def _room(pens: Sequence[Pen], margin: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = map(round, _bounds(pens))
    return left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin


def _file(body: str, x: float, y: float, w: float, h: float) -> str:
    size = f'width="{w}" height="{h}" viewBox="{numbers(x, y, w, h)}"'
    style = 'fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n<g {style}>\n{body}</g>\n</svg>\n'
