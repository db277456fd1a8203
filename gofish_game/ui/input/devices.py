"""pygame's events, as inputs."""

from collections.abc import Callable

import pygame

from ..geometry import Point
from .fingers import Fingers
from .inputs import Device, Input, Key, Phase, Pointer, Press
from .keyboard import Keyboard
from .pads import Pads
from .wheel import Wheel

_PHASES = {
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Phase.DOWN,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Phase.UP,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Phase.MENU,
}
_SPARE_BUTTONS = (pygame.BUTTON_MIDDLE, pygame.BUTTON_X1, pygame.BUTTON_X2)
_DEVICES = {
    pygame.KEYDOWN: Device.KEYBOARD,
    pygame.MOUSEBUTTONDOWN: Device.MOUSE,
    pygame.CONTROLLERBUTTONDOWN: Device.PAD,
    pygame.JOYBUTTONDOWN: Device.PAD,
    pygame.JOYHATMOTION: Device.PAD,
}


class Devices:
    def __init__(
        self, locate: Callable[[tuple[int, int]], Point], size: Callable[[], tuple[int, int]]
    ) -> None:
        """`locate` takes a place in the window, and `size` is the window's."""
        self._locate, self._size = locate, size
        self._fingers = Fingers()
        self.last_used = Device.MOUSE
        self._keyboard = Keyboard()
        self.composer = self._keyboard.composer
        self.pads = Pads()
        self.wheel = Wheel()
        self._just_arrived = False

    def read(self, event: pygame.Event) -> list[Input]:
        if device := _DEVICES.get(event.type):
            self.last_used = Device.TOUCH if getattr(event, "touch", False) else device
        match event.type:
            case pygame.WINDOWENTER | pygame.WINDOWSIZECHANGED:
                self._just_arrived = True
            case pygame.MOUSEMOTION if self._just_arrived:
                # The window has come up under a resting mouse, which must not take the focus.
                self._just_arrived = False
            case pygame.MOUSEMOTION:
                return [Pointer(Phase.MOVE, self._locate(event.pos))]
            case pygame.MOUSEBUTTONDOWN if event.button in _SPARE_BUTTONS:
                return [Press(Key.OTHER)]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._fingers.note_mouse(event)
                phase = _PHASES.get((event.type, event.button))
                return [Pointer(phase, self._locate(event.pos))] if phase else []
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                phase, (w, h) = self._fingers.phase(event), self._size()
                at = self._locate((round(event.x * w), round(event.y * h)))
                return [Pointer(phase, at, event.finger_id)] if phase else []
            case pygame.MOUSEWHEEL:
                return [self.wheel.read(event)]
        return self._keyboard.read(event) + self.pads.read(event)
