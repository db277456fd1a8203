"""Game pads, which may come and go at any time. Their JOY events repeat the same presses, and are ignored."""

import pygame
from pygame._sdl2 import controller

from .inputs import Input, Key, Press, Release
from .keyboard import REPEATING

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key.DOWN,
    pygame.CONTROLLER_BUTTON_A: Key.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_X: Key.MENU,
    pygame.CONTROLLER_BUTTON_Y: Key.HINT,
    pygame.CONTROLLER_BUTTON_START: Key.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Key.LOG,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key.PAGE_UP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key.PAGE_DOWN,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Key.LEFT, Key.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Key.UP, Key.DOWN),
}
_PUSHED, _LET_GO = 20_000, 12_000  # apart, so that a trembling stick is one push
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.12


class Pads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._held: dict[tuple[int, Key], float] = {}  # by pad and key: the time until it repeats
        self._pulled: set[tuple[int, int]] = set()  # by pad: the triggers, and the other stick's axes

    def start(self) -> None:
        """Looking for pads can be slow, so it waits until the first frame is up."""
        controller.init()
        self._open_all()

    def read(self, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._open_all()
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open_all()
                held = [key for pad, key in self._held if pad == event.instance_id]
                return [each for key in held for each in self._set(event.instance_id, key, down=False)]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._set(event.instance_id, _BUTTONS[event.button], down=down)
            case pygame.CONTROLLERBUTTONDOWN:
                return [Press(Key.OTHER, pad=event.instance_id)]
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._lean(event.instance_id, _STICK[event.axis], event.value)
            case pygame.CONTROLLERAXISMOTION:
                return self._pull(event.instance_id, event.axis, abs(event.value))
        return []

    def repeats(self, dt: float) -> list[Input]:
        presses: list[Input] = []
        for held in self._held:
            self._held[held] -= dt
            if self._held[held] <= 0 and held[1] in REPEATING:
                self._held[held] = _NEXT_REPEAT
                presses.append(Press(held[1], pad=held[0]))
        return presses

    def _lean(self, pad: int, keys: tuple[Key, Key], value: int) -> list[Input]:
        inputs: list[Input] = []
        for key, push in zip(keys, (-value, value), strict=True):
            if not _LET_GO <= push <= _PUSHED:
                inputs += self._set(pad, key, down=push > _PUSHED)
        return inputs

    def _pull(self, pad: int, axis: int, far: int) -> list[Input]:
        if far < _LET_GO:
            self._pulled.discard((pad, axis))
        elif far > _PUSHED and (pad, axis) not in self._pulled:
            self._pulled.add((pad, axis))
            return [Press(Key.OTHER, pad=pad)]
        return []

    def _set(self, pad: int, key: Key, *, down: bool) -> list[Input]:
        if down == ((pad, key) in self._held):
            return []
        if down:
            self._held[pad, key] = _FIRST_REPEAT
            return [Press(key, pad=pad)]
        del self._held[pad, key]
        return [Release(key)]

    def _open_all(self) -> None:
        self._open = []
        for number in range(controller.get_count() if controller.get_init() else 0):
            try:
                self._open.append(controller.Controller(number))
            except (pygame.error, RuntimeError):  # not a pad, or unplugged again already
                continue
