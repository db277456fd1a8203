"""A scene offers choices and returns a picture. It never reads a device and never blits."""

from dataclasses import replace
from typing import ClassVar

from gofish_game.words import Line

from .art.basics import icon
from .art.bubbles import bubble, spoken
from .art.buttons import Button, ring_for
from .context import Context
from .geometry import HEIGHT, Box, Screen
from .input.choice import Choice, Offer
from .input.controller import Controller
from .input.inputs import Device, Input, Key, Press
from .paint.picture import Art, Picture
from .theme import CREAM, MIST, Theme

_LIFT = 6


class Scene:
    floats: ClassVar[bool] = False  # the scene below shows round it
    private: ClassVar[bool] = False  # it is for whoever is looking, so their hand stays up under it
    refusal_drawing: ClassVar[str] = "warning"
    is_a_show: ClassVar[bool] = False  # nobody is playing, so it is silent and never at instant speed
    notice_width: ClassVar[int] = 680  # at most
    notice_height: ClassVar[int] = HEIGHT

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controller = Controller(self)
        # The one that it stands on and that is heard: as a rule, that of the scene which it came from.
        self.water = context.stack.place.water if context.stack.scenes else context.wished_water()
        self.clock = 0.0  # for ambient motion, so it stands still when motion is reduced

    @property
    def screen(self) -> Screen:
        return self.context.screen

    @property
    def theme(self) -> Theme:
        return self.context.theme

    @property
    def busy(self) -> bool:
        """Whether something is moving that deserves the full frame rate."""
        return False

    @property
    def tense(self) -> bool:
        """Whether the music holds its breath."""
        return False

    @property
    def urgency(self) -> int:
        """How many layers join the music."""
        return 0

    @property
    def text_field(self) -> Box | None:
        """Where typing goes, if it takes any. Then letters are not shortcuts."""
        return None

    def offer(self) -> Offer:
        raise NotImplementedError

    def picture(self) -> Picture:
        raise NotImplementedError

    def behind(self, below: Picture) -> Picture:
        """If it floats: as much of the scene below as may show."""
        return below

    def coming(self) -> Picture:
        """Art that it will soon show with no wave to hide the drawing of it."""
        return []

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def hide_secrets(self) -> None:
        """The window has lost the focus, or another screen is about to cover this one."""

    def play_along(self, who: str, key: str) -> bool:
        """For a press on a seat's own pad. True if it is not that seat's go, so it goes no further."""
        return False

    def update(self, dt: float) -> None:
        if not self.context.resting:
            self.clock = 0 if self.theme.reduced_motion else self.clock + dt

    def refresh(self) -> None:
        """Catch up with the window, the theme and whatever has been pressed, so that `picture` only reads."""
        self.controller.refresh()

    def room_for_notice(self, w: float, h: float) -> Box | None:
        return Box(self.screen.box.cx - w / 2, 20, w, h)

    def room_beside(self, near: Box, w: float, h: float) -> Box:
        """For the reason why a press there was refused."""
        y = near.y - h / 2 if near.cy > 400 else near.bottom + h / 2
        return Box.around(near.cx, y, w, h).kept_in(self.screen.box.inset(12))

    def handle(self, input: Input) -> None:
        self.refresh()
        if input == Press(Key.BACK):
            self.back()
        else:
            self.controller.handle(input)

    def back(self) -> None:
        self.sound("back")
        self.context.stack.pop()

    def sound(self, effect: str) -> None:
        self.context.speaker.play(effect)

    def say(self, line: Line) -> None:
        self.context.speaker.say(line)

    def focused(self, choice: Choice) -> None:
        self.sound("focus")
        self.say(choice.label)

    def pressed(self, choice: Choice) -> None:
        if not choice.eager:
            self.sound("pick" if choice.draggable else "press")

    def refused(self, reason: Line) -> None:
        self.sound("refuse")
        self.say(reason)

    def buttons(self) -> Picture:
        """The choices that have a look of their own, and the reason for a refused press."""
        picture: Picture = []
        for choice in self.controller.offer.choices:
            if look := choice.look:
                lift = self.controller.lifts.get(choice.id, 0) if self.context.stack.top is self else 0
                x, y = choice.box.cx, choice.box.cy - _LIFT * lift
                if isinstance(look, Button) and self._not_yet(choice):
                    look = replace(look, fill=MIST)
                if isinstance(look, Button) and look.key and self.context.device is not Device.KEYBOARD:
                    look = replace(look, key="")
                if lift and choice.id == self.controller.focus:
                    picture.append(ring_for(look).at(x, y))
                picture.append(look.at(x, y))
        return picture + self._refusal()

    def _not_yet(self, choice: Choice) -> bool:
        """A button is grey while a press on it would not count, unless the screen must keep still."""
        return self.controller.blocked(choice) and not self.theme.reduced_motion

    def refusal_picture(self, reason: Line) -> Art:
        return icon(self.refusal_drawing, 56)

    def _refusal(self) -> Picture:
        if (refusal := self.controller.refusal) is None:
            return []
        words = bubble(refusal.reason, self.theme, 820, 34, self.refusal_picture(refusal.reason), CREAM)
        near = refusal.choice.box
        if not near.w:  # a shortcut for something that is not on screen
            return [words.over(self.room_beside(Box(self.screen.box.cx, 680, 0, 0), words.w, words.h))]
        near = Box.around(near.cx, near.cy, near.w, min(near.h, 260)).inset(-44)
        return [spoken(words, self.room_beside(near, words.w, words.h), near.centre)]
