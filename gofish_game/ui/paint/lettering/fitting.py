"""Fits text to a box: wrap, then shrink, then break words, and only then cut."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from .fonts import Font
from .letters import clusters, drawable, is_wide
from .runs import width

ELLIPSIS = "…"
_NEVER_FIRST = set("、。，．！？：；）」』】〉》ー々ゃゅょっャュョッ,.!?:;)")
_NEVER_LAST = set("（「『【〈《(")
_LONGEST = 10_000  # Letters. More cannot be read on any screen, and would only take time to measure.


class Fitted(NamedTuple):
    lines: list[str]
    size: int
    cut: bool = False


def leading(size: int) -> int:
    return round(1.15 * size)


def height(lines: int, size: int) -> int:
    return (lines - 1) * leading(size) + int(1.2 * size)


def fits(text: str, font: Font, box: tuple[int, int], smallest: int, wrap: bool = True) -> bool:
    """Whether `typeset` would show all of the text."""
    return not fit(text, font, smallest, box, smallest, wrap).cut


def wrapped(text: str, font: Font, size: int, w: int) -> list[str]:
    """Its lines in a column of any height. A word that is too wide for the column sticks out."""
    column = _Column(font, size, (w, _LONGEST * size), wrap=True)
    return column.lines(drawable(text[: _LONGEST + 1]).strip(), break_words=False)


def fit(text: str, font: Font, size: int, box: tuple[int, int], smallest: int, wrap: bool) -> Fitted:
    text = drawable(text[: _LONGEST + 1]).strip()
    sizes = range(max(1, size), max(1, min(size, smallest)) - 1, -1)

    def whole_words(size: int) -> Fitted | None:
        column = _Column(font, size, box, wrap)
        lines = column.lines(text, break_words=False)
        return Fitted(lines, size) if column.holds(lines) else None

    if fitted := whole_words(sizes[0]):
        return fitted
    shrunk = bisect_left(sizes, True, lo=1, key=lambda size: whole_words(size) is not None)
    if shrunk < len(sizes) and (fitted := whole_words(sizes[shrunk])):
        return fitted

    column = _Column(font, sizes[-1], box, wrap)
    lines = column.lines(text, break_words=True)
    if column.holds(lines) or not text:
        return Fitted(lines, column.size)
    return Fitted(column.cut(lines), column.size, cut=True)


@dataclass(frozen=True)
class _Column:
    """The box, as text of one size meets it."""

    font: Font
    size: int
    box: tuple[int, int]
    wrap: bool

    @property
    def rows(self) -> int:
        return max(0, 1 + (self.box[1] - height(1, self.size)) // leading(self.size))

    def spans(self, line: str) -> bool:
        return width(line, self.font, self.size) <= self.box[0]

    def holds(self, lines: list[str]) -> bool:
        return len(lines) <= self.rows and all(map(self.spans, lines))

    def lines(self, text: str, break_words: bool) -> list[str]:
        """The text's lines, as far as the first that overflows the box."""
        lines = (line for paragraph in text.split("\n") for line in self._wrapped(paragraph, break_words))
        return list(islice(lines, max(1, self.rows) + 1))

    def cut(self, lines: list[str]) -> list[str]:
        kept = lines[: max(1, self.rows)]
        shown = [line if self.spans(line) else self._trailing_off(line) for line in kept]
        if len(kept) < len(lines):
            shown[-1] = self._trailing_off(kept[-1])
        return shown

    def _wrapped(self, paragraph: str, break_words: bool) -> Iterator[str]:
        if not self.wrap:
            yield paragraph
            return
        line = ""
        for word in _words(paragraph):
            if line.strip() and not self.spans((line + word).rstrip()):
                yield line.rstrip()
                line = ""
            line += word
            while break_words and not self.spans(line.rstrip()):
                head = _longest_start(line, self.spans) or clusters(line)[0]
                yield head
                line = line[len(head) :].lstrip()
        if line or not paragraph:
            yield line.rstrip()

    def _trailing_off(self, line: str) -> str:
        return _longest_start(line, lambda start: self.spans(start + ELLIPSIS)).rstrip() + ELLIPSIS


def _words(paragraph: str) -> Iterator[str]:
    """The pieces between which a line may end, each with the spaces after it."""
    word = last = ""
    for letter in clusters(paragraph):
        if word and letter != " " and (last == " " or _may_part(last, letter)):
            yield word
            word = ""
        word += letter
        last = letter
    yield word


def _may_part(before: str, after: str) -> bool:
    return (is_wide(before) or is_wide(after)) and before not in _NEVER_LAST and after not in _NEVER_FIRST


def _longest_start(line: str, short_enough: Callable[[str], bool]) -> str:
    letters = clusters(line)
    count = bisect_left(range(len(letters)), True, key=lambda i: not short_enough("".join(letters[: i + 1])))
    return "".join(letters[:count])
