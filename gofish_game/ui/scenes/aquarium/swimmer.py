"""The player's own animal in the water. It dives in at first, and arrows or a pad can then steer it."""

import math

from gofish_game.match.seats import Seat

from ...art.animals import Mood, head
from ...art.finds import STROKE
from ...geometry import Point, Screen
from ...input.inputs import Key
from ...motion.easing import mix
from ...motion.script import Script, advance, tween, wait
from ...paint.picture import Picture
from . import layout
from .props import Diver
from .tank import Tank

DEPTH = 600  # at which it begins
WAYS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}

_SPEED, _STEP = 560, 120  # units a second; and for each press, when motion is reduced
_GREETING, _SURFACING = 0.9, 0.8  # seconds
_KICK, _BREATH = 0.14, 0.3


class Swimmer:
    def __init__(self, seat: Seat) -> None:
        face = head(seat, 112, Mood.GRIN)
        self.looks = [Diver(170, 240, face, kick) for kick in (0, 1, -1)]
        self.at: Point | None = None  # None is out of the water
        self.steered = False
        self.held: set[str] = set()
        self._script: Script | None = None
        self._clock = 0.0

    def dive_in(self, screen: Screen) -> None:
        self._script = self._dive(screen)
        advance(self._script)

    def set_off(self, screen: Screen) -> None:
        self._script, self.steered, self.at = None, True, Point(screen.box.cx, DEPTH)

    def get_out(self) -> None:
        self._script, self.steered, self.at, self.held = None, False, None, set()

    def go_to(self, at: Point, screen: Screen) -> None:
        stage = layout.stage(screen).inset(60)
        self.at = Point(
            max(stage.x, min(at.x, stage.right)), max(layout.WATERLINE, min(at.y, layout.FLOOR - 100))
        )

    def step(self, key: str, screen: Screen, far: float = _STEP) -> None:
        if self.at:
            across, down = WAYS[Key(key)]
            self.go_to(Point(self.at.x + across * far, self.at.y + down * far), screen)

    def update(self, dt: float, screen: Screen, tank: Tank) -> None:
        before, self._clock = self._clock, self._clock + dt
        if self._script and not advance(self._script, dt):
            self.get_out()
        for key in self.held:
            self.step(key, screen, _SPEED * dt / math.sqrt(len(self.held)))
        if self.at and before // _BREATH != self._clock // _BREATH:
            tank.fizz(Point(self.at.x + 50, self.at.y - 90), 1)

    def picture(self) -> Picture:
        look = self.looks[STROKE[int(self._clock / _KICK) % len(STROKE)]]
        return [look.at(self.at.x, self.at.y + 5 * math.sin(self._clock * 3))] if self.at else []

    def _dive(self, screen: Screen) -> Script:
        """From where the plunge left it, to its place beside the count."""
        corner, self.at = layout.score(screen), Point(screen.box.cx, DEPTH)
        yield from wait(_GREETING)
        yield from self._swim(self.at, Point(corner.x + 50, corner.cy + 50), _SURFACING)

    def _swim(self, start: Point, end: Point, seconds: float) -> Script:
        def move(t: float) -> None:
            self.at = Point(mix(start.x, end.x, t), mix(start.y, end.y, t))

        return tween(seconds, move)
