"""The whole game so far, scrollable."""

from collections.abc import Sequence
from functools import partial

from gofish_game.engine import Event
from gofish_game.words import labels, log
from gofish_game.words.cast import Cast

from ..art.animals import head
from ..art.basics import heading, label, panel, patch, veil
from ..art.cards import PackArt
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice, Offer
from ..input.inputs import Input, Key, Press, Scroll
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import CREAM, INK, MIST
from ..widgets import round_button

_ROWS = 11


class LogScene(Scene):
    floats = True

    def __init__(
        self, context: Context, history: Sequence[Event], cast: Cast, pack_art: PackArt, *, whole: bool
    ) -> None:
        super().__init__(context)
        self._cast, self._pack_art = cast, pack_art
        self._entries = (log.entries if whole else log.last_ask)(cast, history)
        self._first = self._last_first

    def offer(self) -> Offer:
        box, pop = self._box, self.context.stack.pop
        x = box.right - 62
        choices = [
            Choice("outside", self.screen.whole, "", pop, arrows=False),
            Choice("inside", box, "", lambda: None, arrows=False, eager=True),
            round_button("back", box.x + 62, box.y + 60, labels.BACK, "back", pop, keys=(Key.LOG,)),
        ]
        if len(self._entries) > _ROWS:
            up, down = partial(self._scroll, 1 - _ROWS), partial(self._scroll, _ROWS - 1)
            choices.append(
                round_button(
                    "earlier", x - 96, box.y + 60, labels.EARLIER, "previous", up, keys=(Key.PAGE_UP,)
                )
            )
            choices.append(
                round_button("later", x, box.y + 60, labels.LATER, "next", down, keys=(Key.PAGE_DOWN,))
            )
        return Offer(choices, "back")

    def handle(self, input: Input) -> None:
        match input:
            case Scroll(lines):
                self._scroll(lines)
            case Press(Key.UP | Key.DOWN as key):
                self._scroll(1 if key == Key.DOWN else -1)
            case _:
                super().handle(input)

    def picture(self) -> Picture:
        box = self._box
        lines = Box(box.x + 24, box.y + 116, box.w - 76, box.h - 140)
        picture = [*veil(self.screen.whole, self.screen.scale, INK, 0.45), panel(box)]
        picture.append(heading(Box(box.x + 210, box.y + 20, box.w - 420, 80), log.TITLE, 54))
        if not self._entries:
            picture.append(label(lines, log.EMPTY, 36))
        for place, row in zip(range(self._first, len(self._entries)), lines.down(_ROWS), strict=False):
            entry = self._entries[place]
            if place % 2:
                picture.append(patch(row, CREAM))
            if entry.seat is not None:
                picture.append(head(self._cast.seats[entry.seat], 66).at(row.x + 46, row.cy))
            if entry.rank and not self._pack_art.wordy:
                picture.append(self._pack_art.chip(entry.rank, 60).at(row.right - 44, row.cy))
            picture.append(label(Box(row.x + 96, row.y, row.w - 184, row.h), entry.text, 32, "left"))
        if len(self._entries) > _ROWS:
            track = Box(box.right - 38, lines.y, 14, lines.h)
            h = max(40, track.h * _ROWS / len(self._entries))
            thumb = Box(track.x, track.y + (track.h - h) * self._first / self._last_first, track.w, round(h))
            picture += [patch(track, MIST), patch(thumb, INK)]
        return picture + self.buttons()

    def say(self, text: str) -> None:
        if self._cast.you is not None:
            super().say(text)

    @property
    def _box(self) -> Box:
        return self.screen.column(50, 980, 1200)

    @property
    def _last_first(self) -> int:
        return max(0, len(self._entries) - _ROWS)

    def _scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, self._last_first))
