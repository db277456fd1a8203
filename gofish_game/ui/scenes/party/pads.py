"""At the jetty, each extra game pad takes a boat. The pad that steers the page stays everyone's."""

from gofish_game.match.seats import Seat

from ...context import Context
from ...input.inputs import Key, Press
from .gathering import Gathering

_SIDEWAYS: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1}
_ONWARDS: dict[str, int] = {Key.UP: -1, Key.DOWN: 1}


class ExtraPads:
    def __init__(self, context: Context) -> None:
        self._gathering, self._evening = Gathering(context), context.evening
        self.steering = context.evening.last_pad
        if self.steering is not None:
            context.evening.pads.pop(self.steering, None)

    def owns(self, seat: Seat) -> bool:
        return seat.who in self._evening.pads.values()

    def take(self, press: Press) -> Seat | None:
        """The seat of the pad that has been pressed, if it has one now."""
        pad, key = press.pad, press.key
        if pad is None or pad == self.steering:
            return None
        own = self._seat_of(pad)
        if own is None and key == Key.CONFIRM:
            self._join(pad)
        elif own is None:
            self.steering = pad if self.steering is None else self.steering
        elif key in _SIDEWAYS:
            free = [seat for seat in self._people() if seat == own or not self.owns(seat)]
            self._evening.pads[pad] = free[(free.index(own) + _SIDEWAYS[key]) % len(free)].who
        elif key in _ONWARDS:
            self._become_another(own, _ONWARDS[key])
        elif key == Key.BACK:
            del self._evening.pads[pad]
        return self._seat_of(pad)

    def _people(self) -> list[Seat]:
        return [seat for seat in self._gathering.seats if seat.is_person]

    def _seat_of(self, pad: int) -> Seat | None:
        return next((seat for seat in self._people() if seat.who == self._evening.pads.get(pad)), None)

    def _join(self, pad: int) -> None:
        """The first boat is for whoever is steering. With no other free, one more arrives."""
        gathering = self._gathering
        if all(map(self.owns, self._people()[1:])) and gathering.has_room and gathering.candidates():
            gathering.join(gathering.candidates()[0])
        people = self._people()
        if seat := next((seat for seat in people[1:] + people[:1] if not self.owns(seat)), None):
            self._evening.pads[pad] = seat.who

    def _become_another(self, own: Seat, way: int) -> None:
        """A guest with a typed name is not on offer, so a nudge cannot lose it."""
        others = self._gathering.candidates(own)
        if own.who in (order := [seat.who for seat in others]):
            self._gathering.swap(own, others[(order.index(own.who) + way) % len(others)])
