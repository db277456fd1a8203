"""One seat at the results: its sailor, its log as it is counted, its notes, and its crown if it has won."""

from bisect import bisect_right
from dataclasses import dataclass

from gofish_game.arcade.awards import Award
from gofish_game.engine import Rank
from gofish_game.match.seats import CHARACTERS
from gofish_game.words import Line

from ...art.animals import Head, Mood
from ...art.basics import icon, shout
from ...art.cards import PackArt
from ...geometry import Box, Point
from ...memo import Memo
from ...motion.easing import clamp, fall, hump, smooth, spring
from ...paint.picture import Item
from ...theme import Theme
from ...world import gestures, logs, poses, rig
from ...world.layers import Layer, Placed, piled
from ...world.net import net_over
from ...world.perspective import all_carried, under_way
from ...world.sailor import Sailor
from . import times
from .layout import AWARD, POINTS, Finish
from .medal import medal

_CROWN, _CROWN_TILT, _CROWN_FALL = 132, 8, 170  # in the boat's units
_ON_HEAD, _ON_HAT = Point(-10, -100), Point(-10, -122)  # from the middle of the head
_BOUNCE, _BOUNCE_SECONDS = 26, 0.28
_HOP, _NET = 0.45, 0.8  # of a log's height


@dataclass(frozen=True)
class Standing:
    books: tuple[Rank, ...]
    counted_at: list[float]  # for each book
    won: bool
    points: Line  # a computer has none
    award: Award
    awarded_at: float


class Finisher:
    """It is counted at one berth, and sails to another for the crown."""

    def __init__(
        self, sailor: Sailor, standing: Standing, pack_art: PackArt, start: Finish, end: Finish
    ) -> None:
        self._sailor, self._standing, self._pack_art = sailor, standing, pack_art
        self._start, self._end = start, end
        self._log = Memo(logs.log)
        self._age = 0.0

    @property
    def crown(self) -> Point:
        """About where it lands."""
        return Point(self._sailor.face.x, self._sailor.face.y + _ON_HEAD.y * self._end.mooring.scale)

    @property
    def log(self) -> Box:
        """Where it comes to rest."""
        return self._end.log

    def act(self, age: float, *, still: bool) -> None:
        sailor, standing, self._age = self._sailor, self._standing, age
        # With reduced motion it fades out of one berth and into the other. Otherwise each boat is drawn
        # at its new size in a frame of its own, so that no frame has them all to draw.
        redrawn = 0.5 if still else (1 + CHARACTERS.index(sailor.seat.animal)) / (1 + len(CHARACTERS))
        sailor.mooring = (self._start if self._sailed < redrawn else self._end).mooring
        sailor.lit = standing.won and age >= times.CROWN
        if age >= times.CHEER:
            sailor.strike(self._gesture(gestures.SECONDS if still else age - times.CHEER), 0)
            sailor.mood = self._mood_at_the_cheer
            return
        sailor.strike(poses.REST, 0)
        catching = any(0 <= age - at < times.HOP for at in standing.counted_at) and not still
        gliding = standing.won and times.FORWARD <= age < times.CROWN
        sailor.mood = Mood.GRIN if catching or gliding else Mood.IDLE
        sailor.watching = self.crown if age >= times.CROWN else self._start.log.centre

    def placed(self, clock: float, theme: Theme) -> list[Placed]:
        at, still = self._sailor.mooring, theme.reduced_motion
        berth = self._end if at is self._end.mooring else self._start
        boat = self._sailor.placed(clock, theme)
        placed = [*boat, *piled(Layer.AFLOAT, at.y + 1, self._counted(berth.log, still=still))]
        if self._standing.won and self._age >= times.CROWN:
            head = next(each.item for each in boat if isinstance(each.item.art, Head))
            placed.append(Placed(Layer.AIR, 0, self._crown(head, still=still)))
        if self._age >= times.NOTES:
            placed += piled(Layer.SIGNS, 0, self._notes())
        if not 0 <= (sailed := self._sailed) < 1 or self._start == self._end:
            return placed
        if still:
            return [each.showing(each.item._replace(alpha=abs(2 * sailed - 1))) for each in placed]
        return all_carried(placed, at, under_way(self._start.mooring, self._end.mooring, smooth(sailed)))

    def coming(self) -> list[Item]:
        seat, scale = self._sailor.seat, self._end.mooring.scale
        return [rig.face(seat.animal, seat.hat, scale, self._mood_at_the_cheer).at(0, 0)]

    @property
    def _mood_at_the_cheer(self) -> Mood:
        return Mood.CHEER if self._standing.won else Mood.DROOP if self._sailor.seat.net else Mood.GRIN

    def _gesture(self, age: float) -> poses.Pose:
        """Everyone loses with a wave, apart from the Shark whom all were out to beat."""
        if self._standing.won:
            return gestures.cheering(age)
        return gestures.slumping(age) if self._sailor.seat.net else gestures.waving(age)

    @property
    def _sailed(self) -> float:
        return (self._age - times.FORWARD) / (times.CROWN - times.FORWARD)

    def _counted(self, room: Box, *, still: bool) -> list[Item]:
        counted_at = self._standing.counted_at
        count = bisect_right(counted_at, self._age)
        log = self._log(self._standing.books[:count], self._pack_art, room)
        riders = list(log.riders)
        for place, rider in enumerate(riders):
            if (t := (self._age - counted_at[place]) / times.HOP) < 1:
                hopping = rider.moved(0, -room.h * _HOP * hump(t))._replace(scale=round(spring(t), 1))
                riders[place] = rider._replace(alpha=t) if still else hopping
        items = log._replace(riders=tuple(riders)).items
        if self._sailor.seat.net:
            items.insert(-1, net_over(log.timber.box, room.h * _NET))
        return items

    def _crown(self, head: Item, *, still: bool) -> Item:
        _, _, scale, facing = self._end.mooring
        x, y = _ON_HAT if self._sailor.seat.hat else _ON_HEAD
        fallen = clamp((self._age - times.CROWN) / (times.CHEER - times.CROWN))
        bounce = _BOUNCE * hump(clamp((self._age - times.CHEER) / _BOUNCE_SECONDS))
        above = 0 if still else round(_CROWN_FALL * (1 - fall(fallen)) + bounce)
        x, y = head.x + x * scale * facing, head.y + (y - above) * scale
        alpha = fallen if still else clamp(3 * fallen)
        return icon("crown", round(_CROWN * scale)).at(x, y, _CROWN_TILT * facing, alpha=alpha)

    def _notes(self) -> list[Item]:
        standing, room, notes = self._standing, self._end.notes, []
        if standing.points:
            notes.append(shout(Box(room.x + 6, room.y - 2, room.w - 12, POINTS + 4), standing.points, 26))
        notes += medal(
            standing.award, room._replace(y=room.y + POINTS, h=AWARD), self._age - standing.awarded_at
        )
        return notes
