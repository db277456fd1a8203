"""Words that float over a scene: speech bubbles, and captions that say what to do."""

import math
from dataclasses import replace
from functools import lru_cache

import pygame

from gofish_game.words import Text

from ..geometry import Box, Point
from ..paint.brush import SHADOW, Brush
from ..paint.lettering import Font, width, wrapped
from ..paint.picture import Art, Item, art
from ..theme import INK, PAPER, SMALLEST_TEXT, WHITE, Theme
from .basics import Panel

_TAIL = 44
_PAD = 28
_MOST_LINES = 4
_SLACK = 1.04  # letters come in whole pixels, so a line may be this much wider than was measured


@art
class Bubble(Art):
    text: str
    size: float
    picture: Art | None = None
    fill: str = WHITE
    tail: tuple[int, int] | None = None  # where the speaker is, from the centre
    speaker: Art | None = None  # a face at its corner, if the speaker is too far off for a tail
    stacked: bool = False  # the picture is under the words, which leaves them the whole width

    def draw(self, brush: Brush) -> pygame.Surface:
        room = 2 * (_TAIL + 6 if self.tail or self.speaker else SHADOW + 2)
        sheet = brush.sheet(self.w + room, self.h + room)
        sheet.put(Panel(self.w, self.h, self.fill, 32, shadow=True))
        if self.tail:
            sheet.put(*self._wedge(brush, *self.tail))
        if self.speaker:
            sheet.put(self.speaker, 10 - self.w / 2, 10 - self.h / 2)
        beside, below = _room_of(self.picture, self.stacked)
        w, h = self.w - 2 * _PAD - beside + 8, self.h - 16 - below
        sheet.put(brush.text(self.text, w, h, self.size, Font.HEADING), -beside / 2, -below / 2)
        if self.picture and self.stacked:
            sheet.put(self.picture, 0, (self.h - below) / 2 - 10)
        elif self.picture:
            sheet.put(self.picture, (self.w - self.picture.w) / 2 - _PAD + 8)
        return sheet.surface

    def _wedge(self, brush: Brush, x: float, y: float) -> tuple[pygame.Surface, float, float]:
        """The tail, and where its root is."""
        line = brush.theme.line
        root, (across, down), tip = _tail(self.w - line, self.h - line, x, y)
        inward = (0 if across else math.copysign(line, -x), math.copysign(line, -y) if across else 0)
        wedge = f"M{-across} {-down}L{tip[0]} {tip[1]}L{across} {down}"
        patch = f"{wedge}l{inward[0]} {inward[1]}l{-2 * across} {-2 * down}Z"
        body = f'<path d="{patch}" fill="{brush.theme.colour(self.fill)}"/>'
        body += f'<path d="{wedge}" fill="none" stroke="{INK}" stroke-width="{line}"/>'
        return brush.shapes(body, 2 * _TAIL + 12, 2 * _TAIL + 12), *root


def _tail(w: float, h: float, x: float, y: float) -> tuple[Point, Point, Point]:
    """On the side that faces the speaker: its root, half of its base, and from its root to its tip."""
    w, h = w / 2, h / 2
    if abs(y) - h > (abs(x) - w) * 0.4:
        root = Point(max(52 - w, min(x, w - 52)), math.copysign(h, y))
        return root, Point(20, 0), Point(max(-_TAIL, min((x - root.x) / 2, _TAIL)), math.copysign(_TAIL, y))
    tip = Point(math.copysign(_TAIL, x), max(-30, min(y / 4, 30)))
    return Point(math.copysign(w, x), 0), Point(0, min(18, h - 26)), tip


def tail_box(box: Box, speaker: Point) -> Box:
    """What the tail of a bubble over `box` would cover."""
    root, _, tip = _tail(box.w, box.h, speaker.x - box.cx, speaker.y - box.cy)
    return Box.around(box.cx + root.x + tip.x / 2, box.cy + root.y + tip.y / 2, _TAIL, _TAIL)


def bubble(
    text: Text,
    theme: Theme,
    widest: float,
    size: float = 44,
    picture: Art | None = None,
    fill: str = WHITE,
    *,
    stacked: bool = False,
) -> Bubble:
    """Just large enough for its words, which take more lines if they must. Its `size` is what they get."""
    text, (beside, below) = str(text), _room_of(picture, stacked)
    w, lines, share = _block(text, size * theme.text_scale, widest - 2 * _PAD - beside)
    drawn = max(SMALLEST_TEXT, size * share * theme.text_scale)
    h = max(drawn * 1.2 * lines + 28 + below, picture.h + 18 if picture else 0)
    return Bubble(round(w + 2 * _PAD + beside), round(h), text, size * share, picture, fill, stacked=stacked)


def _room_of(picture: Art | None, stacked: bool) -> tuple[float, float]:
    """What a picture takes beside the words, and below them."""
    return (0, 0) if picture is None else (0, picture.h) if stacked else (picture.w + 12, 0)


@lru_cache(maxsize=256)
def _block(text: str, size: float, room: float) -> tuple[float, int, float]:
    """The width and number of lines, as few and as even as can be, and the share of `size` that fits."""
    if (needed := width(text, Font.HEADING, size)) <= room:
        return needed, 1, 1

    def set_in(w: float, size: float) -> tuple[float, int]:
        lines = wrapped(text, Font.HEADING, round(size), round(w / _SLACK))
        return _SLACK * max((width(line, Font.HEADING, round(size)) for line in lines), default=0), len(lines)

    share = min(1, room / max(1, set_in(room, size)[0]))  # the longest word must fit
    # Widths are not quite in proportion to size, and less so on Windows, so a pixel or two more may fit.
    for larger in range(round(size * share) + 1, round(size)):
        if set_in(room, larger)[0] > room * _SLACK:
            break
        share = larger / size
    w, lines = set_in(room, max(SMALLEST_TEXT, size * share))
    if share < 1 or lines > _MOST_LINES:
        return room, min(lines, _MOST_LINES), share
    while (narrower := set_in(w - _PAD, size))[1] == lines and narrower[0] < w:
        w = narrower[0]
    return w, lines, share


def spoken(words: Bubble, box: Box, speaker: Point) -> Item:
    """The bubble over `box`, with its tail towards the speaker."""
    tail = (round(speaker.x - box.cx), round(speaker.y - box.cy))
    return replace(words, tail=tail).over(box)


@art
class Plate(Art):
    """A name on a dark pill."""

    text: str
    size: float = 30
    fill: str = INK
    colour: str = PAPER

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h + 2)
        sheet.put(Panel(self.w, self.h, self.fill, min(self.h / 2, 24), line=3))
        sheet.put(brush.text(self.text, self.w - 20, self.h - 2, self.size, colour=self.colour))
        return sheet.surface


def plate(text: Text, theme: Theme, widest: float, narrowest: float = 130, size: float = 30) -> Plate:
    """A name too long for the smallest letters takes two lines, so that no two are cut to the same."""
    text = str(text)
    w = max(narrowest, min(widest, width(text, Font.WORDS, size * theme.text_scale) + 44))
    two_lines = width(text, Font.WORDS, 25) > w - 20
    return Plate(round(w), 60 if two_lines else size * 1.55, text, size)
