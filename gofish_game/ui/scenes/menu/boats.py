"""The pond at play: the player's own boat, and two sailors who take turns to fish."""

from collections.abc import Callable
from itertools import cycle

from gofish_game.match.players import Player
from gofish_game.words.labels import seat_name

from ...art.animals import Mood
from ...geometry import Point, Screen
from ...motion.easing import brake, clamp, smooth
from ...motion.script import Script, advance, tween, wait
from ...theme import Theme
from ...world import poses
from ...world.ambient import in_step
from ...world.effects import Effects
from ...world.layers import Placed
from ...world.mooring import Mooring
from ...world.sailor import Sailor
from ...world.toys import Toys
from ..crew import company
from .angler import Angler
from .layout import bear_mooring, duck_mooring, own_mooring

_CATCHES = ("fish", "crab", "whale", "starfish", "octopus", "turtle", "seahorse")
_SAILING_IN, _SAILING_ASIDE = 0.8, 0.45  # seconds
_FIRST_BITE, _BITE, _REST = 1.0, 6.0, 4.0  # seconds: the long waits are what keep the menu cheap
_OUT_OF_SIGHT = 340  # past the edge of the screen


class Boats:
    """They sail in and play for ever. If `still`, they are one picture, of the bear with a fish."""

    def __init__(self, screen: Screen, player: Player, play: Callable[[str], None], *, still: bool) -> None:
        self.player, self.still = player, still
        you, duck, bear = company(player)
        self._teaching = self._crowded = False
        self.arrival = float(still)  # how far they have sailed in, from 0 to 1
        self._aside = 0.0
        self._effects = Effects()
        self._effects.still = still
        self._you = Sailor(you, own_mooring(screen), seat_name(you))
        self._duck = Angler(Sailor(duck, duck_mooring(screen), seat_name(duck)), self._effects)
        self._bear = Angler(Sailor(bear, bear_mooring(screen), seat_name(bear)), self._effects)
        self._sailors = (self._you, self._duck.sailor, self._bear.sailor)
        self._toys = Toys(play)
        self._script = self._play()
        if still:
            self._bear.hang(_CATCHES[0])
            self._watch(self._bear, Mood.GRIN)
        else:
            advance(self._script)

    @property
    def sailing(self) -> bool:
        return self.arrival < 1 or self._aside != self._crowded

    def moor(self, screen: Screen, *, lanterns: bool, crowded: bool, teaching: bool, waving: bool) -> None:
        if waving != self._you.lit:
            self._you.lit = waving
            self._you.strike(poses.WAVE if waving else poses.REST, 0 if self.still else 0.3)
        self._crowded, self._teaching = crowded, teaching
        if self.still:
            self._aside = crowded
        away = 1 - self.arrival
        self._you.mooring = _astern(own_mooring(screen), screen, max(away, smooth(self._aside)))
        self._duck.sailor.mooring = _astern(duck_mooring(screen), screen, away)
        self._bear.sailor.mooring = _astern(bear_mooring(screen), screen, away)
        for sailor in self._sailors:
            sailor.lantern = lanterns

    def update(self, dt: float) -> None:
        if self.still:
            return
        self._aside = clamp(self._aside + (dt if self._crowded else -dt) / _SAILING_ASIDE)
        advance(self._script, dt)
        self._toys.update(dt)
        self._effects.update(dt)
        for sailor in self._sailors:
            sailor.update(dt)

    def tap(self, at: Point) -> None:
        self._toys.tap(at, self._sailors, self._effects)

    def placed(self, clock: float, theme: Theme) -> list[Placed]:
        afloat, clock = (self._you, self._duck, self._bear), in_step(clock)
        parts = (part for each in afloat for part in each.placed(clock, theme))
        return [*parts, *self._effects.placed(), *self._toys.placed(clock)]

    def _play(self) -> Script:
        yield from tween(_SAILING_IN, self._arrive, brake)
        angler, patience = self._bear, _FIRST_BITE
        for creature in cycle(_CATCHES):
            self._watch(angler, Mood.IDLE)
            yield from angler.cast()
            yield from wait(patience)
            yield from angler.haul(creature)
            self._watch(angler, Mood.GRIN)
            yield from angler.land()
            self._watch(angler, Mood.IDLE)
            yield from wait(_REST)
            angler = self._duck if angler is self._bear and not self._teaching else self._bear
            patience = _BITE

    def _arrive(self, share: float) -> None:
        self.arrival = share

    def _watch(self, angler: Angler, mood: Mood) -> None:
        for sailor in self._sailors:
            if sailor is not angler.sailor:
                sailor.mood, sailor.watching = mood, angler.sailor.face


def _astern(mooring: Mooring, screen: Screen, share: float) -> Mooring:
    """So much of the way back, to where it is out of sight."""
    start = -_OUT_OF_SIGHT if mooring.facing > 0 else screen.width + _OUT_OF_SIGHT
    return mooring.moved((start - mooring.x) * share, 0)
