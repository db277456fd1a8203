"""Turns pictures into pixels, repainting only what differs from the last one."""

from concurrent.futures import Future
from typing import NamedTuple

import pygame

from ..geometry import Screen
from ..theme import Theme
from .brush import Brush
from .cache import SurfaceCache
from .picture import Art, Item, Picture, Zoom
from .slow import EASEL, SlowArt

_MOST_REGIONS = 24  # past this, the bookkeeping costs more than repainting what lies between
_FINE_GRAINED = 1200  # on a screen of more rows than this, the quick way of enlarging does not show


class Stamp(NamedTuple):
    """An item as pixels. Two that are equal paint the same, though their items differ by a fraction."""

    surface: pygame.Surface
    area: tuple[int, int, int, int]
    flags: int


class Sketch(NamedTuple):
    surface: pygame.Surface
    finished: Future[pygame.Surface]  # what it stands in for


class Painter:
    """Serves one window size and theme. Make another when either changes."""

    def __init__(self, target: pygame.Surface, theme: Theme) -> None:
        self.target, self.theme = target, theme
        self.screen = Screen.of(target.get_size())
        screenful = max(4 * target.width * target.height, 6 << 20)
        self._brush = Brush(self.screen.scale, theme, SurfaceCache(screenful // 2))
        # What stands on the backdrop, which grows more slowly than a large screen does.
        self._drawn = SurfaceCache(min(screenful * 5 // 2, screenful + (32 << 20)))
        # Passing angles have a cache of their own, so that they cannot push the drawings out.
        self._posed = SurfaceCache(screenful * 3 // 2)
        self._picture: Picture = []
        self._stamp_of: dict[int, Stamp] = {}  # by the identity of each item in that picture
        self._stamps: list[Stamp] = []
        self._sketches: dict[Art, Sketch] = {}
        self._stale = True

    def forget(self) -> None:
        """The target no longer holds the last picture, so paint all of the next."""
        self._stale = True

    def paint(self, picture: Picture, *, hurry: bool = False) -> list[pygame.Rect]:
        """Returns the regions in which a pixel may have changed.

        In a hurry, slow art is sketched rather than waited for, and a later call paints it properly.
        """
        if any(not hurry or sketch.finished.done() for sketch in self._sketches.values()):
            self._sketches, self._stamp_of, self._stale = {}, {}, True
        if picture == self._picture and not self._stale:
            return []
        if hurry:
            self._sketch_the_unfinished(picture)
        if Zoom in (kinds := [type(item.art) for item in picture]):
            return self._paint_zoomed(picture, kinds.index(Zoom))
        known = self._stamp_of.get
        stamps = [known(id(item)) or self._stamp(item) for item in picture]
        regions = _merged(_changed([] if self._stale else self._stamps, stamps), self.target.get_rect())
        self._picture, self._stamps, self._stale = list(picture), stamps, False
        self._stamp_of = dict(zip(map(id, picture), stamps, strict=True))
        self._blit(stamps, regions)
        return regions

    def _sketch_the_unfinished(self, picture: Picture) -> None:
        scale = self.screen.scale
        slow = [item.art for item in picture if isinstance(item.art, SlowArt)]
        self._sketches = {art: self._sketches[art] for art in slow if art in self._sketches}
        for art in slow:
            if art not in self._sketches and not (finished := EASEL.needed(art, scale)).done():
                # A sketch is a screenful too, so first let go of the last picture's.
                EASEL.keep_only(slow, scale)
                self._stamps, self._stamp_of, self._stale = [], {}, True
                self._sketches[art] = Sketch(art.sketch(scale), finished)

    def _paint_zoomed(self, picture: Picture, place: int) -> list[pygame.Rect]:
        whole, box = self.target.get_rect(), picture[place].box
        size = self._brush.px(box.w), self._brush.px(box.h)
        seen = pygame.Rect(self.screen.pixel(box.x, box.y), size).clamp(whole).clip(whole)
        self._blit([self._stamp(item) for item in picture[:place]], [seen])
        enlarge = pygame.transform.scale if whole.h > _FINE_GRAINED else pygame.transform.smoothscale
        enlarge(self.target.subsurface(seen).copy(), whole.size, self.target)
        self._blit(
            [self._stamp(item) for item in picture[place + 1 :] if type(item.art) is not Zoom], [whole]
        )
        self._picture, self._stamps, self._stamp_of, self._stale = list(picture), [], {}, False
        return [whole]

    def _blit(self, stamps: list[Stamp], regions: list[pygame.Rect]) -> None:
        areas = [stamp.area for stamp in stamps]
        for region in regions:
            self.target.set_clip(region)
            touched = [stamps[place] for place in region.collidelistall(areas)]
            for surface, area, flags in _uncovered(touched, region):
                self.target.blit(surface, area, None, flags)
        self.target.set_clip(None)

    def _stamp(self, item: Item) -> Stamp:
        art = item.art
        pose = (round(item.angle), round(item.scale, 2), round(item.alpha * 16) / 16, round(item.squeeze, 2))
        if pose == (0, 1, 1, 1):
            surface = self._sketches[art].surface if art in self._sketches else self._drawing(art)
        else:
            surface = self._posed.get((art, pose), lambda: _in_pose(self._drawing(art), *pose))
        x, y = self.screen.pixel(item.x, item.y)
        w, h = surface.get_size()
        return Stamp(surface, (x - w // 2, y - h // 2, w, h), 0 if art.opaque else pygame.BLEND_PREMULTIPLIED)

    def _drawing(self, art: Art) -> pygame.Surface:
        if isinstance(art, SlowArt):
            return art.draw(self._brush)  # the easel holds it

        def draw() -> pygame.Surface:
            surface = art.draw(self._brush)
            return surface if art.opaque else surface.premul_alpha()

        return (self._posed if art.fleeting else self._drawn).get(art, draw)


def _in_pose(
    surface: pygame.Surface, angle: int, scale: float, alpha: float, squeeze: float
) -> pygame.Surface:
    w, h = surface.get_size()
    size = (max(1, round(w * scale * squeeze)), max(1, round(h * scale)))
    if alpha <= 0:
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    # rotozoom can scale as it turns, but shrinks badly.
    zoom = scale if angle and squeeze == 1 and scale > 0.7 else 1
    if zoom == 1:
        surface = pygame.transform.smoothscale(surface, size) if size != (w, h) else surface.copy()
    if angle:
        padded = pygame.Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA)
        padded.blit(surface, (2, 2), special_flags=pygame.BLEND_PREMULTIPLIED)
        surface = pygame.transform.rotozoom(padded, angle, zoom)
    if alpha < 1:
        surface.fill((round(255 * alpha),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _changed(old: list[Stamp], new: list[Stamp]) -> list[pygame.Rect]:
    was, now = set(old), set(new)
    changed = was ^ now
    stayed, staying = [stamp for stamp in old if stamp in now], [stamp for stamp in new if stamp in was]
    if stayed != staying:  # the same things, in another order or number
        changed.update(stayed)
    return [pygame.Rect(stamp.area) for stamp in changed]


def _merged(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    regions: list[pygame.Rect] = []
    for rect in rects:
        if rect := rect.clip(bounds):
            while (place := rect.collidelist(regions)) >= 0:
                rect.union_ip(regions.pop(place))
            regions.append(rect)
    return [regions[0].unionall(regions[1:])] if len(regions) > _MOST_REGIONS else regions


def _uncovered(stamps: list[Stamp], region: pygame.Rect) -> list[Stamp]:
    """Leave out whatever lies under something opaque that fills the region."""
    for place in range(len(stamps) - 1, 0, -1):
        if not stamps[place].flags and pygame.Rect(stamps[place].area).contains(region):
            return stamps[place:]
    return stamps
