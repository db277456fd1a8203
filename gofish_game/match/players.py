"""A player: someone who comes back, and whose games count for them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple, Self

from .line_up import default_name, has_typed_name, looks
from .outfits import FREE_BOATS, FREE_HATS, OWN_BOATS
from .seats import ANIMALS, Seat

BY_NAME = "named:"  # begins the id of a seat that states none


class Look(NamedTuple):
    animal: str
    hat: str | None = None
    boat: str | None = None  # None is the animal's own


# Faces differ for as long as they can, and only then boats.
FREE_LOOKS = tuple(
    Look(animal, hat, boat)
    for boat, hat, animal in product((None, *FREE_BOATS), (None, *FREE_HATS), ANIMALS)
    if boat != OWN_BOATS[animal]
)


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    animal: str
    hat: str | None = None
    boat: str | None = None
    level: str = "perch"  # of the computers in a family game
    helper: bool = False
    opponents: tuple[str, ...] | None = None  # None, here and below, leaves it to the settings
    water: str | None = None
    language: str | None = None
    cards_language: str | None = None
    also: tuple[str, ...] = ()  # other ids whose games are theirs
    removed: bool = False
    reset_to: str | None = None  # the id under which a removed player began again

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.also

    @property
    def look(self) -> Look:
        return Look(self.animal, self.hat, None if self.boat == OWN_BOATS[self.animal] else self.boat)

    @property
    def has_typed_name(self) -> bool:
        return has_typed_name(self.seat())

    def seat(self) -> Seat:
        return Seat(self.name, self.animal, None, self.helper, self.id, self.hat, self.boat)

    def owns(self, seat: Seat) -> bool:
        return player_id(seat) in self.ids

    def wearing(self, look: Look) -> Self:
        """A name that was never typed follows the animal."""
        keeps_name = self.has_typed_name or look.animal == self.animal
        name = self.name if keeps_name else default_name(look.animal)
        return replace(self, name=name, animal=look.animal, hat=look.hat, boat=look.boat)


def player_id(seat: Seat) -> str | None:
    """None for a computer. A person with no id, as in the first release, goes by their name."""
    return (seat.player or BY_NAME + looks(seat.name)) if seat.is_person else None


def free_look(taken: Collection[Look], animal: str | None = None) -> Look:
    """The first that nobody has, if there is one."""
    suitable = [look for look in FREE_LOOKS if animal in (None, look.animal)]
    return next((look for look in suitable if look not in taken), suitable[0])
