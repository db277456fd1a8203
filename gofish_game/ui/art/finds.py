"""What lives in the aquarium. One drawing holds all of a find's frames, and it faces left."""

import re

import pygame

from ..paint.brush import Brush, source
from ..paint.picture import Art, art
from .drawing import silhouette, view_box

STROKE = (0, 1, 0, 2)  # the order of the frames: at rest, one way, at rest, the other way

_FRAME = re.compile(r'<g data-frame="(\d)"[^>]*>(.*?)</g>', re.DOTALL)


@art
class FindPicture(Art):
    drawing: str
    frame: int = 0
    mirrored: bool = False
    shadow: str | None = None  # one flat colour, for what is still to find

    def draw(self, brush: Brush) -> pygame.Surface:
        text = _FRAME.sub(lambda part: part[2] if int(part[1]) == self.frame else "", source(self.drawing))
        surface = brush.svg(text, self.w, self.h)
        if self.shadow:
            surface = silhouette(surface, self.shadow)
        return pygame.transform.flip(surface, True, False) if self.mirrored else surface


def find_picture(
    id: str, size: float, frame: int = 0, mirrored: bool = False, shadow: str | None = None
) -> FindPicture:
    """Its longer side is `size`."""
    drawing = f"finds/{id}"
    box = view_box(drawing)
    scale = size / max(box.w, box.h)
    return FindPicture(box.w * scale, box.h * scale, drawing, frame, mirrored, shadow)
