"""Turns pictures into pixels, repainting only what differs from the last one."""

from itertools import compress, count, repeat
from operator import is_
from time import perf_counter
from typing import NamedTuple

import pygame

from ..geometry import Box, Screen
from ..theme import Theme
from .canvas import Canvas, Stamp, press
from .drawings import Drawings
from .picture import Art, Item, Picture, Zoom
from .slow import EASEL, SlowArt

_FINE_GRAINED = 1200  # on a screen of more rows than this, the quick way of enlarging does not show
_BARELY_IN = 0.98  # nor does it while so much of the picture is seen, as in a shake
_ROLL_CALL = 16  # paintings between asking for all that is on screen, lest the caches think it unused
_NO_STAMP = Stamp(pygame.Surface((0, 0)), (0, 0, 0, 0), 0)


class Sketch(NamedTuple):
    art: SlowArt
    surface: pygame.Surface


class Painter:
    """Serves one window size and theme. Make another when either changes."""

    def __init__(self, target: pygame.Surface, theme: Theme) -> None:
        self.target, self.theme = target, theme
        self.screen = Screen.of(target.get_size())
        self._drawings = Drawings(target.width * target.height, self.screen.scale, theme)
        self._canvas = Canvas(target)
        self._film: Canvas | None = None  # what the camera looks at; kept, as fresh memory is slow
        self._picture: Picture = []
        self._stamp_of: dict[int, Stamp] = {}  # by the identity of each item in that picture
        self._sketch: Sketch | None = None
        self._lens: int | None = None  # the place of the Zoom in that picture
        self._paintings = 0
        self._stale = True

    def forget(self) -> None:
        """The target no longer holds the last picture, so paint all of the next."""
        self._canvas.forget()
        self._forget_film()
        self._stale = True

    def paint(self, picture: Picture, *, hurry: bool = False) -> list[pygame.Rect]:
        """Returns the regions in which a pixel may have changed.

        In a hurry, a slow ground is sketched rather than waited for, and a later call paints it properly.
        """
        if self._sketch and (not hurry or EASEL.needed(self._sketch.art, self.screen.scale).done()):
            self._sketch, self._stamp_of, self._stale = None, {}, True
        if picture == self._picture and not self._stale:
            return []
        if hurry and picture:
            self._sketch_if_unfinished(picture[0].art)
        self._canvas.surface = self.target
        stamps = self._stamps(picture)
        if (place := self._lens) is None:
            self._forget_film()
            regions = self._canvas.show(stamps)
        else:
            regions = self._enlarge(picture[place].box, stamps[:place], stamps[place + 1 :])
        self._picture, self._stale = list(picture), False
        return regions

    def rehearse(self, picture: Picture, seconds: float) -> bool:
        """Spend about so long drawing the art of a picture that is coming. True if that was enough."""
        deadline = perf_counter() + seconds
        for item in picture:
            if isinstance(item.art, SlowArt):
                EASEL.expect(item.art, self.screen.scale)
            elif perf_counter() >= deadline:
                continue
            elif type(item.art) is Zoom:
                self._loaded_film()
            else:
                self._drawings.of(item)
        return perf_counter() < deadline

    def _sketch_if_unfinished(self, ground: Art) -> None:
        if self._sketch and self._sketch.art == ground:
            return
        self._sketch, scale = None, self.screen.scale
        if isinstance(ground, SlowArt) and not EASEL.finished(ground, scale):
            # A sketch is a screenful too, so first let go of the last picture's.
            EASEL.keep_only([ground], scale)
            self.forget()
            self._stamp_of = {}
            self._sketch = Sketch(ground, ground.sketch(scale))

    def _enlarge(self, box: Box, behind: list[Stamp], in_front: list[Stamp]) -> list[pygame.Rect]:
        whole, scale = self.target.get_rect(), self.screen.scale
        size = max(1, round(box.w * scale)), max(1, round(box.h * scale))
        seen = pygame.Rect(self.screen.pixel(box.x, box.y), size).clamp(whole).clip(whole)
        film = self._loaded_film()
        film.show(behind)
        quickly = whole.h > _FINE_GRAINED or seen.h > whole.h * _BARELY_IN
        enlarge = pygame.transform.scale if quickly else pygame.transform.smoothscale
        enlarge(film.surface.subsurface(seen), whole.size, self.target)
        press(in_front, self.target)
        self._canvas.forget()
        return [whole]

    def _loaded_film(self) -> Canvas:
        if not self._film:
            self._film = Canvas(self.target.copy())  # a copy, so that its memory has been touched
        return self._film

    def _forget_film(self) -> None:
        if self._film:
            self._film.forget()

    def _stamps(self, items: Picture) -> list[Stamp]:
        """Most items are the very ones of the last picture, and only the rest are looked at."""
        self._paintings += 1
        known = self._stamp_of if self._paintings % _ROLL_CALL else {}
        identities, self._lens = list(map(id, items)), None
        stamps = list(map(known.get, identities, repeat(_NO_STAMP)))
        for place in compress(count(), map(is_, stamps, repeat(_NO_STAMP))):
            if type(items[place].art) is Zoom:
                self._lens = place
            else:
                stamps[place] = self._stamp(items[place])
        self._stamp_of = dict(zip(identities, stamps, strict=True))
        return stamps

    def _stamp(self, item: Item) -> Stamp:
        sketch = self._sketch
        surface = sketch.surface if sketch and sketch.art == item.art else self._drawings.of(item)
        (x, y), (w, h) = self.screen.pixel(item.x, item.y), surface.size
        flags = 0 if item.art.opaque else pygame.BLEND_PREMULTIPLIED
        return Stamp(surface, (x - w // 2, y - h // 2, w, h), flags)
