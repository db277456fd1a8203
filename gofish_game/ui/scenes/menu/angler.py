"""A sailor who fishes for the fun of it: a cast, a nibble, a haul and a cheer."""

from ...art.animals import Mood
from ...art.basics import Sprite
from ...geometry import Point
from ...motion.easing import fall, hump, linear
from ...motion.script import Script, together, tween, wait
from ...theme import Theme
from ...world import poses
from ...world.effects import SPRAY, Effects
from ...world.layers import Layer, Placed, piled
from ...world.light import Wake
from ...world.line import FLOAT, arc, line
from ...world.sailor import Sailor

# In the boat's units, so that a resize moves them with the boat.
_IN_HAND, _SPOT, _LEAP, _ABOARD = Point(60, -330), Point(470, 10), Point(450, -160), Point(-30, -450)

_CATCH = 190
_TILT = 36  # of a creature that hangs on the line
_NIBBLE = 12  # how far the float dips


class Angler:
    def __init__(self, sailor: Sailor, effects: Effects) -> None:
        self.sailor, self._effects = sailor, effects
        self._hook: Point | None = None  # while the line is out
        self._catch: str | None = None  # the creature that is on it, or held up
        self._spraying = False

    def hang(self, creature: str) -> None:
        """Be at the top of a haul, spray and all, for a picture that does not move."""
        self._hook, self._catch, self._spraying = _LEAP, creature, True
        self.sailor.mood = Mood.CHEER
        self.sailor.strike(poses.HAUL, 0)

    def cast(self) -> Script:
        sailor = self.sailor
        sailor.mood = Mood.IDLE
        yield from sailor.move(poses.WIND_UP, 0.5)
        yield from together(sailor.move(poses.CAST, 0.25), self._swing(_IN_HAND, _SPOT, 130, 0.55))
        sailor.watching = self._spot
        self._effects.splash(self._spot, 0.5)
        yield from sailor.move(poses.FISHING, 0.4)

    def haul(self, creature: str) -> Script:
        sailor = self.sailor
        for _ in range(2):
            self._effects.rings(self._spot)
            sailor.strike(poses.NIBBLED, 0.15)
            yield from tween(0.3, lambda t: self._hook_at(Point(_SPOT.x, _SPOT.y + _NIBBLE * t)), hump)
            yield from sailor.move(poses.FISHING, 0.35)
        self._catch, sailor.mood = creature, Mood.CHEER
        self._effects.splash(self._spot, 1.3)
        yield from together(sailor.move(poses.HAUL, 0.3), self._swing(_SPOT, _LEAP, 90, 0.6))

    def land(self) -> Script:
        """The catch is held up for all to see, and then it dives back in."""
        sailor = self.sailor
        yield from together(sailor.move(poses.CHEER, 0.5), self._swing(_LEAP, _ABOARD, 110, 0.6))
        self._effects.scatter(sailor.mooring.point(*_ABOARD), "scenery/sparkle", 6, 150)
        yield from wait(1.4)
        sailor.mood, sailor.watching = Mood.GRIN, None
        sailor.strike(poses.REST, 0.5)
        astern = Point(_ABOARD.x - 220, -10)
        yield from tween(0.5, lambda t: self._hook_at(arc(_ABOARD, astern, 60, t)), fall)
        self._hook = self._catch = None
        self._effects.splash(sailor.mooring.point(*astern))
        yield from wait(0.8)
        sailor.mood = Mood.IDLE

    def placed(self, clock: float, theme: Theme) -> list[Placed]:
        mooring, placed = self.sailor.mooring, list(self.sailor.placed(clock, theme))
        if self._hook is None:
            return placed
        end, size = mooring.point(*self._hook), round(_CATCH * mooring.scale)
        if self._hook.x > 0:  # once it has passed the boat, it is off the line
            placed += piled(Layer.LINE, 0, line(self.sailor.tip, end, 0 if self._catch else 26))
        if self._spraying:
            x, y = self._spot
            placed += piled(Layer.SURFACE, y, [Wake(330, 70).at(x, y), SPRAY.at(x, y - 50, scale=0.8)])
        if self._catch:
            creature = Sprite(size, size, f"creatures/{self._catch}", mirrored=mooring.facing > 0)
            return [*placed, Placed(Layer.LINE, 1, creature.at(*end, -_TILT * mooring.facing))]
        return [*placed, Placed(Layer.LINE, 1, FLOAT.at(*end))]

    @property
    def _spot(self) -> Point:
        return self.sailor.mooring.point(*_SPOT)

    def _hook_at(self, point: Point) -> None:
        self._hook = point

    def _swing(self, start: Point, end: Point, height: float, seconds: float) -> Script:
        return tween(seconds, lambda t: self._hook_at(arc(start, end, height, t)), linear)
