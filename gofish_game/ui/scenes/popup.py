"""A menu that opens beside what it is about, and never off the screen."""

from functools import partial
from typing import NamedTuple

from gofish_game.words import NOTHING, Line

from ..art.signboard import signboard
from ..context import Context
from ..geometry import Box, Point
from ..input.choice import Action, Choice, Offer
from ..input.inputs import Input, Key, Press
from ..paint.picture import Art, Picture
from ..scene import Scene
from ..widgets import button

_WIDTH, _ROW, _EDGE = 560, 90, 14
_NOT_KEPT_WAITING = (Key.PAUSE, Key.HIDE, Key.LOG)


class Entry(NamedTuple):
    id: str
    text: Line
    picture: str | Art
    act: "Action | Line | list[Entry]"  # a list is a submenu


class Popup(Scene):
    floats = private = True

    def __init__(self, context: Context, entries: list[Entry], at: Point, *, quiet: bool) -> None:
        super().__init__(context)
        self._menus, self._at, self._quiet = [entries], at, quiet

    def offer(self) -> Offer:
        entries = self._menus[-1]
        rows = self._box().inset(_EDGE + 6).down(len(entries), _EDGE)
        outside = Choice(
            "outside", self.screen.whole, NOTHING, self._close, arrows=False, eager=True, menu=self._close
        )
        buttons = [
            button(entry.id, row, entry.text, entry.picture, self._act(entry), menu=self._close)
            for entry, row in zip(entries, rows, strict=True)
        ]
        return Offer([outside, *buttons], key=len(self._menus))

    def handle(self, input: Input) -> None:
        if isinstance(input, Press) and input.key in _NOT_KEPT_WAITING:
            self._close()
            self.context.stack.handle(input)
        else:
            super().handle(input)

    def picture(self) -> Picture:
        return [signboard(self._box()), *self.buttons()]

    def room_for_notice(self, w: float, h: float) -> None:
        """It waits until the menu has closed."""

    def back(self) -> None:
        if len(self._menus) > 1:
            self._menus.pop()
        else:
            self._close()

    def hide_secrets(self) -> None:
        # Where it stands, and what it refuses, say something of the hand.
        self.context.stack.dismiss(self)

    def sound(self, effect: str) -> None:
        if not self._quiet:
            super().sound(effect)

    def say(self, line: Line) -> None:
        if not self._quiet:
            super().say(line)

    def _box(self) -> Box:
        h = len(self._menus[-1]) * _ROW + 2 * _EDGE
        return Box(self._at.x - _WIDTH / 2, self._at.y - h, _WIDTH, h).kept_in(self.screen.box.inset(16))

    def _act(self, entry: Entry) -> Action | Line:
        if isinstance(entry.act, list):
            return partial(self._menus.append, entry.act)
        return entry.act if isinstance(entry.act, Line) else partial(self._choose, entry.act)

    def _choose(self, act: Action) -> None:
        self._close()
        act()

    def _close(self) -> None:
        self.context.stack.dismiss(self)
