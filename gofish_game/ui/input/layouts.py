"""Which letter or digit a key stands for, on any keyboard layout."""

from string import ascii_lowercase

import pygame

from ..sdl import library

# By scancode, as on an American keyboard. Keyboards for other scripts have these printed on them too.
_PLACES = dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A))
_FIRST_NOT_LATIN = 0x370  # Greek


def printed(event: pygame.Event) -> str:
    """What the layout calls the key, or nothing if that is no character."""
    return chr(event.key) if 32 <= event.key < 0x110000 else ""


def latin(event: pygame.Event) -> str:
    """A Latin layout's letters stay where it puts them. What a layout lacks is found by its place."""
    own, place = printed(event), _PLACES.get(getattr(event, "scancode", 0))
    if place is None or (own.isascii() and own.isalnum()) or (event.key and not own):  # the last: remapped
        return own
    return place if not own or ord(own) >= _FIRST_NOT_LATIN or not _has_key_for(place) else own


def _has_key_for(letter: str) -> bool:
    """Greek has a semicolon in Q's place, and no Q. AZERTY has a comma in M's place, and an M elsewhere."""
    sdl = library()
    return sdl is None or bool(sdl.SDL_GetScancodeFromKey(ord(letter)))
