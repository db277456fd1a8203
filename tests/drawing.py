"""Draws one piece of art alone, and compares drawings."""

from functools import lru_cache

import numpy as np
import pygame

from gofish_game.ui.paint.brush import Brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.theme import Theme


def drawn(art):
    if not pygame.display.get_surface():
        pygame.display.init()
        pygame.display.set_mode((1, 1))
    return art.draw(Brush(1, Theme(), SurfaceCache(1 << 20)))


@lru_cache(maxsize=256)
def _silhouette(drawing):
    inked = drawing.subsurface(drawing.get_bounding_rect())
    return pygame.mask.from_surface(pygame.transform.scale(inked, (64, 64)))


def likeness(one, other):
    """Of two silhouettes, each stretched to fill one square: the share of all they cover that both do."""
    a, b = _silhouette(one), _silhouette(other)
    shared = a.overlap_area(b, (0, 0))
    return shared / (a.count() + b.count() - shared)


def unlike(one, other):
    """The share of all that two drawings of one size cover which is plainly another colour in each."""
    a, b = (
        np.frombuffer(pygame.image.tobytes(each, "RGBA"), np.uint8).reshape(-1, 4) for each in (one, other)
    )
    covered = np.maximum(a[:, 3], b[:, 3]) > 127
    return (abs(a.astype(int) - b).max(axis=1) > 48)[covered].mean()
