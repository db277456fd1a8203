"""The evening's tally: a row of trophies, each with the face of whoever won it."""

from collections.abc import Mapping

import pygame

from gofish_game.match.seats import Seat

from ..art.animals import Mood, head
from ..art.basics import badge, icon
from ..geometry import Box
from ..paint.brush import Brush
from ..paint.picture import Art, Picture, art

_LARGEST, _SMALLEST = 130, 76
_OVERLAP = 0.92


@art
class Trophy(Art):
    """Its winner looks out of the cup."""

    winner: Seat
    count: int

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 8, self.h + 8)
        sheet.put(head(self.winner, round(self.w * 0.62), Mood.GRIN), 0, -self.h * 0.24)
        sheet.put(icon("trophy", round(self.w * 0.7)), 0, self.h * 0.19)
        if self.count > 1:
            sheet.put(badge(str(self.count), 38), 0, self.h / 2 - 18)
        return sheet.surface


def row(wins: Mapping[Seat, int], room: Box) -> Picture:
    """Once there are too many, each winner has one, with a count."""
    if sum(wins.values()) * _SMALLEST * _OVERLAP > room.w:
        cups = [(seat, count) for seat, count in wins.items() if count]
    else:
        cups = [(seat, 1) for seat, count in wins.items() for _ in range(count)]
    size = round(min(_LARGEST, room.h, room.w / max(1, len(cups)) / _OVERLAP))
    step = size * (0.72 if size > _SMALLEST else _OVERLAP)
    return [
        Trophy(size, size, *cup).at(room.cx + (place - (len(cups) - 1) / 2) * step, room.cy)
        for place, cup in enumerate(cups)
    ]
