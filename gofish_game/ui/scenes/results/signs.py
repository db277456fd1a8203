"""What the results say of the game as a whole: in the sky, and along the jetty."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gofish_game.arcade.goals import Goal
from gofish_game.arcade.legs import Stars
from gofish_game.arcade.statistics import BestScore
from gofish_game.match.seats import Seat
from gofish_game.words import Line, Text
from gofish_game.words import results as words

from ...art.animals import Mood, head
from ...art.basics import heading, icon, label, panel, shout
from ...art.goals import star
from ...geometry import Box, Screen
from ...motion.easing import clamp, spring
from ...paint.lettering import Font, width
from ...paint.picture import Item, Picture
from ...theme import CREAM, SUN, Theme
from .. import trophies

_CORNER, _EDGE, _STAR = 330, 20, 108
_RACE = (390, 112)  # as at the table
_BOARD_TEXT, _SHELF = 30, 64
_POP, _ROSETTE_AFTER = 0.3, 0.45  # seconds
_STAR_AFTER = {which: 0.4 + 0.35 * place for place, which in enumerate(Stars)}  # seconds after the cheer


class Signs(NamedTuple):
    headline: Line
    best: tuple[int, BestScore] | None  # its place among the best scores
    stars: tuple[Goal, Stars] | None  # on the trip
    assisted: bool
    race: Callable[[Box], Picture] | None = None  # against the Shark, who can lose with the most books

    def stars_after(self) -> list[float]:
        return [_STAR_AFTER[which] for which in self.stars[1]] if self.stars else []

    def picture(self, screen: Screen, age: float) -> Picture:
        """`age` is the time since the cheer."""
        sky = Box(_EDGE, 6, screen.width - 2 * _EDGE, 128)
        between = sky.inset(_CORNER + _EDGE if self.best or self.stars else 0, 0)
        race = self.race(Box(sky.right - _RACE[0], 12, *_RACE)) if self.race else []
        if race:
            between = between._replace(w=race[0].box.x - _EDGE - between.x)
        picture = [_popped(shout(between, self.headline, 112, SUN), age), *race]
        if self.best and age >= _ROSETTE_AFTER:
            picture += _rosette(*self.best, Box(sky.x, _EDGE, _CORNER, 96))
        if self.stars:
            picture += _stars(*self.stars, sky, age)
        if self.assisted:
            picture.append(shout(Box.around(screen.box.cx, 1061, 280, 36), words.ASSISTED_NOTE, 24))
        return picture


def title(screen: Screen, text: Text) -> Item:
    return shout(screen.column(6, 128), text, 84)


def on_the_jetty(to_practise: Text, wins: Mapping[Seat, int], room: Box, theme: Theme) -> Picture:
    """The evening's trophies and the sets to practise share the room, if there are both."""
    if not to_practise:
        return trophies.row(wins, room._replace(h=room.h - 2 * _EDGE))
    shelf = room._replace(h=_SHELF * any(wins.values()))
    below = Box(room.x, shelf.bottom, room.w, room.h - shelf.h)
    return trophies.row(wins, shelf) + _board(to_practise, below, theme)


def _board(text: Text, room: Box, theme: Theme) -> Picture:
    """No taller than its words need."""
    lines = math.ceil(
        1.15 * width(str(text), Font.WORDS, _BOARD_TEXT * theme.text_scale) / (room.w - 2 * _EDGE)
    )
    h = min(room.h, round(lines * _BOARD_TEXT * 1.3 * theme.text_scale) + 2 * _EDGE)
    box = Box.around(room.cx, room.cy - _EDGE, room.w, h).kept_in(room)
    return [panel(box, CREAM), label(box.inset(_EDGE, 8), text, _BOARD_TEXT)]


def _popped(item: Item, age: float) -> Item:
    return item._replace(scale=round(10 + 10 * spring(clamp(age / _POP))) / 20)


def _stars(goal: Goal, won: Stars, sky: Box, age: float) -> Picture:
    picture = []
    for place, which in enumerate(Stars):
        since, x = age - _STAR_AFTER[which], sky.right - (len(Stars) - place - 0.5) * _STAR
        item = star(which, goal, won if since >= 0 else Stars.NONE, _STAR).at(x, sky.cy)
        picture.append(_popped(item, since) if which in won and since >= 0 else item)
    return picture


def _rosette(place: int, best: BestScore, box: Box) -> Picture:
    return [
        panel(box, SUN if place == 1 else CREAM),
        icon("trophy", 72).at(box.x + 46, box.cy),
        heading(
            Box(box.x + 88, box.y + 6, box.w - 166, box.h - 12),
            words.BEST_EVER if place == 1 else words.PLACED.of(place=place),
            32,
        ),
        head(best.seat, 62, Mood.GRIN).at(box.right - 40, box.cy),
    ]
