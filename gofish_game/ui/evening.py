"""What a party keeps from one game to the next, for as long as the game is running."""

from collections import Counter

from gofish_game.match.dealing import crowned
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat


class Evening:
    """Pads and trophies belong to a `Seat.who`, which outlasts a change of animal or of place."""

    def __init__(self) -> None:
        self.pads: dict[int, str] = {}  # any other is everyone's
        self.trophies: Counter[str] = Counter()
        self.last_pad: int | None = None  # the one that made the last press, if a pad did
        self._known: set[int] = set()
        self._padless: list[str] = []

    def owner_of(self, pad: int) -> str | None:
        """A pad that has slept comes back under a new number, and must not become everyone's."""
        if pad not in self._known and pad not in self.pads and self._padless:
            self.pads[pad] = self._padless.pop(0)
        self._known.add(pad)
        return self.pads.get(pad)

    def unplug(self, pad: int) -> None:
        if pad in self.pads:
            self._padless.append(self.pads.pop(pad))

    def hand_pads_on(self, seats: dict[Seat, Seat]) -> None:
        """From each seat to what it has become. Whoever is not among them has left."""
        heirs = {old.who: new.who for old, new in seats.items() if new.is_person}
        self.pads = {pad: heirs[who] for pad, who in self.pads.items() if who in heirs}
        self._padless = [heirs[who] for who in self._padless if who in heirs]

    def award(self, ended: Record) -> None:
        self.trophies += _won_in(ended)

    def take_back(self, tie: Record) -> None:
        """It is to be played off."""
        self.trophies -= _won_in(tie)


def _won_in(record: Record) -> Counter[str]:
    return Counter(record.seats[seat].who for seat in crowned(record) if record.mode == "party")
