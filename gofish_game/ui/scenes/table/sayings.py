"""Shapes and places what is said: each bubble near its speaker, and clear of all that came before it."""

import math
from dataclasses import dataclass, replace

from gofish_game.words import Line

from ...art.animals import portrait
from ...art.basics import shout
from ...art.bubbles import Bubble, bubble, spoken, tail_box
from ...geometry import Box
from ...paint.lettering import Font, width
from ...paint.picture import Art, Item
from ...theme import SUN, WHITE
from .layout import ABOVE_HAND
from .room import Room, best_room, room_for, spot
from .setup import Setup

# A bubble may be long or compact: how wide at most, the share of its full size, and whether it is stacked.
_SHAPES = (
    (800, 1.0, False),
    (470, 0.88, False),
    (860, 0.76, False),
    (380, 0.76, True),
    (350, 0.72, False),
    (760, 0.62, False),
    (350, 0.52, False),
    (860, 0.45, False),
)
_SHRINKING = 800  # letters of half the size are as bad as being half this much further off
_LONG, _LONG_SHARE = 48, 0.72  # past so many letters, words start smaller
_TAIL = 30  # room for it, between a bubble and a face
_EARSHOT = 190  # from further off, a tail would seem to point at someone else, so a face is shown
_FACE = 68
_BANNER = 76
_BUTTON = (460, 156)  # left free for the answer, if a bubble has to stray


@dataclass
class Sayings:
    setup: Setup
    taken: tuple[Box, ...]
    crowded: bool = False  # something has found no room

    def bubble(
        self, seat: int, text: Line, size: float, picture: Art | None = None, fill: str = WHITE
    ) -> Item:
        layout, face = self.setup.layout, self.setup.layout.places[seat].face
        size *= 1 if len(str(text)) <= _LONG else _LONG_SHARE
        theme = self.setup.theme

        def best(near: Box, margin: float, labels: tuple[Box, ...] = ()) -> tuple[Room, Bubble]:
            least, found = math.inf, None
            for widest, share, stacked in _SHAPES:
                if _SHRINKING * (1 - share) >= least:  # the rest are smaller still, and slow to measure
                    break
                art = bubble(
                    text, theme, widest, size * share, _smaller(picture, share), fill, stacked=stacked
                )
                shrunk = _SHRINKING * (1 - art.size / size)
                w, h = art.w + margin, art.h + margin / 2
                room = best_room(layout, w, h, near, self.taken, within=least - shrunk, labels=labels)
                if found is None or room.found:
                    least, found = room.cost + shrunk, (room, art)
            assert found
            return found

        room, art = best(face.inset(-_TAIL), 0)
        if room.found and room.box.meets(face.inset(-_EARSHOT)):
            self.taken += (room.box, tail_box(room.box, face.centre))
            return spoken(art, room.box, face.centre)
        for_a_button = Box.around(layout.tray.cx, ABOVE_HAND, *_BUTTON)
        room, art = best(spot(face.centre), _FACE * 0.7, (for_a_button,))
        self.taken += (room.box,)
        self.crowded |= not room.found
        named = replace(art, speaker=portrait(self.setup.cast.seats[seat], _FACE))
        return named.at(room.box.cx, room.box.cy + _FACE / 6)

    def banner(self, text: Line) -> Item:
        layout = self.setup.layout
        w = min(layout.sky_width, width(str(text), Font.HEADING, _BANNER * self.setup.theme.text_scale) + 40)
        self.taken += (room_for(layout, round(w), _BANNER * 1.2, spot(layout.sky), self.taken),)
        return shout(self.taken[-1], text, _BANNER, SUN)


def _smaller(picture: Art | None, share: float) -> Art | None:
    return picture and replace(picture, w=round(picture.w * share), h=round(picture.h * share))
