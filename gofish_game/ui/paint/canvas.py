"""A surface that remembers what is stamped on it, and so repaints only what differs."""

from itertools import compress, zip_longest
from operator import attrgetter, is_not
from typing import NamedTuple

import pygame

_WORTH_A_REGION = 12_000  # pixels: keeping track of one more costs about as much as repainting these


class Stamp(NamedTuple):
    """An item as pixels. Two that are equal paint the same, though their items differ by a fraction."""

    surface: pygame.Surface
    area: tuple[int, int, int, int]
    flags: int


_area = attrgetter("area")


def press(stamps: list[Stamp], onto: pygame.Surface) -> None:
    for surface, area, flags in stamps:
        onto.blit(surface, area, None, flags)


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._stamps: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer holds the last stamps."""
        self._stamps = []

    def show(self, stamps: list[Stamp]) -> list[pygame.Rect]:
        """The first stamp is the opaque ground. Returns the repainted regions, which may overlap."""
        regions = _merged(_changed(self._stamps, stamps), self.surface.get_rect())
        self._stamps, areas = stamps, list(map(_area, stamps))
        for region in regions:
            # SDL copies rows that start on a multiple of 16 bytes past the processor's cache,
            # and then blending over them takes twice as long.
            if region.x and not region.x % 4:
                region.update(region.x - 1, region.y, region.w + 1, region.h)
            self.surface.set_clip(region)
            touched = [stamps[place] for place in region.collidelistall(areas)]
            press(_uncovered(touched, region), self.surface)
        self.surface.set_clip(None)
        return regions


def _changed(old: list[Stamp], new: list[Stamp]) -> list[pygame.Rect]:
    if len(old) == len(new):  # as in most frames, when things have only moved
        pairs = compress(zip(old, new, strict=True), map(is_not, old, new))
        return [pygame.Rect(each.area) for pair in pairs if pair[0] != pair[1] for each in pair]
    was, now = set(old), set(new)
    changed = was ^ now
    stayed, staying = [stamp for stamp in old if stamp in now], [stamp for stamp in new if stamp in was]
    if stayed != staying:  # the same things, in another order or number
        for pair in zip_longest(stayed, staying):
            changed.update(filter(None, pair) if pair[0] != pair[1] else ())
    return [pygame.Rect(stamp.area) for stamp in changed]


def _merged(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """Those that overlap become one, unless that takes in much besides, as along a slanting line."""
    regions: list[pygame.Rect] = []
    for rect in sorted(filter(None, map(bounds.clip, rects)), key=_pixels, reverse=True):
        for place in reversed(rect.collidelistall(regions)):
            both = rect.union(other := regions[place])
            if both.w * both.h <= rect.w * rect.h + other.w * other.h + _WORTH_A_REGION:
                rect = both
                del regions[place]
        regions.append(rect)
    return regions if sum(map(_pixels, regions)) < _pixels(bounds) else [bounds]


def _pixels(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _uncovered(stamps: list[Stamp], region: pygame.Rect) -> list[Stamp]:
    """Leave out whatever lies under something opaque that fills the region."""
    for place in range(len(stamps) - 1, 0, -1):
        if not stamps[place].flags and pygame.Rect(stamps[place].area).contains(region):
            return stamps[place:]
    return stamps
