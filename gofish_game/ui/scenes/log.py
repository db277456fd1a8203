"""The whole game so far, scrollable."""

from collections.abc import Sequence
from functools import partial

from gofish_game.engine import Event
from gofish_game.words import NOTHING, Line, labels, log
from gofish_game.words.cast import Cast

from ..art.animals import Mood, head
from ..art.basics import label, patch
from ..art.cards import PackArt
from ..art.signboard import FRAME, paper, ropes, signboard
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice, Offer
from ..input.inputs import Input, Key, Press, Scroll
from ..paint.picture import Picture
from ..theme import CREAM, INK
from ..widgets import back_button, round_button
from .page import TOP, Overlay

_ROWS, _ROW = 11, 74
_KNOBS = 108  # the wood that they need, on the right


class LogScene(Overlay):
    title = log.TITLE

    def __init__(
        self, context: Context, history: Sequence[Event], cast: Cast, pack_art: PackArt, *, whole: bool
    ) -> None:
        super().__init__(context)
        self._cast, self._pack_art = cast, pack_art
        self._entries = (log.entries if whole else log.last_ask)(cast, history)
        self._first = self._last_first

    def offer(self) -> Offer:
        box, pop = self._box, self.context.stack.pop
        x = box.right - _KNOBS / 2 - 10
        choices = [
            Choice("outside", self.screen.whole, NOTHING, pop, arrows=False),
            Choice("inside", box, NOTHING, lambda: None, arrows=False, eager=True),
            back_button(pop, keys=(Key.LOG,), row=0),
        ]
        if self._last_first:
            up, down = partial(self._scroll, 1 - _ROWS), partial(self._scroll, _ROWS - 1)
            choices.append(
                round_button("earlier", x, box.y + 70, labels.EARLIER, "up", up, keys=(Key.PAGE_UP,), row=0)
            )
            choices.append(
                round_button(
                    "later", x, box.bottom - 74, labels.LATER, "down", down, keys=(Key.PAGE_DOWN,), row=0
                )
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
        sheet = box.inset(FRAME)
        sheet = sheet._replace(w=sheet.w - _KNOBS) if self._last_first else sheet
        lines, whole = sheet.inset(12), self.screen.whole
        picture = [*ropes(box, whole), signboard(box)]
        picture += [*paper(sheet), *self.title_sign()]
        if not self._entries:
            picture.append(head(self._cast.seats[0], 76, Mood.THINK).at(lines.x + 56, lines.cy))
            picture.append(label(Box(lines.x + 100, lines.y, lines.w - 110, lines.h), log.EMPTY, 36))
        for place, row in zip(range(self._first, len(self._entries)), lines.down(self._rows), strict=False):
            entry = self._entries[place]
            if place % 2:
                picture.append(patch(row, CREAM))
            if entry.seat is not None:
                picture.append(head(self._cast.seats[entry.seat], 66).at(row.x + 46, row.cy))
            if entry.rank and not self._pack_art.wordy:
                picture.append(self._pack_art.chip(entry.rank, 60).at(row.right - 44, row.cy))
            picture.append(label(Box(row.x + 96, row.y, row.w - 184, row.h), entry.text, 32, "left"))
        if self._last_first:
            track = Box.around(box.right - _KNOBS / 2 - 10, box.cy, 18, box.h - 290)
            h = max(40, track.h * _ROWS / len(self._entries))
            thumb = Box(track.x, track.y + (track.h - h) * self._first / self._last_first, track.w, round(h))
            picture += [patch(track, CREAM), patch(thumb, INK)]
        return picture + self.buttons()

    def say(self, line: Line) -> None:
        if self._cast.you is not None:
            super().say(line)

    @property
    def _box(self) -> Box:
        """No larger than what it lists."""
        return self.screen.column(
            TOP + 10, self._rows * _ROW + 2 * FRAME + 24, 1200 if self._entries else 640
        )

    @property
    def _rows(self) -> int:
        return max(1, min(len(self._entries), _ROWS))

    @property
    def _last_first(self) -> int:
        return max(0, len(self._entries) - _ROWS)

    def _scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, self._last_first))
