"""The eight places to fish: each a backdrop, and the things that move in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import pygame

from ...geometry import Screen
from ...paint.brush import Brush, source
from ...paint.picture import Art, Item, Picture, art
from ...theme import Theme

HORIZON = 330


@dataclass(frozen=True)
class Water:
    lanterns: bool = False  # it is dark, so each boat carries one


WATERS: Mapping[str, Water] = {
    id: Water(lanterns=id == "lake")
    for id in ("puddle", "pond", "stream", "river", "lake", "lagoon", "reef", "deep-sea")
}


@art
class Backdrop(Art):
    bleed: float

    opaque = True

    def draw(self, brush: Brush) -> pygame.Surface:
        body = source("backdrops/pond").split("\n", 1)[1].replace("</svg>", "")
        for id, x in (("left", -self.w / 2), ("middle", 0), ("right", self.w / 2)):
            body = body.replace(f'id="{id}"', f'transform="translate({x} {self.bleed - self.h / 2})"')
        return brush.shapes(body, self.w, self.h).convert()


def scenery(water: str, screen: Screen, theme: Theme, clock: float) -> Picture:
    """The backdrop over the whole screen, then what moves in it."""
    return [_backdrop(screen)]


def prepare(water: str, screen: Screen, theme: Theme) -> None:
    """Start drawing a backdrop that will soon be needed."""


@lru_cache(maxsize=2)
def _backdrop(screen: Screen) -> Item:
    return Backdrop(screen.whole.w, screen.whole.h, screen.bleed).over(screen.whole)
