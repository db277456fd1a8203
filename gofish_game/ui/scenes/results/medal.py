"""A player's award: its picture on a rosette, and its name on a ribbon."""

import math

import pygame

from gofish_game.arcade.awards import Award
from gofish_game.words import results as words

from ...art.basics import heading, panel, sprite
from ...geometry import Box
from ...motion.easing import bounce, clamp
from ...paint.brush import Brush
from ...paint.picture import Art, Item, art
from ...theme import CREAM, INK, PAPER, SUN

POP = 0.3  # seconds

_WIDEST, _PETALS, _STEPS = 324, 14, 10
_ROSETTE = 0.4  # of the ribbon's width, at the most


@art
class Medal(Art):
    award: Award

    def draw(self, brush: Brush) -> pygame.Surface:
        radius, turns = self.w * 0.4, [petal * math.tau / _PETALS for petal in range(_PETALS)]
        petals = "".join(
            f'<circle cx="{radius * math.cos(turn)}" cy="{radius * math.sin(turn)}" r="{self.w * 0.1}"/>'
            for turn in turns
        )
        body = f'<g stroke="{INK}" stroke-width="6">{petals}</g><g fill="{SUN}">{petals}</g>'
        sheet = brush.sheet(self.w + 8, self.h + 8)
        sheet.put(brush.shapes(f'{body}<circle r="{radius}" fill="{PAPER}"/>', self.w + 8, self.h + 8))
        sheet.put(sprite(f"awards/{self.award}", self.w * 0.68))
        return sheet.surface


def medal(award: Award, room: Box, age: float) -> list[Item]:
    """The rosette pops up, and then its ribbon is there."""
    box = Box.around(*room.centre, min(room.w - 8, _WIDEST), room.h)
    size, popped = round(min(box.h, box.w * _ROSETTE)), clamp(age / POP)
    rosette = Medal(size, size, award).at(
        box.x + size / 2, box.cy, scale=round(bounce(popped) * _STEPS) / _STEPS
    )
    ribbon = Box(box.x + size / 2, box.cy - 35, box.w - size / 2, 70)
    name = Box(box.x + size + 6, ribbon.y + 1, box.w - size - 18, ribbon.h - 2)
    behind = [panel(ribbon, CREAM), heading(name, words.AWARDS[award], 28)] if popped > 0.5 else []
    return [*behind, rosette] if rosette.scale else []
