"""At the jetty, each extra game pad takes a boat. The pad that steers the page stays everyone's."""

from gofish_game.match.seats import GUEST, Seat

from ...context import Context
from ...input.inputs import Key, Press
from .gathering import Gathering

_SIDEWAYS: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1}


class Pads:
    def __init__(self, context: Context) -> None:
        self._gathering, self._owners = Gathering(context), context.evening.pads
        self.steering = context.evening.last_pad

    def owns(self, seat: Seat) -> bool:
        return seat.animal in self._owners.values()

    def take(self, press: Press) -> Seat | None:
        """The seat of an extra pad that has been pressed. None leaves the press to the page."""
        pad = press.pad
        if pad is None or pad == self.steering:
            return None
        if pad not in self._owners:
            if self.steering is None and press.key != Key.CONFIRM:
                self.steering = pad
                return None
            self._join(pad)
        elif press.key in _SIDEWAYS:
            self._move(pad, _SIDEWAYS[press.key])
        elif press.key in (Key.UP, Key.DOWN):
            self._next_animal(pad)
        seat = self._seat_of(pad)
        if press.key == Key.BACK:
            self._owners.pop(pad, None)
        return seat

    def _people(self) -> list[Seat]:
        return [seat for seat in self._gathering.seats if seat.is_person]

    def _seat_of(self, pad: int) -> Seat | None:
        return next((seat for seat in self._people() if seat.animal == self._owners.get(pad)), None)

    def _join(self, pad: int) -> None:
        """The first boat is for whoever is steering. With no other free, one more arrives."""
        gathering = self._gathering
        if all(map(self.owns, self._people()[1:])) and gathering.has_room and gathering.candidates():
            gathering.join(gathering.candidates()[0])
        people = self._people()
        if seat := next((seat for seat in people[1:] + people[:1] if not self.owns(seat)), None):
            self._owners[pad] = seat.animal

    def _move(self, pad: int, way: int) -> None:
        own = self._seat_of(pad)
        free = [seat for seat in self._people() if seat == own or not self.owns(seat)]
        if own:
            self._owners[pad] = free[(free.index(own) + way) % len(free)].animal

    def _next_animal(self, pad: int) -> None:
        if own := self._seat_of(pad):
            others = self._gathering.candidates(own)
            after = next((n + 1 for n, seat in enumerate(others) if seat.name == own.name), 0)
            if others and (own.player != GUEST or after):  # a typed name is not lost to a nudge
                self._gathering.swap(own, others[after % len(others)])
