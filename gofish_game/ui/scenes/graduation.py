"""The end of the lesson: a cup and fireworks on the pond, and one press into a real game."""

from gofish_game.arcade.lesson import RECORD
from gofish_game.words import labels, lesson

from ..art.animals import Mood
from ..art.basics import icon, shout
from ..context import Context
from ..geometry import Box
from ..input.choice import Action, Offer
from ..motion.easing import clamp, spring
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import SUN
from ..widgets import door
from ..world import fireworks, gestures
from ..world.jetty import jetty
from ..world.layers import Layer, Placed, back_to_front
from ..world.mooring import Mooring
from ..world.sailor import Sailor
from ..world.waters import scenery

_GUARD = 1.5  # seconds
# From the middle of the screen.
_LEARNER, _PARTNER = Mooring(0, 790, 1.36), Mooring(-500, 620, 0.86)
_PLAY, _HOME = Box.around(0, 952, 340, 176), Box.around(-320, 964, 232, 152)
_JETTY_REACH = 480
_CUP, _CUP_AT, _CUP_SECONDS = 210, (0, -412), 0.45


class GraduationScene(Scene):
    def __init__(self, context: Context, play: Action) -> None:
        super().__init__(context)
        self.water = RECORD.played_on
        self._play, self._age = play, 0.0
        learner, partner = RECORD.seats[:2]
        self._learner = Sailor(learner, _LEARNER, labels.seat_name(learner))
        self._partner = Sailor(partner, _PARTNER, labels.seat_name(partner))
        self._learner.rod = self._partner.rod = False
        self._learner.mood, self._partner.mood, self._learner.lit = Mood.CHEER, Mood.GRIN, True

    @property
    def busy(self) -> bool:
        return self._age < fireworks.SECONDS

    def enter(self) -> None:
        self.sound("win")
        self.say(lesson.READY)

    def offer(self) -> Offer:
        play, home = (box._replace(x=box.x + self.screen.box.cx) for box in (_PLAY, _HOME))
        doors = [
            door("play", play, labels.PLAY, "play", self._play, SUN),
            door("back", home, labels.MENU, "home", self.context.stack.home),
        ]
        return Offer(doors, guard=0 if self.context.instant else _GUARD)

    def update(self, dt: float) -> None:
        super().update(dt)
        before, self._age = self._age, self._age + dt
        if any(before < bang <= self._age for bang in fireworks.BANGS):
            self.sound("firework")

    def refresh(self) -> None:
        super().refresh()
        if self.theme.reduced_motion:
            self._age = fireworks.SECONDS
        for sailor, mooring, gesture in (
            (self._learner, _LEARNER, gestures.cheering),
            (self._partner, _PARTNER, gestures.waving),
        ):
            sailor.mooring = mooring.moved(self.screen.box.cx, 0)
            sailor.strike(gesture(self._age), 0)

    def picture(self) -> Picture:
        screen, theme, middle = self.screen, self.theme, self.screen.box.cx
        grown = round(spring(clamp(self._age / _CUP_SECONDS)), 2)
        cup = icon("trophy", _CUP).at(*self._learner.mooring.point(*_CUP_AT), scale=grown)
        placed = [
            *jetty(screen, middle - _JETTY_REACH, middle + _JETTY_REACH),
            *fireworks.fireworks(screen, self._age),
            *self._learner.placed(self.clock, theme),
            *self._partner.placed(self.clock, theme),
            Placed(Layer.SIGNS, 0, cup),
            Placed(Layer.SIGNS, 1, shout(screen.column(6, 128), lesson.READY, 104, SUN)),
        ]
        return [
            *scenery(self.water, screen, theme, self.clock),
            *back_to_front(placed),
            *self.buttons(),
        ]
