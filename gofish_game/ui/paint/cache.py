"""Surfaces by key, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

_OVERHEAD = 512  # so that countless tiny surfaces count too


class SurfaceCache:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._held = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._held += _weight(surface)
        while self._held > self._limit:
            self._held -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


def _weight(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD
