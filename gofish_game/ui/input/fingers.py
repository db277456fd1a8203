"""Fingers after the first, so that a resting palm blocks no tap.

SDL reports the first finger on a screen as a mouse too, just before it reports the finger. That is the
stream that is read for it, since a trackpad's fingers also arrive as fingers, and are no taps.
"""

import pygame

from .inputs import Phase

_PHASES = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}


class Fingers:
    def __init__(self) -> None:
        self._first_is_down = self._first_is_next = False
        self._others: set[tuple[int, int]] = set()

    def note_mouse(self, event: pygame.Event) -> None:
        if getattr(event, "touch", False):
            self._first_is_down = self._first_is_next = event.type == pygame.MOUSEBUTTONDOWN

    def phase(self, event: pygame.Event) -> Phase | None:
        """None for a finger that is not one of the others."""
        finger, phase = (event.touch_id, event.finger_id), _PHASES[event.type]
        if phase is Phase.DOWN:
            if self._first_is_down and not self._first_is_next:
                self._others.add(finger)
            self._first_is_next = False
        if finger not in self._others:
            return None
        if phase is Phase.UP:
            self._others.remove(finger)
        return phase
