"""The players' faces. One drawing holds all of an animal's moods, and each computer level has a hat."""

from enum import StrEnum, auto
from functools import cache
from xml.etree import ElementTree

import pygame

from gofish_game.match.seats import Seat

from ..paint.brush import Brush, source
from ..paint.picture import Art, art
from ..theme import ANIMAL_COLOURS
from .basics import Sprite, disc

_GAZE = 3.5  # how far the pupils travel, in the drawing's own units


class Mood(StrEnum):
    IDLE = auto()
    BLINK = auto()
    THINK = auto()
    GRIN = auto()
    DROOP = auto()
    CHEER = auto()
    HABIT = auto()  # the face for its own habit: a snore, a lick, a flopped ear


@art
class Head(Art):
    animal: str
    hat: str | None = None
    mood: Mood = Mood.IDLE
    gaze: tuple[int, int] = (0, 0)  # each -1, 0 or 1

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w, self.h)
        sheet.put(brush.svg(_in_mood(self.animal, self.mood, self.gaze), self.w, self.h))
        if self.hat:
            sheet.put(Sprite(self.w, self.h, f"hats/{self.hat}"))
        return sheet.surface


def head(seat: Seat, size: float, mood: Mood = Mood.IDLE) -> Head:
    return Head(size, size, seat.animal, seat.hat, mood)


@art
class Portrait(Art):
    """A head on its animal's colour."""

    head: Head

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h * 1.1)
        sheet.put(disc(self.w, ANIMAL_COLOURS[self.head.animal]))
        sheet.put(self.head, 0, -self.h * 0.055)
        return sheet.surface


def portrait(seat: Seat, size: float, mood: Mood = Mood.IDLE) -> Portrait:
    return Portrait(size, size, head(seat, size * 0.92, mood))


@cache
def _in_mood(animal: str, mood: Mood, gaze: tuple[int, int]) -> str:
    # Without its namespace, the tree is written back with the plain tags that the SVG loader knows.
    root = ElementTree.fromstring(
        source(f"animals/{animal}").replace('xmlns="http://www.w3.org/2000/svg"', "")
    )
    for parent in root.iter():
        for child in list(parent):
            if mood not in child.get("data-mood", mood).split():
                parent.remove(child)
            child.attrib.pop("display", None)
            if child.get("data-gaze"):
                child.set("transform", f"translate({gaze[0] * _GAZE} {gaze[1] * _GAZE})")
    return ElementTree.tostring(root, encoding="unicode")
