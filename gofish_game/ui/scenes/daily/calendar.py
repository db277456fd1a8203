"""A month of daily ponds. A day that was fished keeps a creature, and one that was not is only water."""

from calendar import Calendar
from datetime import date

import pygame

from gofish_game.arcade.summary import Summary
from gofish_game.packs.creatures import CREATURES

from ...art.basics import Panel, icon, sprite
from ...geometry import Box
from ...paint.brush import Brush
from ...paint.lettering import Font
from ...paint.picture import Art, art
from ...theme import INK, PAPER, SKY, SUN

_GAP = 8
_TO_COME = "#f4ecdb"


@art
class Day(Art):
    number: int
    fill: str
    drawing: str = ""
    crowned: bool = False

    def draw(self, brush: Brush) -> pygame.Surface:
        w, h = self.w, self.h
        sheet = brush.sheet(w + 16, h + 16)
        sheet.put(Panel(w, h, self.fill, 18, INK if self.drawing else None, line=3))
        if self.drawing:
            sheet.put(sprite(self.drawing, min(w, h) * 0.74), 10, 8)
        sheet.put(brush.text(str(self.number), 44, 34, 26, Font.HEADING), 21 - w / 2, 18 - h / 2)
        if self.crowned:
            sheet.put(icon("crown", 42), w / 2 - 16, 12 - h / 2)
        return sheet.surface


def days_of(month: date, box: Box) -> dict[date, Box]:
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    cells = zip((day for week in weeks for day in week), box.grid(7, len(weeks), _GAP), strict=True)
    return {day: cell for day, cell in cells if day.month == month.month}


def day_art(day: date, box: Box, first_try: Summary | None, today: date) -> Day:
    if first_try and first_try.finished:
        creature = CREATURES.sets[day.toordinal() % len(CREATURES.sets)].one.lower()
        won = first_try.won(first_try.people[0])
        return Day(box.w, box.h, day.day, SUN if day == today else PAPER, f"creatures/{creature}", won)
    if first_try or day == today:
        return Day(box.w, box.h, day.day, SUN if day == today else PAPER, "icons/bottle")
    return Day(box.w, box.h, day.day, SKY if day < today else _TO_COME)
