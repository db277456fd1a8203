"""The screen may sleep, unless someone is there whom the desktop cannot know about."""

import pygame

_AFTER_A_PAD = 120  # seconds. A desktop counts only keys, the mouse and touch
_AFTER_A_MOVE = 10  # in a game that is only being watched
_WATCHING_AFTER = 30  # with no input. No desktop sleeps sooner, and telling it takes time


class ScreenSaver:
    def __init__(self) -> None:
        self._held_off_for = 0.0
        pygame.display.set_allow_screensaver(True)

    def note_pad(self) -> None:
        self._held_off_for = _AFTER_A_PAD

    def update(self, dt: float, since_input: float, *, playing: bool) -> None:
        watched = playing and since_input > _WATCHING_AFTER
        self._held_off_for = max(self._held_off_for - dt, _AFTER_A_MOVE * watched)
        if (allowed := not self._held_off_for) != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
