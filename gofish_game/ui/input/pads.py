"""Game pads, which may come and go at any time.

One that SDL has a mapping for sends CONTROLLER events, and JOY events that repeat them.
Any other sends only JOY events, and its layout is guessed.
"""

from collections.abc import Mapping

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
# Select and Start are the seventh and eighth on some pads, and the ninth and tenth on others.
_GUESSED_BUTTONS = dict(
    enumerate(
        (Key.CONFIRM, Key.BACK, Key.MENU, Key.HINT, Key.PAGE_UP, Key.PAGE_DOWN, *(Key.LOG, Key.PAUSE) * 2)
    )
)
_STICK = ((Key.LEFT, Key.RIGHT), (Key.UP, Key.DOWN))  # the first two axes of any pad
_FULL = 32_767
_PUSHED, _LET_GO = 0.61, 0.45  # apart, so that a trembling stick is one push. A worn one rests below both
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.12


class Pads:
    def __init__(self) -> None:
        self._mapped: list[controller.Controller] = []
        self._unmapped: dict[int, pygame.joystick.JoystickType] = {}
        self._held: dict[tuple[int, Key], float] = {}  # by pad and key: the time until it repeats
        self._leaning: dict[tuple[int, Key], float] = {}  # how far, for those that a stick holds
        self._hatted: set[tuple[int, Key]] = set()  # those that a hat holds
        self._pulled: set[tuple[int, int]] = set()  # by pad: the triggers, and the other stick's axes
        self._centred: set[tuple[int, int]] = set()  # by unmapped pad: axes that have been seen at rest

    def start(self) -> None:
        """Looking for pads can be slow, so it waits until the first frame is up."""
        pygame.joystick.init()
        controller.init()
        self._open_all()

    def read(self, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED | pygame.JOYDEVICEADDED:
                self._open_all()
            case pygame.CONTROLLERDEVICEREMOVED | pygame.JOYDEVICEREMOVED:
                self._open_all()
                held = [key for pad, key in self._held if pad == event.instance_id]
                return [each for key in held for each in self._set(event.instance_id, key, down=False)]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                return self._button(event, _BUTTONS, down=event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION:
                return self._axis(event.instance_id, event.axis, event.value / _FULL)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP if event.instance_id in self._unmapped:
                return self._button(event, _GUESSED_BUTTONS, down=event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYHATMOTION if event.instance_id in self._unmapped:
                return self._hat(event.instance_id, *event.value)
            case pygame.JOYAXISMOTION if event.instance_id in self._unmapped:
                if abs(event.value) < _LET_GO:
                    self._centred.add((event.instance_id, event.axis))
                if (event.instance_id, event.axis) in self._centred:  # a pedal or a throttle rests at one end
                    return self._axis(event.instance_id, event.axis, event.value)
        return []

    def repeats(self, dt: float) -> list[Input]:
        presses: list[Input] = []
        for held in self._held:
            self._held[held] -= dt
            # A stick that has sagged part of the way back is being pushed by nobody.
            if self._held[held] <= 0 and held[1] in REPEATING and self._leaning.get(held, 1) > _PUSHED:
                self._held[held] = _NEXT_REPEAT
                presses.append(Press(held[1], pad=held[0]))
        return presses

    def _button(self, event: pygame.Event, keys: Mapping[int, Key], *, down: bool) -> list[Input]:
        if event.button in keys:
            return self._set(event.instance_id, keys[event.button], down=down)
        return [Press(Key.OTHER, pad=event.instance_id)] if down else []

    def _hat(self, pad: int, right: int, up: int) -> list[Input]:
        inputs: list[Input] = []
        for key, push in ((Key.LEFT, -right), (Key.RIGHT, right), (Key.UP, up), (Key.DOWN, -up)):
            if push > 0:
                self._hatted.add((pad, key))
            if (pad, key) in self._hatted:
                inputs += self._set(pad, key, down=push > 0)
        return inputs

    def _axis(self, pad: int, axis: int, value: float) -> list[Input]:
        return (
            self._lean(pad, _STICK[axis], value) if axis < len(_STICK) else self._pull(pad, axis, abs(value))
        )

    def _lean(self, pad: int, keys: tuple[Key, Key], value: float) -> list[Input]:
        inputs: list[Input] = []
        for key, push in zip(keys, (-value, value), strict=True):
            if push > _PUSHED or (pad, key) in self._leaning:
                self._leaning[pad, key] = push
                inputs += self._set(pad, key, down=push >= _LET_GO)
        return inputs

    def _pull(self, pad: int, axis: int, far: float) -> list[Input]:
        if far < _LET_GO:
            self._pulled.discard((pad, axis))
        elif far > _PUSHED and (pad, axis) not in self._pulled:
            self._pulled.add((pad, axis))
            return [Press(Key.OTHER, pad=pad)]
        return []

    def _set(self, pad: int, key: Key, *, down: bool) -> list[Input]:
        if not down:
            self._leaning.pop((pad, key), None)
            self._hatted.discard((pad, key))
        if down == ((pad, key) in self._held):
            return []
        if down:
            self._held[pad, key] = _FIRST_REPEAT
            return [Press(key, pad=pad)]
        del self._held[pad, key]
        return [Release(key)]

    def _open_all(self) -> None:
        mapped, unmapped = [], {}
        for number in range(controller.get_count() if controller.get_init() else 0):
            try:
                if controller.is_controller(number):
                    mapped.append(controller.Controller(number))
                elif (stick := pygame.Joystick(number)).get_numbuttons():  # a laptop's tilt sensor has none
                    unmapped[stick.get_instance_id()] = stick
            except (pygame.error, RuntimeError):  # unplugged again already
                continue
        self._mapped, self._unmapped = mapped, unmapped  # only now, or those that stay would be closed
