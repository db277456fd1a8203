"""Sends only the repainted regions to the screen.

SDL can do this, but `pygame.Window.flip` takes no rectangles, and without a GPU sending a whole
screen costs more than all the rest of a frame.
"""

from collections.abc import Sequence

import pygame

from .sdl import library


def show_regions(window: pygame.Window, regions: Sequence[pygame.Rect]) -> bool:
    """False if it could not be done, and the caller must flip the whole window."""
    if (sdl := library()) is None:
        return False
    from ctypes import c_int, c_void_p

    numbers = [number for region in regions for number in region]
    handle, rectangles = c_void_p(sdl.SDL_GetWindowFromID(window.id)), (c_int * len(numbers))(*numbers)
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, rectangles, len(regions)) == 0)
