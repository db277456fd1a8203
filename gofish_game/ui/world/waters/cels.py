"""The small drawings that move over a backdrop. A file holds one or more frames, at their size in units."""

import re
from functools import cache

import pygame

from ...paint.brush import Brush, source
from ...paint.picture import Art, art

_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)"')


@art
class Cel(Art):
    drawing: str
    frame: int
    mirrored: bool

    def draw(self, brush: Brush) -> pygame.Surface:
        text = source(self.drawing).replace('id="frame-0"', 'id="frame-0" display="none"')
        shown = text.replace(f'id="frame-{self.frame}" display="none"', "")
        return pygame.transform.flip(brush.svg(shown, self.w, self.h), self.mirrored, False)


@cache
def cels(name: str, size: float = 1, mirrored: bool = False) -> tuple[Cel, ...]:
    """Each frame of a drawing such as "pond/dragonfly"."""
    drawing = f"waters/{name}"
    text = source(drawing)
    w, h = (float(side) * size for side in _SIZE.findall(text)[0])
    return tuple(Cel(w, h, drawing, frame, mirrored) for frame in range(text.count('id="frame-')))
