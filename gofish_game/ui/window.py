"""The real window, drawn on at its own pixel size."""

import math
import os
import sys
from collections.abc import Sequence

import pygame

from gofish_game.store.window_place import WindowPlace
from gofish_game.words.command_line import NO_SCREEN
from gofish_game.words.labels import TITLE

from .assets import ASSETS
from .geometry import SMALLEST_WINDOW
from .monitors import centred, monitor_of, monitors, put_back
from .partial_flip import show_regions

_TITLE_BAR = 80  # at its tallest


class NoDisplay(Exception):
    pass


class Window:
    def __init__(
        self, size: tuple[int, int] | None, left_at: WindowPlace | None, *, full_screen: bool
    ) -> None:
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
            screens = monitors()
            at = put_back(pygame.Rect(left_at[:4]), screens, size) if left_at else centred(screens[0], size)
            self._window = pygame.Window(
                str(TITLE),
                at.size,
                at.topleft,
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=full_screen,
            )
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._full_screen, self._minimised, self._arriving = full_screen, False, False
        self._maximised = bool(left_at and left_at.maximised and not size)
        self._restored, self._maximised_size = False, (0, 0)
        self.place = WindowPlace(at.x, at.y, at.w, at.h, self._maximised)
        self._window.minimum_size = SMALLEST_WINDOW
        if not full_screen:
            self._take_place()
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
            self.find_place()
            self._full_screen = full_screen
            if full_screen:
                self._window.set_fullscreen(True)
            else:
                self._window.set_windowed()
                self._take_place()

    def note(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
            if not (self._minimised or self._full_screen):
                self._restored = event.type == pygame.WINDOWRESTORED
                self._maximised |= not self._restored

    def find_place(self) -> None:
        """Brings `place` up to date."""
        if self._minimised:
            return
        if self._maximised and not self._full_screen:
            # X11 calls it restored when it is back from the task bar, and says nothing when it really is.
            self._maximised = not self._restored or self.size == self._maximised_size
            self._maximised_size = self.size
        screens, at = monitors(), pygame.Rect(self._window.position, self._window.size)
        monitor, was = monitor_of(at, screens), pygame.Rect(self.place[:4])
        if self._full_screen or self._maximised or at == monitor:  # only its monitor can have changed
            stays = was.colliderect(monitor) and monitor_of(was, screens) == monitor
            at = was if stays else centred(monitor)
        elif self._arriving:
            self._arriving = False
            # A window manager may put the frame where the inside belongs, and it would creep at each launch.
            if 0 < math.dist(at.topleft, was.topleft) < _TITLE_BAR:
                self._window.position = at.topleft = was.topleft
        self.place = WindowPlace(at.x, at.y, at.w, at.h, self._maximised)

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

    def _take_place(self) -> None:
        x, y, w, h, maximised = self.place
        self._arriving = True
        if maximised:
            self._window.maximize()
        else:
            self._window.size, self._window.position = (w, h), (x, y)
