"""Notices when a player is stuck, for as long as they are. Taps that lead nowhere do not put it off."""

from collections.abc import Hashable

_STUCK, _AGAIN = 7, 12  # seconds until the first reminder, and from each to the next


class Stalling:
    def __init__(self) -> None:
        self._step: Hashable = None
        self._waited = 0.0
        self._reminders = 0

    @property
    def stuck(self) -> bool:
        return self._reminders > 0

    def update(self, dt: float, step: Hashable) -> bool:
        """`step` stands for how far they have got. Returns whether a reminder is due."""
        if step != self._step:
            self._step, self._waited, self._reminders = step, 0, 0
        self._waited += dt
        due = self._waited > _STUCK + self._reminders * _AGAIN
        self._reminders += due
        return due
