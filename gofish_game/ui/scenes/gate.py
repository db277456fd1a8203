"""The grown-ups' gate: three numbers that are written in words, which no amount of mashing will read."""

from functools import partial
from random import Random

from gofish_game.words import Line, labels, screens
from gofish_game.words import players as words

from ..art.basics import Label, heading, icon, label, veil
from ..art.signboard import FRAME, paper, ropes, signboard
from ..context import Context
from ..geometry import Box
from ..input.choice import Action, Offer
from ..input.inputs import Input, Press
from ..paint.lettering import Font
from ..paint.picture import Picture
from ..theme import INK
from ..widgets import button
from .page import TOP, Titled

_DIGITS = range(1, 10)


def guarded(context: Context, title: Line, act: Action) -> None:
    """At once, or by way of the gate if the grown-ups' lock is on."""
    if context.settings.lock:
        gated(context, title, act)
    else:
        act()


def gated(context: Context, title: Line, act: Action) -> None:
    gate, stack = GateScene(context, title, act), context.stack
    (stack.swap if isinstance(stack.top, GateScene) else stack.push)(gate)
    gate.say(words.ASK_A_GROWN_UP)


class GateScene(Titled):
    floats = True
    check, way_back = words.GO_ON_CHECK, (labels.BACK, "back")

    def __init__(self, context: Context, title: Line, passed: Action) -> None:
        super().__init__(context)
        self.title, self._passed = title, passed
        self.code = Random().sample(_DIGITS, 3)
        self._right = 0

    def offer(self) -> Offer:
        box = self._box
        keys = Box.around(box.cx, box.y + 486, 420, 340).grid(3, 3, 22)
        digits = [
            button(
                str(digit),
                key,
                str(digit),
                Label(key.w, key.h, str(digit), 60, Font.HEADING),
                partial(self._enter, digit),
                wordless=True,
                keys=(str(digit),),
            )
            for digit, key in zip(_DIGITS, keys, strict=True)
        ]
        stay = button(
            "stay",
            Box.around(box.cx, box.bottom - 92, 520, 110),
            *self.way_back,
            self.context.stack.pop,
            main=True,
        )
        return Offer([*digits, stay], stay.id)

    def handle(self, input: Input) -> None:
        # A stray letter is mashing too.
        if isinstance(input, Press) and len(input.key) == 1 and input.key not in map(str, _DIGITS):
            self.back()
        else:
            super().handle(input)

    def picture(self) -> Picture:
        box = self._box
        return [
            *veil(self.screen.whole, self.screen.scale, INK, 0.55),
            *ropes(box, self.screen.whole),
            signboard(box),
            *self.title_sign(),
            *paper(box.inset(FRAME)._replace(h=262)),
            label(Box(box.x + 40, box.y + 36, box.w - 80, 60), self.check, 38),
            heading(Box(box.x + 40, box.y + 96, box.w - 80, 100), screens.spelt(self.code), 72),
            *(
                icon("star" if place < self._right else "star-empty", 56).at(
                    box.cx + (place - 1) * 70, box.y + 240
                )
                for place in range(len(self.code))
            ),
            *self.buttons(),
        ]

    @property
    def _box(self) -> Box:
        return self.screen.column(TOP + 10, 840, 680)

    def _enter(self, digit: int) -> None:
        if digit != self.code[self._right]:
            self.back()
        elif self._right == len(self.code) - 1:
            self.context.stack.dismiss(self)
            self._passed()
        else:
            self._right += 1


class QuitScene(GateScene):
    check, way_back = screens.QUIT_CHECK, (labels.KEEP_PLAYING, "play")

    def __init__(self, context: Context) -> None:
        super().__init__(context, labels.QUIT, context.quit)
