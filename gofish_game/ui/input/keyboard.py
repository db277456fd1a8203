"""The keyboard."""

import pygame

from .composer import Composer
from .inputs import Input, Key, Press, Release
from .layouts import latin, printed

_KEYS = {
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_TAB: Key.NEXT,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_RETURN: Key.CONFIRM,
    pygame.K_KP_ENTER: Key.CONFIRM,
    pygame.K_SPACE: Key.CONFIRM,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_MENU: Key.MENU,
    0x40000065: Key.MENU,  # the Menu key of most keyboards, which pygame does not name
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_DELETE: Key.DELETE,
    pygame.K_HOME: Key.HOME,
    pygame.K_END: Key.END,
    pygame.K_F1: Key.CONTROLS,
    pygame.K_F11: Key.FULL_SCREEN,
}
_CHORDS = (
    (pygame.KMOD_ALT, pygame.K_RETURN, Key.FULL_SCREEN),
    (pygame.KMOD_ALT, pygame.K_KP_ENTER, Key.FULL_SCREEN),
    (pygame.KMOD_SHIFT, pygame.K_F10, Key.MENU),
    (pygame.KMOD_SHIFT, pygame.K_TAB, Key.PREVIOUS),
    (pygame.KMOD_CTRL | pygame.KMOD_META, pygame.K_v, Key.PASTE),
    (pygame.KMOD_CTRL | pygame.KMOD_META, pygame.K_z, Key.UNDO),
)
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): digit for digit in "0123456789"}
REPEATING = {Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.ERASE, Key.DELETE, Key.PAGE_UP, Key.PAGE_DOWN}


class Keyboard:
    def __init__(self) -> None:
        self._held: dict[int, str] = {}
        self.composer = Composer()

    def read(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.KEYDOWN:
            key = _meaning(event) or Key.OTHER
            repeated = event.key in self._held
            self._held.setdefault(event.key, key)
            if self.composer.composing:  # Enter, Esc and the arrows are the input method's
                return self.composer.drop() if key == Key.BACK else []
            # A key pressed with no release since the last is key repeat, which only moves and erases.
            if not repeated or key in REPEATING:
                writes = key not in (Key.PASTE, Key.UNDO) and bool(latin(event))
                return [Press(key, writes, printed=printed(event) if len(key) == 1 else "")]
        elif event.type == pygame.KEYUP and event.key in self._held:
            return [Release(self._held.pop(event.key))]
        return self.composer.read(event)


def _meaning(event: pygame.Event) -> str | None:
    mod, letter = getattr(event, "mod", 0), latin(event)
    pressed = ord(letter) if letter else event.key
    chord = next((key for mods, code, key in _CHORDS if mod & mods and pressed == code), None)
    named = chord or _KEYS.get(event.key) or _KEYPAD.get(event.key)
    if named or mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META):
        return named
    typed = getattr(event, "unicode", "")
    if typed.isdecimal():  # some layouts need Shift for the digits, and some have digits of their own
        return str(int(typed))
    return letter or None
