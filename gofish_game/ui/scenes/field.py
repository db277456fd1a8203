"""A line of text with a caret in it. One that is too long for its room slides along."""

import re
from itertools import accumulate

import pygame

from ..art.basics import Panel
from ..geometry import Box
from ..paint.brush import Brush
from ..paint.lettering import Font, width
from ..paint.lettering.direction import reads_leftwards
from ..paint.lettering.letters import clusters
from ..paint.picture import Art, art
from ..theme import RED

_CARET = 5  # its width
_MORE = "…"
_AHEAD = 3  # letters that stay in view on either side of the caret
_MOST_SHOWN = 160  # letters; more would not fit, and would only take time to measure


@art
class Written(Art):
    text: str
    before: str  # the caret
    size: float
    settled: str | None = None  # what comes before the letters that are being composed, if any are

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, drawn = brush.sheet(self.w + 2 * _CARET, self.h), self.size * brush.theme.text_scale
        words = brush.text(self.text, 2 * self.w, self.h, self.size)
        onward = -1 if reads_leftwards(self.text) else 1
        sheet.put(words, onward * (words.width / brush.scale - self.w) / 2)
        along = width(self.before, Font.WORDS, brush.px(drawn)) / brush.scale
        if self.settled is not None:
            start = width(self.settled, Font.WORDS, brush.px(drawn)) / brush.scale
            line = Panel(max(_CARET, along - start), _CARET, RED, 2, None)
            sheet.put(
                line, onward * ((start + along) / 2 - self.w / 2), min(drawn * 0.55, self.h / 2 - _CARET)
            )
        sheet.put(Panel(_CARET, drawn * 1.1, RED, 2, None), onward * (along - self.w / 2))
        return sheet.surface


class Field:
    def __init__(self, text: str, longest: int) -> None:
        self.text, self.caret, self._longest = text, len(text), longest
        self._first = 0  # of the letters in view
        self._composing = 0  # how many letters before the caret an input method may still change

    def compose(self, text: str) -> None:
        """It may run past the limit, since what it turns into is often shorter."""
        start = self.caret - self._composing
        self.text = self.text[:start] + text + self.text[self.caret :]
        self.caret, self._composing = start + len(text), len(text)

    def write(self, text: str) -> None:
        self.compose("")
        text = text[: max(0, self._longest - len(self.text))]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def erase(self, step: int = -1) -> None:
        """The letter before the caret, or with a step of 1 the one after it."""
        self.compose("")
        start, end = sorted((self.caret, self._beside(step)))
        self.text, self.caret = self.text[:start] + self.text[end:], start

    def jump(self, *, to_end: bool) -> None:
        self.compose("")
        self.caret = len(self.text) * to_end

    def move(self, right: int) -> None:
        self.compose("")
        self.caret = self._beside(-right if reads_leftwards(self.text) else right)

    def point(self, x: float, box: Box, drawn: float) -> None:
        """Put the caret at the gap that is nearest to this press."""
        self.compose("")
        along = box.right - x if reads_leftwards(self.text) else x - box.x
        gaps = [gap for gap in self._gaps() if self._first <= gap <= self._first + _MOST_SHOWN]
        self.caret = min(gaps, key=lambda gap: abs(self._reach(gap, drawn) - along), default=self.caret)

    def look(self, box: Box, size: float, drawn: float) -> Written:
        """`drawn` is the size after the theme's scaling."""
        length, room = len(self.text), box.w - width(_MORE, Font.WORDS, drawn)
        ahead = min(length, self.caret + _AHEAD)
        if length <= _MOST_SHOWN and width(self.text, Font.WORDS, drawn) <= room:
            self._first = 0
        self._first = max(0, ahead - _MOST_SHOWN, min(self._first, self.caret - _AHEAD))
        while self._first < self.caret and self._reach(ahead, drawn) > room:
            self._first += 1
        end = ahead
        while end < min(length, self._first + _MOST_SHOWN) and self._reach(end + 1, drawn) <= room:
            end += 1
        shown = self._up_to(end) + _MORE * (end < length)
        settled = self._up_to(self.caret - self._composing) if self._composing else None
        return Written(box.w, box.h, shown, self._up_to(self.caret), size, settled)

    def _up_to(self, end: int) -> str:
        """As it is drawn, where spaces in a row are one."""
        return re.sub(" +", " ", _MORE * bool(self._first) + self.text[self._first : end]).lstrip()

    def _reach(self, end: int, drawn: float) -> float:
        return width(self._up_to(end), Font.WORDS, drawn)

    def _gaps(self) -> list[int]:
        """Never between a letter and its accent."""
        return [0, *accumulate(map(len, clusters(self.text)))]

    def _beside(self, step: int) -> int:
        onward = [gap for gap in self._gaps() if (gap - self.caret) * step > 0]
        return min(onward, key=lambda gap: abs(gap - self.caret), default=self.caret)
