"""Life in one room: who has been found, the shadows of who has not, and what calls them."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from gofish_game.arcade.finds import ROOMS, Room

from ...art.basics import shout, sprite
from ...geometry import Box, Point, Screen
from ...paint.picture import Item, Picture
from ...theme import Theme
from ...world.ambient import between_beats, in_step
from ...world.effects import Effects
from ...world.layers import back_to_front
from . import layout
from .creature import FREE, Creature, girth, picture_of
from .food import Food, served
from .kinds import KINDS
from .layout import Zone
from .props import AirBubble, Heart

_SHADOW, _MOONLIT_SHADOW = "#1b4f86", "#b4dcff"
_SHADOW_SIZE = 0.9
_LONGEST_MOVE = 0.2  # seconds: a new room has missed all the time so far
_RING = Point(250, 170)  # how far from a finger its swimmers keep
_QUEUE = 205  # and how far apart the others do
_HEART, _HEART_SECONDS = Heart(52, 48), 1.1
_FIZZ, _FIZZ_SECONDS, _FIZZ_RISE = tuple(AirBubble(size, size) for size in (34, 20, 26, 16)), 0.9, 130
_SPARKLE = sprite("scenery/sparkle", 52)


class Tank:
    def __init__(
        self,
        room: Room,
        found: Collection[str],
        new: Collection[str],
        screen: Screen,
        play: Callable[[str], None],
        theme: Theme,
    ) -> None:
        self._screen, self._play, self._still = screen, play, theme.reduced_motion
        self._shadow = _MOONLIT_SHADOW if room is Room.RARE and not theme.high_contrast else _SHADOW
        self.creatures: dict[str, Creature] = {}
        self.shadows: dict[str, Item] = {}
        self._places: dict[str, Point] = {}  # round a finger
        for zone in Zone:
            self._fill(zone, [id for id in ROOMS[room] if KINDS[id].zone is zone], found)
        self._marks = [_mark(each.box, screen) for each in self.shadows.values()]
        self.lure: Point | None = None
        self.held: Collection[str | None] = ()  # those who keep still, to be read or pressed
        self._food, self._effects = Food(), Effects()
        self._effects.still = self._still
        self._served = False
        self._owed = defaultdict[str, float](float)  # the time since each last moved
        self._clock = self._moved_at = 0.0
        self._new, self.picture, self.poses = new, Picture(), 0
        self._pose()

    @property
    def lively(self) -> bool:
        performing = any(each.performing for each in self.creatures.values())
        return not self._still and bool(self.lure or self._food or performing)

    def box(self, id: str) -> Box:
        return (self.creatures.get(id) or self.shadows[id]).box

    def feed(self) -> None:
        if self._still:
            self._served = True
        else:
            self._food.sprinkle(self.creatures.values(), self._screen.whole.y)

    def clear_away(self) -> None:
        self._served = False

    def tickle(self, id: str) -> None:
        if not self._still and (creature := self.creatures.get(id)):
            creature.perform()
            self._effects.scatter(creature.at, "scenery/sparkle", 5, creature.kind.size * 0.8)

    def fizz(self, at: Point, count: int = len(_FIZZ)) -> None:
        if not self._still and at.y > layout.WATERLINE + _FIZZ_RISE / 2:
            for place, bubble in enumerate(_FIZZ[-count:]):
                rising = partial(_rising, bubble.at(at.x + 22 * math.sin(place * 2 + at.x), at.y))
                self._effects.add(rising, _FIZZ_SECONDS, after=place * 0.08)

    def update(self, clock: float) -> None:
        """By the scene's clock, so that it keeps in step with the scenery."""
        if self._still:
            for creature in self.creatures.values():
                creature.put(self._beside_lure(creature) or creature.home)
            self._pose()
            return
        before, self._clock = self._clock, clock
        # All move on the same frames, so the rest have nothing to paint. Those in a hurry take two steps.
        everyone = in_step(before) != in_step(clock)
        if everyone or (self.lively and not between_beats(before, clock)):
            self._move(min(clock - self._moved_at, _LONGEST_MOVE), everyone=everyone)
            self._moved_at = clock
            self._pose()

    def _pose(self) -> None:
        picture = [*self.shadows.values(), *self._marks]
        for id, creature in self.creatures.items():
            picture.append(item := creature.item)
            if id in self._new:
                picture.append(_SPARKLE.at(item.x + item.art.w * 0.4, item.y - item.art.h * 0.45))
            if self._served:
                picture += [*served(creature), _HEART.at(creature.at.x, creature.box.y)]
        self.picture = picture + self._food.picture() + back_to_front(self._effects.placed())
        self.poses += 1

    def _fill(self, zone: Zone, ids: list[str], found: Collection[str]) -> None:
        if not ids:
            return
        sizes = {id: Point(art.w, art.h) for id in ids for art in [picture_of(id, KINDS[id].size)]}
        homes, alive = layout.homes(zone, sizes, self._screen), [id for id in ids if id in found]
        room, in_a_row = layout.span(zone, self._screen), zone not in FREE
        for id, home in homes.items():
            if id in found:
                place = alive.index(id)
                own = _leaving_room(room, alive[:place], alive[place + 1 :]) if in_a_row else room
                self.creatures[id] = Creature(id, home, own, room.w / len(ids) if in_a_row else math.inf)
                self._places[id] = _place(zone, place, len(alive))
            else:
                shadow = picture_of(id, KINDS[id].size * _SHADOW_SIZE, shadow=self._shadow)
                down = (sizes[id].y - shadow.h) / 2 if in_a_row else 0
                self.shadows[id] = shadow.at(home.x, home.y + down)
        for left, right in pairwise(self.creatures[id] for id in alive if in_a_row):
            left.on_right, right.on_left = right, left

    def _move(self, dt: float, *, everyone: bool) -> None:
        self._effects.update(dt)
        for id, creature in self.creatures.items():
            self._owed[id] += dt
            if everyone or creature.hurrying:
                waiting = creature.at if id in self.held else None
                called_to = self._food.next_for(creature) or self._beside_lure(creature) or waiting
                if not waiting:
                    creature.make_way(self.creatures.values(), self._owed[id])
                creature.update(self._owed.pop(id), called_to)
        for eater in self._food.update(dt):
            self._play("nibble")
            self._effects.add(partial(_rising, _HEART.at(eater.at.x, eater.box.y)), _HEART_SECONDS)

    def _beside_lure(self, creature: Creature) -> Point | None:
        across, down = self._places[creature.id]
        return self.lure and Point(self.lure.x + across, self.lure.y + down)


def _mark(shadow: Box, screen: Screen) -> Item:
    """On its shoulder, since the outline is the riddle."""
    return shout(Box.around(shadow.right - 2, shadow.y + 4, 56, 64).kept_in(screen.box), "?", 42)


def _leaving_room(room: Box, on_left: list[str], on_right: list[str]) -> Box:
    """So that a row which is called to one end does not pile up there."""
    left, right = sum(map(girth, on_left)), sum(map(girth, on_right))
    return room._replace(x=room.x + left, w=room.w - left - right)


def _place(zone: Zone, place: int, count: int) -> Point:
    """Swimmers make a ring round a finger, and the rest line up."""
    if zone is not Zone.WATER:
        return Point((place - (count - 1) / 2) * _QUEUE, 0)
    turn, near = math.tau * place / count, min(1.15, 0.7 + count / 16)
    return Point(-math.cos(turn) * _RING.x * near, math.sin(turn) * _RING.y * near)


def _rising(item: Item, t: float) -> Item:
    return item.moved(8 * math.sin(t * 9), -_FIZZ_RISE * t)._replace(alpha=min(1, round(4 - 4 * t) / 2))
