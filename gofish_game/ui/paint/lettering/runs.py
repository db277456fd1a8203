"""A line as runs: stretches that one font file draws in one script and direction."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from . import direction
from .emoji import emoji_file, emoji_width
from .fonts import Font, file_with, opened
from .letters import EMOJI_MARKS, JOINERS, clusters, drawable, is_emoji, script


class Run(NamedTuple):
    text: str
    file: Path
    script: str = "Latn"
    leftwards: bool = False
    emoji: bool = False  # one of them, to be drawn in colour

    def face(self, size: int, outline: int = 0) -> pygame.Font:
        """The open font, set up to shape this run."""
        face = opened(self.file, size, outline)
        face.set_script(self.script)
        face.set_direction(pygame.DIRECTION_RTL if self.leftwards else pygame.DIRECTION_LTR)
        return face

    def width(self, size: int) -> int:
        return emoji_width(size) if self.emoji else self.face(size).size(self.text)[0]


@lru_cache(maxsize=4096)
def width(text: str, font: Font, size: float) -> float:
    """The width in pixels of the text on one line."""
    whole = max(1, round(size))
    line = drawable(text).replace("\n", " ")
    return sum(run.width(whole) for run in runs(line, font, direction.reads_leftwards(line))) * size / whole


def missing_letters(text: str) -> str:
    """The letters that no font on this computer has, each once. They are drawn as boxes."""
    letters = dict.fromkeys(EMOJI_MARKS.sub("", drawable(text)))
    return "".join(
        letter
        for letter in letters
        if not letter.isspace()
        and letter not in JOINERS
        and not (file_with(letter, Font.WORDS) or emoji_file(letter))
    )


def runs(line: str, font: Font, leftwards: bool) -> list[Run]:
    """The runs of a drawable line from left to right, in a paragraph that may read leftwards."""
    if line.isascii() and not leftwards:
        return [Run(line, font.file)]
    letters = clusters(line)
    colours = [_colour_file(letter, font) for letter in letters]
    plain = [EMOJI_MARKS.sub("", letter) for letter in letters]
    levels = direction.levels(letters, leftwards)
    styles = zip(levels, _files(plain, font), map(script, plain), colours, strict=True)
    found = []
    for (level, file, code, colour), group in groupby(
        zip(styles, letters, strict=True), lambda pair: pair[0]
    ):
        texts = [letter for _, letter in group]
        if colour:
            found += [(level, Run(text, colour, emoji=True)) for text in texts]
        else:
            found.append((level, Run(EMOJI_MARKS.sub("", "".join(texts)), file, code, level % 2 == 1)))
    return direction.left_to_right(found)


def _colour_file(cluster: str, font: Font) -> Path | None:
    """A sign that is usually plain is drawn in colour only if no other font has it."""
    return emoji_file(cluster[0]) if is_emoji(cluster) or not file_with(cluster[0], font) else None


def _files(letters: list[str], font: Font) -> Iterator[Path]:
    """A font file for each letter. A word stays in one font if any has all of it."""
    for _, group in groupby(letters, key=lambda letter: (letter[0].isalpha(), script(letter))):
        word = list(group)
        own = [_file_for(letter, font) or _file_for(letter[0], font) or font.file for letter in word]
        shared = _file_for("".join(word), font) if word[0][0].isalpha() and len(set(own)) > 1 else None
        yield from (shared or file for file in own)


def _file_for(letters: str, font: Font) -> Path | None:
    return file_with("".join(sorted(set(letters) - set(JOINERS))), font)
