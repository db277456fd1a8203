"""A hat or a boat with nobody in it, for a button or a prize."""

import pygame

from ..paint.brush import Brush
from ..paint.picture import Art, art
from .basics import Sprite
from .drawing import inked, silhouette, view_box


@art
class HatPicture(Art):
    hat: str
    shadow: str | None = None  # one flat colour, for what is still to win

    def draw(self, brush: Brush) -> pygame.Surface:
        # Its drawing is the size of the head that it lies over, and mostly empty.
        name, sheet = f"hats/{self.hat}", brush.sheet(self.w, self.h)
        head, hat = view_box(name), inked(name).inset(-2)
        scale = min(self.w / hat.w, self.h / hat.h)
        x, y = head.cx - hat.cx, head.cy - hat.cy
        sheet.put(Sprite(head.w * scale, head.h * scale, name), x * scale, y * scale)
        return silhouette(sheet.surface, self.shadow) if self.shadow else sheet.surface


@art
class BoatPicture(Art):
    boat: str
    shadow: str | None = None

    def draw(self, brush: Brush) -> pygame.Surface:
        halves = {name: view_box(name) for name in (f"boats/{self.boat}-back", f"boats/{self.boat}-front")}
        boxes = halves.values()
        left, right = min(box.x for box in boxes), max(box.right for box in boxes)
        top, bottom = min(box.y for box in boxes), max(box.bottom for box in boxes)
        scale, sheet = min(self.w / (right - left), self.h / (bottom - top)), brush.sheet(self.w, self.h)
        for name, box in halves.items():
            x, y = box.cx - (left + right) / 2, box.cy - (top + bottom) / 2
            sheet.put(Sprite(box.w * scale, box.h * scale, name), x * scale, y * scale)
        return silhouette(sheet.surface, self.shadow) if self.shadow else sheet.surface


def hat_picture(hat: str, size: float, shadow: str | None = None) -> HatPicture:
    return HatPicture(size, size, hat, shadow)


def boat_picture(boat: str, size: float, shadow: str | None = None) -> BoatPicture:
    return BoatPicture(size, size, boat, shadow)
