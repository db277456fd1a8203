"""Art that takes longer to draw than a frame lasts, and the thread that draws it."""

from collections import OrderedDict
from collections.abc import Container
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from .brush import Brush
from .picture import Art, art

_MOST_HELD = 2  # each is a screenful, which is 33 MB at 4K


@art
class SlowArt(Art):
    """Opaque, and the same in every theme."""

    opaque = True

    def render(self, scale: float) -> pygame.Surface:
        """The finished drawing. This runs in another thread, and should seldom hold the GIL."""
        raise NotImplementedError

    def sketch(self, scale: float) -> pygame.Surface:
        """A quick likeness of the same size, to show meanwhile."""
        raise NotImplementedError

    def draw(self, brush: Brush) -> pygame.Surface:
        return EASEL.needed(self, brush.scale).result()


class Easel:
    """Draws slow art in the background, and holds the last that were shown."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "easel")
        self._held: OrderedDict[tuple[SlowArt, float], Future[pygame.Surface]] = OrderedDict()

    def finished(self, art: SlowArt, scale: float) -> bool:
        return (art, scale) in self._held and self._held[art, scale].done()

    def needed(self, art: SlowArt, scale: float) -> Future[pygame.Surface]:
        self.expect(art, scale)
        self._held.move_to_end((art, scale))
        return self._held[art, scale]

    def expect(self, art: SlowArt, scale: float) -> None:
        """Until it is needed it is the first to go, so guesses never push out what is on screen."""
        if (art, scale) not in self._held:
            if len(self._held) == _MOST_HELD:
                self._held.popitem(last=False)[1].cancel()
            self._held[art, scale] = self._worker.submit(art.render, scale)
            self._held.move_to_end((art, scale), last=False)

    def keep_only(self, arts: Container[Art], scale: float) -> None:
        for key in [key for key in self._held if key[0] not in arts or key[1] != scale]:
            self._held.pop(key).cancel()


EASEL = Easel()  # one for the process, so that a drawing outlives a change of theme
