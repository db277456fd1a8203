"""The game's name, over the pond."""

import pygame

from gofish_game.words import screens

from ...art.basics import Label
from ...geometry import Box, Screen
from ...motion.easing import mix, spring
from ...paint.brush import Brush
from ...paint.lettering import Font, width
from ...paint.picture import Art, Picture, art
from ...theme import PAPER, SUN

_SIZE = 0.245  # of the letters, to the whole width
_HALVES = ((SUN, 5, 0.06), (PAPER, -3, -0.03))  # each one's colour, tilt, and drop in letters


@art
class Title(Art):
    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, size = brush.sheet(self.w, self.h), self.w * _SIZE
        size *= min(1, self.w / sum(_widths(size)))  # it is longer in some languages
        widths = _widths(size)
        x = -sum(widths) / 2
        for (word, (colour, tilt, drop)), w in zip(_words(), widths, strict=True):
            # It is a picture, so larger text does not make it larger.
            letters = Label(
                w, 2 * size, word, size / brush.theme.text_scale, Font.HEADING, colour, outline=size / 12
            )
            sheet.put(letters.draw(brush), x + w / 2, drop * size, tilt)
            x += w
        return sheet.surface


def _words() -> list[tuple[str, tuple[str, int, float]]]:
    """Each is lettered by itself, so that all the spaces are alike."""
    halves = zip(screens.TITLE_WORDS, _HALVES, strict=True)
    return [(word, look) for half, look in halves for word in str(half).strip().split(" ")]


def _widths(size: float) -> list[float]:
    return [width(word, Font.HEADING, size) + size * 0.24 for word, _ in _words()]


def title_box(screen: Screen) -> Box:
    """What its letters cover, at rest."""
    w = min(900, screen.width - 700)  # the knobs need the rest
    return Box.around(screen.box.cx, w * 0.16, w, w * 0.21)


def title(screen: Screen, arrival: float) -> Picture:
    """It drops in as the boats arrive, so the first frame need not wait for its large letters."""
    box = title_box(screen)
    name = Title(box.w, round(box.w * 0.31))
    y = mix(screen.whole.y - name.h / 2, box.cy, spring(arrival))
    return [name.at(screen.box.cx, y)] if arrival else []
