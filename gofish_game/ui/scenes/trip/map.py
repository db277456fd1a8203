"""The trip's map. The player's boat sails to whichever water is chosen, and lands there."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from gofish_game.arcade.trip import STARS_AT_A_STOP, STOPS, Progress
from gofish_game.store.index import Index
from gofish_game.words import labels
from gofish_game.words import trip as words

from ...art.animals import Mood
from ...art.basics import Panel, heading, icon
from ...art.bubbles import plate
from ...context import Context
from ...geometry import Box, Point
from ...input.choice import Action, Choice
from ...memo import Memo
from ...paint.picture import Picture
from ...theme import CREAM, PAPER, SUN, Theme
from ...widgets import round_button
from ...world import poses, route
from ...world.ambient import in_step
from ...world.effects import Effects
from ...world.layers import back_to_front
from ...world.mooring import Mooring
from ...world.sailor import Sailor
from ...world.waters import prepare, scenery
from ...world.waters.places import MAP
from ..past.history import HistoryPage
from .host import HostButton

_HOST, _PLAY, _BOAT = 128, 120, 0.42
_SLOWEST, _KEENNESS = 2.6, 2.4  # knots a second; and how many more for each knot still to go
_RINGS_EVERY, _DOT_EVERY = 0.7, 30  # knots, and units
_ROW = 350  # the height of each bend of the route, within which Left and Right move


class Exits(NamedTuple):
    land: Callable[[str], None]  # these two take a water
    play: Callable[[str], None]
    finale: Action


class MapScene(HistoryPage):
    title = labels.TRIP
    start = "play"
    notice_width = 740
    refusal_drawing = "lock"

    def __init__(self, context: Context, exits: Exits, crossing: tuple[str, str] | None = None) -> None:
        """With a `crossing`, the boat starts at one water, and lands at the other if they differ."""
        super().__init__(context)
        self._exits = exits
        self.progress = Progress(context.history.best_of_trip())
        start, self._bound_for = crossing or (self.progress.furthest.water,) * 2
        self._landing = start != self._bound_for  # as soon as it is there
        self._along = float(route.ALONG[start])
        self._sailor, self._wake = Sailor(context.player.seat(), Mooring(0, 0, _BOAT)), Effects()
        self._sailor.rod = False
        self._signs = Memo(self._list_signs)

    @property
    def sailing(self) -> bool:
        return self._along != route.ALONG[self._bound_for]

    @property
    def busy(self) -> bool:
        return self.sailing or self._sailor.moving or self._wake.moving or super().busy

    def enter(self) -> None:
        super().enter()
        if not self._landing:
            self.say(labels.WATERS[self._bound_for])

    def room_for_notice(self, w: float, h: float) -> Box:
        """Beside the Play button."""
        room = super().room_for_notice(w, h)
        return room._replace(x=room.x - _PLAY - 40)

    def read(self, index: Index) -> None:
        before, self.progress = self.progress.furthest.water, Progress(self.context.history.best_of_trip())
        if self._bound_for == before != self.progress.furthest.water:  # games have been found meanwhile
            self._bound_for = self.progress.furthest.water

    def focused(self, choice: Choice) -> None:
        super().focused(choice)
        if choice.id in route.ALONG and self.progress.has_reached(choice.id) and not self._landing:
            self._bound_for = choice.id

    def choices(self) -> list[Choice]:
        choices = []
        for water, host in STOPS:
            reached, box = self.progress.has_reached(water), Box.around(*self._place(water), _HOST, _HOST)
            act = partial(self._set_off, water) if reached else labels.LOCKED
            look = HostButton(_HOST, _HOST, f"creatures/{host}", faded=not reached)
            choices.append(
                Choice(water, box, labels.WATERS[water], act, look, row=(box.cy // _ROW + 1) * _ROW)
            )
        last_row = choices[-1].row
        if self.progress.complete:
            x, y = self._place(STOPS[-1].id)
            cup = round_button(
                "finale", x + 190, y + 50, words.FINALE, "trophy", self._exits.finale, size=108, main=True
            )
            cup.row = last_row
            choices.append(cup)
        play, x = partial(self._exits.play, self._bound_for), self.screen.width - _PLAY + 30
        choices.append(
            round_button("play", x, _PLAY - 34, labels.PLAY, "play", play, size=_PLAY, main=True, row=70)
        )
        return sorted(choices, key=lambda choice: (choice.line, choice.box.x))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sailor.update(dt, still=self.theme.reduced_motion)
        self._wake.update(dt)
        if self.sailing and not self.context.stack.curtain:
            self._sail(dt)
        if self._landing and not self.sailing:
            self._landing = False
            self._exits.land(self._bound_for)

    def refresh(self) -> None:
        super().refresh()
        sailor, (x, y) = self._sailor, route.point(self._along)
        ahead = route.point(self._along + math.copysign(0.05, route.ALONG[self._bound_for] - self._along))
        facing = -1 if self.sailing and ahead.x < x else 1
        sailor.mooring = Mooring(round(self.screen.box.cx + x), round(y + 8), _BOAT, facing)
        sailor.mood = Mood.GRIN if self.sailing else Mood.IDLE
        sailor.strike(poses.READY if self.sailing else poses.REST)

    def picture(self) -> Picture:
        screen, theme = self.screen, self.theme
        boat = back_to_front([*self._wake.placed(), *self._sailor.placed(in_step(self.clock), theme)])
        ground = [
            *scenery(MAP, screen, theme, self.clock),
            *_trail(screen.box.cx, self.progress.furthest.water),
        ]
        marks = [*self.buttons(), *self._signs(self.progress, screen, theme)]
        if self.controller.refusal:  # its bubble lies over the names
            marks = [*self._signs(self.progress, screen, theme), *self.buttons()]
        return [*ground, *self.title_sign(), *(marks + boat if self.sailing else boat + marks)]

    def _place(self, water: str) -> Point:
        x, y = route.host_at(water)
        return Point(self.screen.box.cx + x, y)

    def _set_off(self, water: str) -> None:
        self._bound_for, self._landing = water, True
        prepare(water, self.screen, self.theme)
        if self.sailing:
            self.sound("sail")

    def _sail(self, dt: float) -> None:
        before, left = self._along, route.ALONG[self._bound_for] - self._along
        step = dt * self.context.pace * max(_SLOWEST, _KEENNESS * (abs(left) - 2))
        if step >= abs(left) or self.theme.reduced_motion or self.context.instant:
            self._along = route.ALONG[self._bound_for]
            return
        self._along += math.copysign(step, left)
        if before // _RINGS_EVERY != self._along // _RINGS_EVERY:
            self._wake.rings(self._sailor.mooring.point(0, 10))

    def _list_signs(self, progress: Progress, screen: object, theme: Theme) -> Picture:
        """Each water's name, and the stars won there."""
        picture = []
        for water, _ in STOPS:
            x, y = self._place(water)
            name = plate(labels.WATERS[water], theme, 230, size=28)
            picture.append(name.at(x + max(0, name.w / 2 - 84), y + _HOST / 2 + 22))
            if won := progress.stars_at(water):
                box = Box.around(x + 96, y - 46, 118, 46)
                picture += [
                    Panel(box.w, box.h, SUN if won == STARS_AT_A_STOP else CREAM, 23, line=3).over(box),
                    icon("star", 56).at(box.x + 18, box.cy - 2),
                    heading(
                        box._replace(x=box.x + 46, w=66), words.STARS.of(won=won, all=STARS_AT_A_STOP), 30
                    ),
                ]
        return picture


@lru_cache(maxsize=2)
def _trail(middle: float, furthest: str) -> Picture:
    """Dots along the route: gold as far as it is open."""
    dots, last = [], route.point(0)
    for along in (step / 20 for step in range(20 * (len(route.KNOTS) - 1))):
        if math.dist(at := route.point(along), last) >= _DOT_EVERY:
            gold = along < route.ALONG[furthest]
            dot = Panel(15, 15, SUN, 7.5, line=2.5) if gold else Panel(10, 10, PAPER, 5, None)
            dots.append(dot.at(middle + at.x, at.y))
            last = at
    return dots
