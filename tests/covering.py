"""Finds what is covered or off screen in a picture, by the pixels that each item really has."""

from functools import lru_cache

import pygame

from gofish_game.ui.art.animals import Head
from gofish_game.ui.art.basics import Badge, Panel, Sprite
from gofish_game.ui.art.bubbles import Bubble, Plate
from gofish_game.ui.art.buttons import Button
from gofish_game.ui.art.cards import CardFront, Chip
from gofish_game.ui.paint.brush import Brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.world.tackle import Fan, Figure

SCALE = 0.4  # pixels to a unit
GRAZE = 0.02  # of a thing's pixels


def its_own(under, over):
    """Whether the second is part of the first, or is meant to lie on it."""
    if isinstance(over, Sprite) and over.name == "icons/pointer":
        return True
    if isinstance(under, Head):
        return isinstance(over, Figure)  # a raised arm
    if isinstance(under, Fan):
        return isinstance(over, Figure | Badge)
    if isinstance(under, CardFront):
        return isinstance(over, CardFront | Badge | Plate) or type(over) is Panel  # the halo
    return isinstance(under, Chip) and max(over.w, over.h) <= 40  # the mark at its corner


def must_be_seen(art):
    open_hand_or_sign = isinstance(art, Chip) and not art.stacked
    return open_hand_or_sign or isinstance(art, Head | Fan | CardFront | Bubble | Button)


@lru_cache(maxsize=4)
def brush(theme):
    return Brush(SCALE, theme, SurfaceCache(8 << 20))


@lru_cache(maxsize=2000)
def mask(art, angle, scale, theme):
    return pygame.mask.from_surface(pygame.transform.rotozoom(art.draw(brush(theme)), angle, scale), 200)


def named(item):
    return f"{type(item.art).__name__} {getattr(item.art, 'text', '')[:16]!r} at {item.x:.0f},{item.y:.0f}"


def faults(picture, screen, theme, *, signs=True):
    """`signs` are the bubbles by each head, which passing speech may cover."""
    shapes = []
    for item in picture[1:]:
        shape = mask(item.art, round(item.angle), round(item.scale, 2), theme)
        shapes.append((item, shape, shape.get_rect(center=(item.x * SCALE, item.y * SCALE))))
    whole = pygame.mask.Mask((round(screen.width * SCALE) + 2, round(screen.box.h * SCALE) + 2), fill=True)
    found, rects = [], [rect for _, _, rect in shapes]
    for place, (item, shape, rect) in enumerate(shapes):
        if not must_be_seen(item.art) or (not signs and isinstance(item.art, Chip) and not item.art.square):
            continue
        if whole.overlap_area(shape, (rect.x + 1, rect.y + 1)) < shape.count() * (1 - GRAZE):
            found.append(f"off screen: {named(item)}")
        for other, over, at in (shapes[each] for each in rect.collidelistall(rects) if each > place):
            hidden = shape.overlap_area(over, (at.x - rect.x, at.y - rect.y))
            if hidden > shape.count() * GRAZE and not its_own(item.art, other.art):
                found.append(f"{named(item)} is under {named(other)}")
    return found
