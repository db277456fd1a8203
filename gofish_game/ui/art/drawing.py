"""What can be told from a shipped drawing: where it lies, and its bare shape."""

import re
from functools import cache
from io import BytesIO

import pygame

from ..geometry import Box
from ..paint.brush import source


@cache
def view_box(name: str) -> Box:
    found = re.search(r'viewBox="([^"]+)"', source(name))
    assert found, f"{name} has no view box"
    return Box(*map(float, found[1].split()))


@cache
def inked(name: str) -> Box:
    """The part of its view box that is drawn on."""
    box = view_box(name)
    surface = pygame.image.load_sized_svg(BytesIO(source(name).encode()), (round(box.w), round(box.h)))
    x, y, w, h = surface.get_bounding_rect()
    return Box(box.x + x, box.y + y, w, h)


def silhouette(surface: pygame.Surface, colour: str) -> pygame.Surface:
    """The colour may end in two digits of opacity."""
    flat = surface.copy()
    flat.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    flat.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return flat
