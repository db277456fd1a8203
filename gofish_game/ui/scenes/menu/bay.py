"""The pond at play behind the menu's doors: the player's own boat, and two who take turns to fish."""

from itertools import cycle

from ...art.animals import Mood
from ...geometry import Box, Point, Screen
from ...motion.easing import clamp, smooth
from ...motion.script import Script, advance, wait
from ...paint.picture import Picture
from ...theme import Theme
from ...world import poses, rig
from ...world.effects import Effects
from ...world.jetty import jetty
from ...world.layers import back_to_front
from ...world.mooring import Mooring
from ...world.sailor import Sailor
from ...world.waters import HORIZON, WATERS, scenery
from ..crew import BEAR, DUCK, FROG
from .angler import Angler

_WIDEST = 1920  # on a wider screen the boats keep together
_ROOMY = 1700
_CATCHES = ("crab", "whale", "starfish", "octopus", "turtle", "seahorse", "fish")
_OPENING, _BITE_AFTER, _REST = 1.6, 6.0, 4.0  # seconds: long waits are what keep the menu cheap
_SAILING_SECONDS, _SAILED = 0.45, 560


def stage(screen: Screen) -> Box:
    return Box.around(*screen.box.centre, min(screen.width, _WIDEST), screen.box.h)


def own_mooring(screen: Screen) -> Mooring:
    scale = 1.0 if screen.width > _ROOMY else 0.84
    return Mooring(stage(screen).x + 216 * scale, 1004, scale)


def far_moorings(screen: Screen) -> tuple[Mooring, Mooring]:
    """The duck's and the bear's."""
    x, w = screen.box.cx, stage(screen).w
    return Mooring(x - w * 0.27, 590, 0.76), Mooring(x + w * 0.31, 640, 0.94, -1)


class Bay:
    """The menu's doorways share one, so that it plays on as they change."""

    def __init__(self, screen: Screen, water: str) -> None:
        self.water = water
        self.crowded = False  # the doors need the whole jetty, so the player's boat sails aside
        self.teaching = False  # the duck is offering the lesson, and does not fish
        self._screen, self._still = screen, False
        self._clock = self._aside = 0.0
        self._tickles: dict[Sailor, Script] = {}
        self._script = self._begin()

    @property
    def sailing(self) -> bool:
        return self._aside != self.crowded

    @property
    def teacher(self) -> Sailor:
        return self._duck.sailor

    def refresh(self, screen: Screen, *, still: bool) -> None:
        self._screen = screen
        if still and not self._still:  # always the same picture, however long the pond has played
            self._clock = 0
            self._script, self._tickles = self._begin(), {}
        self._still = self._effects.still = still
        if still:
            self._aside = self.crowded
        own = own_mooring(screen)
        self._you.mooring = own.moved(-(_SAILED + own.x) * smooth(self._aside), 0)
        self._duck.sailor.mooring, self._bear.sailor.mooring = far_moorings(screen)
        self.teacher.rod = not self.teaching
        for sailor in self._sailors:
            sailor.lantern = WATERS[self.water].lanterns

    def update(self, dt: float) -> None:
        if self._still:
            return
        self._clock += dt
        self._aside = clamp(self._aside + (dt if self.crowded else -dt) / _SAILING_SECONDS)
        advance(self._script, dt)
        self._tickles = {sailor: script for sailor, script in self._tickles.items() if advance(script, dt)}
        self._effects.update(dt)
        for sailor in self._sailors:
            sailor.update(dt)

    def tap(self, at: Point) -> str | None:
        """The water is a toy. Returns the sound that the tap makes."""
        for sailor in self._sailors:
            if sailor.mooring.box(rig.OUTLINE).holds(at):
                if not self._still and sailor.pose == poses.REST:
                    advance(script := _tickled(sailor))
                    self._tickles[sailor] = script
                return f"giggle-{sailor.seat.animal}"
        if at.y < HORIZON:
            return None
        self._effects.rings(at)
        return "ripple"

    def picture(self, theme: Theme) -> Picture:
        screen, clock = self._screen, self._clock
        left = stage(screen).x + 20 if self.crowded else own_mooring(screen).point(190, 0).x
        placed = [
            *jetty(screen, left, stage(screen).right - 76),
            *self._you.placed(clock, theme),
            *self._duck.placed(clock, theme),
            *self._bear.placed(clock, theme),
            *self._effects.placed(),
        ]
        return scenery(self.water, screen, theme, clock) + back_to_front(placed)

    def _begin(self) -> Script:
        duck, bear = far_moorings(self._screen)
        self._effects = Effects()
        self._you = Sailor(FROG, own_mooring(self._screen), FROG.name)
        self._duck = Angler(Sailor(DUCK, duck, DUCK.name), self._effects)
        self._bear = Angler(Sailor(BEAR, bear, BEAR.name), self._effects)
        self._sailors = (self._you, self._duck.sailor, self._bear.sailor)
        advance(script := self._play())
        return script

    def _play(self) -> Script:
        angler = self._bear
        angler.hang(_CATCHES[-1])
        self._watch(angler, Mood.GRIN)
        yield from wait(_OPENING)
        for creature in cycle(_CATCHES):
            yield from angler.land()
            self._watch(angler, Mood.IDLE)
            yield from wait(_REST)
            angler = self._duck if angler is self._bear and not self.teaching else self._bear
            self._watch(angler, Mood.IDLE)
            yield from angler.cast()
            yield from wait(_BITE_AFTER)
            yield from angler.haul(creature)
            self._watch(angler, Mood.GRIN)

    def _watch(self, angler: Angler, mood: Mood) -> None:
        for sailor in self._sailors:
            if sailor is not angler.sailor:
                sailor.mood, sailor.watching = mood, angler.sailor.face


def _tickled(sailor: Sailor) -> Script:
    """It gives way as soon as the sailor has something else to do."""
    sailor.mood = Mood.GRIN
    yield from sailor.move(poses.CHEER, 0.25)
    yield from wait(0.3)
    if sailor.pose == poses.CHEER:
        sailor.mood = Mood.IDLE
        sailor.strike(poses.REST)
