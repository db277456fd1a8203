"""The real window, drawn on at its own pixel size."""

import os
import sys
from collections.abc import Sequence

import pygame

from gofish_game.words.command_line import NO_SCREEN
from gofish_game.words.labels import TITLE

from .assets import ASSETS
from .geometry import SMALLEST_WINDOW
from .partial_flip import show_regions

_USUAL = (1280, 720)
_MOST_OF_A_DESKTOP = 0.85  # a title bar and a task bar need the rest


def _usual_size() -> tuple[int, int]:
    (w, h), (across, down) = _USUAL, pygame.display.get_desktop_sizes()[0]
    scale = min(1, _MOST_OF_A_DESKTOP * across / w, _MOST_OF_A_DESKTOP * down / h)
    return round(w * scale), round(h * scale)


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None, *, full_screen: bool) -> None:
        # Without this, Windows at 150% crops or blurs.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method's candidates are hidden
        if sys.platform == "linux" and not os.environ.keys() & {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"}:
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # trying Wayland would only print an error
        try:
            pygame.display.init()
            # With no screen at all, SDL falls back on one that nobody can see.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise NoDisplay(NO_SCREEN)
            self._window = pygame.Window(
                str(TITLE),
                size or _usual_size(),
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=full_screen,
            )
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._full_screen = full_screen
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(pygame.image.load_sized_svg(ASSETS / "icons/app.svg", (64, 64)))
        pygame.key.set_repeat(400, 90)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def pointer(self) -> tuple[int, int]:
        """Asked of the desktop, since no motion is reported while a file is being dragged."""
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self._window.position
        return x - left, y - top

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            if full_screen:
                self._window.set_fullscreen(True)
            else:
                self._window.set_windowed()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def to_pixels(self, position: tuple[int, int]) -> tuple[float, float]:
        """On a sharp screen a mouse position counts in points, of several pixels each."""
        (w, h), (across, down) = self.surface.get_size(), self._window.size
        return position[0] * w / across, position[1] * h / down

    def to_points(self, position: tuple[int, int]) -> tuple[float, float]:
        (w, h), (across, down) = self.surface.get_size(), self._window.size
        return position[0] * across / w, position[1] * down / h

    def flip(self, regions: Sequence[pygame.Rect]) -> None:
        """Put at least these parts of the surface on screen."""
        if self.surface.get_rect() in regions or not show_regions(self._window, regions):
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()
