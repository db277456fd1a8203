"""Tells a press that was meant from one that is left over, held down or part of a mash."""

import math

from .choice import Offer

LULL = 0.35  # seconds since the press before

# A key that was held down in another window first arrives as it begins to repeat, and looks freshly pressed.
_LONGEST_REPEAT_DELAY = 1.0


class Guard:
    def __init__(self) -> None:
        self.up_for = 0.0  # how long the present choices have been in view
        self._since_press = self._since_return = math.inf
        self._pressed = self._returned = False

    def stops(self, offer: Offer) -> bool:
        unsettled = self._since_press < LULL or self._since_return < _LONGEST_REPEAT_DELAY
        return self.up_for < offer.guard or (offer.needs_lull and unsettled)

    def note_press(self) -> None:
        """Of any key, button or finger, whatever it did."""
        self._since_press, self._pressed = 0, True

    def note_return(self) -> None:
        """The window has come back."""
        self._since_return, self._returned = 0, True

    def update(self, dt: float) -> None:
        # A frame's time has passed before its events, and after a doze that is most of a lull.
        self.up_for += dt
        self._since_press += 0 if self._pressed else dt
        self._since_return += 0 if self._returned else dt
        self._pressed = self._returned = False
