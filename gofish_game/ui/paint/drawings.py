"""Each piece of art as a surface, in each of its poses: drawn once, and kept while there is room."""

import pygame

from ..theme import Theme
from .brush import Brush
from .cache import SurfaceCache
from .picture import Art, Item
from .slow import SlowArt

_FADES = 16  # strengths, between clear and solid


class Drawings:
    def __init__(self, pixels: int, scale: float, theme: Theme) -> None:
        """For a screen of so many pixels."""
        screenful = max(4 * pixels, 6 << 20)
        self._brush = Brush(scale, theme, SurfaceCache(screenful // 2))
        # Three caches, so that what passes quickly and is cheap to make cannot push out the rest.
        self._drawn = SurfaceCache(min(screenful * 3, screenful * 2 + (24 << 20)))
        self._turned = SurfaceCache(screenful * 3 // 2)
        self._passing = SurfaceCache(screenful)  # six boats as they sail nearer must all fit
        self._nothing = pygame.Surface((0, 0), pygame.SRCALPHA)

    def of(self, item: Item) -> pygame.Surface:
        """Its centre is the item's. It is shared: do not draw on it."""
        art, _, _, angle, scale, alpha, squeeze = item
        if not angle and scale == alpha == squeeze == 1:
            return self._upright(art)
        pose = (round(angle), round(scale, 2), round(alpha * _FADES) / _FADES, round(squeeze, 2))
        if pose == (0, 1, 1, 1):
            return self._upright(art)
        if pose[2] <= 0:  # what fades in is not drawn in the frame that has had to place it
            return self._nothing
        cache = self._turned if pose[0] else self._passing
        return cache.get((art, pose), lambda: _in_pose(self._upright(art), *pose))

    def _upright(self, art: Art) -> pygame.Surface:
        if isinstance(art, SlowArt):
            return art.draw(self._brush)  # the easel holds it

        def draw() -> pygame.Surface:
            surface = art.draw(self._brush)
            return surface if art.opaque else surface.premul_alpha()

        return (self._passing if art.quick else self._turned if art.fleeting else self._drawn).get(art, draw)


def _in_pose(
    surface: pygame.Surface, angle: int, scale: float, alpha: float, squeeze: float
) -> pygame.Surface:
    w, h = surface.get_size()
    size = (max(1, round(w * scale * squeeze)), max(1, round(h * scale)))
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
