"""The fishing trip: eight waters, and how far along them a player has come."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from gofish_game.match.line_up import against, default_name, free_animals
from gofish_game.match.record import POND
from gofish_game.match.seats import Seat

from .legs import LEGS, Leg, Stars
from .summary import Summary


class Stop(NamedTuple):
    id: str  # of its water
    host: str  # a creature


STOPS = (
    Stop("puddle", "snail"),
    Stop("pond", "turtle"),
    Stop("stream", "butterfly"),
    Stop("river", "crocodile"),
    Stop("lake", "seal"),
    Stop("lagoon", "flamingo"),
    Stop("reef", "octopus"),
    Stop("deep-sea", "whale"),
)
STOP_BY_ID: Mapping[str, Stop] = {stop.id: stop for stop in STOPS}


class Step(NamedTuple):
    """Names a leg, as a record does."""

    water: str
    number: int

    @property
    def leg(self) -> Leg:
        return LEGS[self.water][self.number - 1]

    def seats(self, player: Seat) -> tuple[Seat, ...]:
        """The animals take turns to be the rivals, so that no two games running have the same table."""
        you, *rivals = against(self.leg.opponents, player)
        free = free_animals([you])
        turn = STEPS.index(self) % len(free)
        recast = (
            seat if seat.is_shark else replace(seat, name=default_name(animal), animal=animal)
            for seat, animal in zip(rivals, free[turn:] + free[:turn], strict=False)
        )
        return you, *recast


def steps_at(water: str) -> tuple[Step, ...]:
    return tuple(Step(water, number) for number in range(1, len(LEGS[water]) + 1))


STEPS = tuple(step for stop in STOPS for step in steps_at(stop.id))
STARS_AT_A_STOP = len(Stars) * len(steps_at(POND))


def after(water: str, number: int | None) -> Step | None:
    """What finishing a game opens, or None at the end. A first-release game stands for its whole water."""
    place = STEPS.index(Step(water, number or len(LEGS[water]))) + 1
    return STEPS[place] if place < len(STEPS) else None


class Progress:
    """Finishing a game opens the next. It also keeps the earlier ones open, should their games be deleted."""

    def __init__(self, games: Iterable[Summary] = ()) -> None:
        self._stars: dict[Step, Stars] = defaultdict(lambda: Stars.NONE)
        self._finished = 0  # how many of the steps lie behind
        for game in games:
            if game.stop and game.stars:
                self._stars[Step(game.stop, game.leg or 1)] |= game.stars
                opened = after(game.stop, game.leg)
                self._finished = max(self._finished, STEPS.index(opened) if opened else len(STEPS))

    @property
    def complete(self) -> bool:
        return self._finished == len(STEPS)

    @property
    def furthest(self) -> Step:
        return STEPS[min(self._finished, len(STEPS) - 1)]

    @property
    def all_stars(self) -> int:
        return sum(stars.bit_count() for stars in self._stars.values())

    def stars(self, step: Step) -> Stars:
        """From all tries together."""
        return self._stars[step]

    def stars_at(self, water: str) -> int:
        return sum(self.stars(step).bit_count() for step in steps_at(water))

    def is_open(self, step: Step) -> bool:
        return STEPS.index(step) <= self._finished

    def has_reached(self, water: str) -> bool:
        return self.is_open(Step(water, 1))

    def best_next(self, water: str) -> Step:
        """The first open game there that has the fewest stars."""
        return min(filter(self.is_open, steps_at(water)), key=lambda step: self.stars(step).bit_count())

    def open_waters(self) -> tuple[str, ...]:
        """Where games off the trip may be played, in the trip's order."""
        return tuple(stop.id for stop in STOPS if stop.id == POND or self.has_reached(stop.id))
