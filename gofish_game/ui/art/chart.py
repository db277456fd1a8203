"""The fishing trip's map: one water that grows from a puddle to the sea as it winds through the stops."""

from itertools import pairwise

import pygame

from ..geometry import Point
from ..paint.brush import SHADOW, Brush
from ..paint.picture import Art, art
from ..theme import DEEP, INK, MINT, PAPER, SAND, WATER, WHITE
from .basics import Panel, sprite

_MARGIN = 16  # of paper round the land
_CORNER = 30
_NARROWEST, _WIDEST = 14, 120
_STEPS = 14  # straight pieces between two stops
_PLANTS: tuple[tuple[str, ...], ...] = (  # what grows between each stop and the next
    ("flowers", "grass"),
    ("reeds", "stones"),
    ("mushroom", "flowers"),
    (),
    ("pine", "stones"),
    ("palm", "shell"),
    ("coral", "shell"),
)


@art
class Chart(Art):
    stops: tuple[Point, ...]  # from its centre: two rows, ending at the lower left

    def draw(self, brush: Brush) -> pygame.Surface:
        w, h = self.w - 2 * _MARGIN, self.h - 2 * _MARGIN
        sheet = brush.sheet(self.w + 2, self.h + 2 * SHADOW + 2)
        sheet.put(Panel(self.w, self.h, PAPER, _CORNER + _MARGIN, shadow=True))
        sheet.put(Panel(w, h, MINT, _CORNER, None))
        course = self._course()
        layers = (
            _river(course, colour, bank) + f'<path d="{self._sea(w, h, bank)}" fill="{colour}"/>'
            for colour, bank in ((SAND, 22), (WHITE, 5), (WATER, 0))
        )
        deep = f'<path d="{self._sea(w, h, -56)}" fill="{DEEP}" opacity="0.55"/>'
        sheet.put(brush.shapes("".join(layers) + deep, w, h))
        sheet.put(Panel(w + 4, h + 4, f"{PAPER}00", _CORNER, INK))
        for (start, end), plants in zip(pairwise(self.stops), _PLANTS, strict=True):
            if plants:
                x = (start.x + end.x) / 2
                sheet.put(sprite(f"scenery/{plants[0]}", 76), x - 6, start.y + 150)
                sheet.put(sprite(f"scenery/{plants[1]}", 58), x - 10, start.y - 80)
        return sheet.surface

    def _course(self) -> list[Point]:
        """It meanders between two stops of a row, and bends outwards from one row to the next."""
        course = []
        for start, end in pairwise(self.stops):
            for t in (step / _STEPS for step in range(_STEPS)):
                x, y, arch = start.x + (end.x - start.x) * t, start.y + (end.y - start.y) * t, 4 * t * (1 - t)
                bend = (0, 190 * arch**2 * (0.5 - t)) if start.y == end.y else (135 * arch**0.6, 0)
                course.append(Point(x + bend[0], y + bend[1]))
        return [*course, self.stops[-1]]

    def _sea(self, w: float, h: float, grown: float) -> str:
        """Its outline, round the last stop."""
        x, y = self.stops[-1]
        top, right = y - 84 - grown, x + 190 + grown
        corner = f"H{_CORNER - w / 2}q{-_CORNER} 0 {-_CORNER} {-_CORNER}Z"
        return f"M{-w / 2} {top + 10}Q{right - 10} {top - 30} {right} {y + 30}T{right + 50} {h / 2}{corner}"


def _river(course: list[Point], colour: str, bank: float) -> str:
    return "".join(
        f'<path d="M{start.x} {start.y}L{end.x} {end.y}" stroke="{colour}" '
        f'stroke-width="{_NARROWEST + (_WIDEST - _NARROWEST) * (place / len(course)) ** 1.3 + 2 * bank}"/>'
        for place, (start, end) in enumerate(pairwise(course))
    )
