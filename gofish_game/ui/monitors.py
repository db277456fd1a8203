"""The desktop's monitors, and where among them a window belongs."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from .geometry import SMALLEST_WINDOW
from .sdl import library

_USUAL = (1280, 720)
_LEAST_OF_A_MONITOR, _MOST_OF_A_MONITOR = 2 / 3, 0.85  # a title bar and a task bar need the rest


def monitors() -> list[Rect]:
    """The main one first."""
    sizes, found = pygame.display.get_desktop_sizes(), []
    if len(sizes) > 1 and (sdl := library()):  # for only one, the launch need not wait for ctypes
        from ctypes import c_int

        for number in range(len(sizes)):
            if sdl.SDL_GetDisplayBounds(number, bounds := (c_int * 4)()) == 0:
                found.append(Rect(*bounds))
    return found or [Rect((0, 0), sizes[0] if sizes else _USUAL)]


def monitor_of(window: Rect, monitors: Sequence[Rect]) -> Rect:
    """The one that shows most of it, or else the main one."""
    return max(monitors, key=lambda monitor: _shown(window, monitor))


def centred(monitor: Rect, size: tuple[int, int] | None = None) -> Rect:
    """With no size given, it is in proportion to the monitor."""
    (w, h), fits = _USUAL, min(monitor.w / _USUAL[0], monitor.h / _USUAL[1])
    scale = min(max(1, _LEAST_OF_A_MONITOR * fits), _MOST_OF_A_MONITOR * fits)
    window = Rect((0, 0), size or (round(w * scale), round(h * scale)))
    window.center = monitor.center
    return window


def put_back(was: Rect, monitors: Sequence[Rect], size: tuple[int, int] | None = None) -> Rect:
    """Where it was, if half of it and its top edge would show. A `size` that is given is kept to."""
    monitor, desktop = monitor_of(was, monitors), monitors[0].unionall(monitors)
    window = Rect(was.topleft, size or (max(was.w, SMALLEST_WINDOW[0]), max(was.h, SMALLEST_WINDOW[1])))
    is_in_view = (
        2 * sum(_shown(window, each) for each in monitors) >= window.w * window.h
        and any(_shown(Rect(window.topleft, (window.w, 1)), each) for each in monitors)
        and window.w <= desktop.w
        and window.h <= desktop.h
    )
    if is_in_view:
        return window
    fits = window.w < monitor.w and window.h < monitor.h
    return centred(monitor, window.size if size or fits else None)


def _shown(window: Rect, monitor: Rect) -> int:
    part = window.clip(monitor)
    return part.w * part.h
