"""The SDL that pygame runs on, for the few calls that pygame does not offer. Each caller can do without."""

import sys
from functools import cache
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from ctypes import CDLL


@cache
def library() -> "CDLL | None":
    """A call into it lets other threads run."""
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        import ctypes

        # Windows finds a loaded library by its name. Elsewhere, pygame's own library leads to it.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (ImportError, OSError, AttributeError):
        return None
    return sdl
