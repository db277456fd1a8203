"""The bottle that holds the daily pond. It floats on the menu, and glints until today's has been fished."""

import math
from dataclasses import replace

from gofish_game.words import daily as words

from ...art.basics import disc, icon
from ...art.bubbles import plate
from ...geometry import Box, Screen
from ...input.choice import Action, Choice
from ...paint.picture import Picture
from ...theme import INK, PAPER, SUN, Theme
from ...world.ambient import in_step
from ...world.light import Glow, Wake

ID = "daily"

_SIZE, _Y, _ASIDE = 136, 408, -136  # the last is from the middle, clear of the anglers' floats
_BOB, _TILT, _LIFT = 4, -24, 14


def choice(screen: Screen, act: Action) -> Choice:
    return Choice(ID, Box.around(screen.box.cx + _ASIDE, _Y + 14, 190, _SIZE + 50), words.DAILY, act)


def picture(box: Box, theme: Theme, clock: float, *, lift: float, fished: bool) -> Picture:
    """`lift` is how far it has risen to the focus."""
    x, y = box.cx, _Y + round(_BOB * math.sin(in_step(clock) * 1.3) - _LIFT * lift)
    name = plate(words.DAILY, theme, 260, size=28)
    shown = [
        *[Glow(230, 230).at(x, _Y)] * (not fished and not theme.high_contrast),
        Wake(210, 50).at(x, _Y + 40),
        icon("bottle", _SIZE).at(x, y, _TILT * (1 - round(lift, 1))),
        replace(name, fill=SUN if lift else PAPER, colour=INK).at(x, _Y + 84),
    ]
    return shown + [disc(50, PAPER).at(x + 70, _Y - 44), icon("tick", 34).at(x + 70, _Y - 44)] * fished
