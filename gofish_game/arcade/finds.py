"""All that there is to find for the aquarium, and what each find takes. Nothing of it is stored."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from .deeds import CREATURE_OF, GAME, Deeds, Feat, book_of, game_on


class Room(StrEnum):
    """The parts of the aquarium, from the jetty outwards."""

    BABY = auto()
    GROWN = auto()
    GRAND = auto()
    FRESH = auto()
    OPEN = auto()
    RARE = auto()


class Need(NamedTuple):
    deed: str
    times: int = 1


class Find(NamedTuple):
    id: str
    room: Room
    needs: tuple[Need, ...]

    def lacking(self, deeds: Deeds) -> Need | None:
        return next((need for need in self.needs if deeds.get(need.deed, 0) < need.times), None)


class News(NamedTuple):
    """What one game brought."""

    finds: tuple[str, ...]
    prizes: tuple[str, ...]


class _Growth(NamedTuple):
    grown_games: int
    grand_games: int
    grand_books: int
    grown_books: int = 0


# Books come by luck, so a grown one of the first eight takes games alone: one for each from the third to
# the tenth. The first two games bring a water's residents, and so each of the first ten brings something.
_GROWTH = {
    "fish": _Growth(3, 11, 5),
    "turtle": _Growth(4, 13, 6),
    "starfish": _Growth(5, 12, 8),
    "crab": _Growth(6, 17, 13),
    "snail": _Growth(7, 14, 10),
    "octopus": _Growth(8, 20, 16),
    "whale": _Growth(9, 30, 24),
    "crocodile": _Growth(10, 25, 20),
    "seahorse": _Growth(5, 11, 3, 1),  # Little fish has none of these five, so they take fewer books
    "jellyfish": _Growth(6, 13, 3, 1),
    "flamingo": _Growth(8, 15, 4, 1),
    "seal": _Growth(9, 18, 4, 1),
    "butterfly": _Growth(10, 22, 5, 1),
}
_RESIDENTS = {  # one comes with each game there
    Room.FRESH: {
        "puddle": ("tadpole", "worm"),
        "pond": ("dragonfly", "newt"),
        "stream": ("crayfish", "kingfisher"),
        "river": ("catfish", "otter"),
    },
    Room.OPEN: {
        "lake": ("eel", "swan"),
        "lagoon": ("hermit-crab", "manatee"),
        "reef": ("moorish-idol", "pufferfish"),
        "deep-sea": ("anglerfish", "narwhal"),
    },
}
_RARE = {
    "goldfish": Feat.LUCKY,
    "salmon": Feat.COMEBACK,
    "hammerhead": Feat.BEAT_SHARK,
    "pelican": Feat.BIG_CATCH,
    "swordfish": Feat.RUN,
    "dolphin": Feat.PARTY,
    "nautilus": Feat.DAILY,
    "axolotl": Feat.GENEROUS,
    "manta": Feat.BY_A_MILE,
    "flying-fish": Feat.FIRST_AND_LAST,
}
PRIZES: Mapping[str, str] = {  # each hat and boat that must be won, and the find that brings it
    "snorkel": "fish-baby",
    "crab": "crab-grown",
    "octopus": "octopus-grown",
    "whale": "whale-grown",
    "viking": "seal-grand",
    "unicorn": "narwhal",
    "pineapple": "hermit-crab",
    "tiara": "goldfish",
    "watermelon": "turtle-grown",
    "flamingo": "flamingo-grown",
    "submarine": "anglerfish",
    "galleon": "hammerhead",
}


def _all() -> Iterator[Find]:
    for creature in CREATURE_OF.values():
        book, (grown_games, grand_games, grand_books, grown_books) = book_of(creature), _GROWTH[creature]
        yield Find(f"{creature}-baby", Room.BABY, (Need(book),))
        yield Find(f"{creature}-grown", Room.GROWN, (Need(book, grown_books), Need(GAME, grown_games)))
        yield Find(f"{creature}-grand", Room.GRAND, (Need(book, grand_books), Need(GAME, grand_games)))
    for room, waters in _RESIDENTS.items():
        for water, ids in waters.items():
            yield from (Find(id, room, (Need(game_on(water), games),)) for games, id in enumerate(ids, 1))
    yield from (Find(id, Room.RARE, (Need(feat),)) for id, feat in _RARE.items())


FINDS: Mapping[str, Find] = {find.id: find for find in _all()}
ROOMS: Mapping[Room, tuple[str, ...]] = {
    room: tuple(id for id, find in FINDS.items() if find.room is room) for room in Room
}


def found(deeds: Deeds) -> frozenset[str]:
    """Given all of a player's games, in any order."""
    return frozenset(id for id, find in FINDS.items() if not find.lacking(deeds))


def prizes(finds: Collection[str]) -> frozenset[str]:
    return frozenset(prize for prize, id in PRIZES.items() if id in finds)


def news(deeds: Deeds, game: Deeds) -> News:
    """`deeds` are those of all a player's games, this one included."""
    new = found(deeds) - found(Counter(deeds) - Counter(game))
    return News(
        tuple(id for room in Room for id in ROOMS[room] if id in new),
        tuple(prize for prize, id in PRIZES.items() if id in new),
    )
