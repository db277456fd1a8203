"""Who sits at the table."""

from dataclasses import dataclass
from enum import StrEnum

from .outfits import BOATS, HATS, OWN_BOATS

ANIMALS = ("frog", "duck", "bear", "penguin", "cat", "rabbit")  # whom anyone may be
SHARK = "shark"  # both a level, and the character that only a computer of that level can be
CHARACTERS = (*ANIMALS, SHARK)
GUEST = "guest"  # as `Seat.player`: the game counts for nobody
TEAMS = ("sun", "moon")


@dataclass(frozen=True)
class Seat:
    name: str
    animal: str
    computer: str | None = None  # its level; None for a person
    helper: bool = False  # Little helper points out a good ask
    player: str | None = None  # whose progress the game counts for; None for a guest or a computer
    own_hat: str | None = None
    boat: str | None = None  # None is the animal's own
    team: str | None = None  # the flag that the boat flies
    net: int | None = None  # the Shark's, when everyone is against him: how many books fill it

    @property
    def is_person(self) -> bool:
        return self.computer is None

    @property
    def who(self) -> str:
        """A player's id. Anyone else goes by their name, and a computer is never taken for a guest."""
        return (
            self.player if self.player and self.player != GUEST else f"{self.computer or GUEST}:{self.name}"
        )

    @property
    def is_shark(self) -> bool:
        return self.animal == SHARK

    @property
    def hat(self) -> str | None:
        """A computer wears its level's hat, and the Shark needs none. A hat that is not known is left off."""
        if self.is_person:
            return self.own_hat if self.own_hat in HATS else None
        return None if self.is_shark else self.computer

    @property
    def sails(self) -> str:
        """The boat that it is seen in."""
        return self.boat if self.boat in BOATS else OWN_BOATS[self.animal]


class Sharing(StrEnum):
    """How several people share the screen."""

    WATCH = "watch"  # a hand shows only while its owner chooses an ask
    PASS = "pass"  # a hand stays up for the whole turn
    OPEN = "open"  # every hand is face up
