"""Filling seats, so that no two can be confused."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from .seats import ANIMALS, GUEST, SHARK, Seat

LONGEST_NAME = 30


def default_name(animal: str) -> str:
    return animal.capitalize()


def plain_text(text: str) -> str:
    """One line, without the control characters and broken surrogates that no font or file can hold."""
    return "".join(
        " " if letter.isspace() else letter
        for letter in text
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cs")
    )


def looks(name: str) -> str:
    """What is left of a name to the eye: two names with the same looks would be confused."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in letters if not each.isspace() and unicodedata.category(each) != "Cf")


def unique(name: str, others: Iterable[str]) -> str:
    """With a number, if it could be taken for one of the others. The number must fit in a name."""
    taken, stem = set(map(looks, others)), name.rstrip(" 0123456789") or name
    numbered = (f"{stem[: LONGEST_NAME - len(f' {number}')]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if looks(each) not in taken)


def free_animals(seats: Iterable[Seat]) -> list[str]:
    """The animals that no seat is, or is named after."""
    taken = {word for seat in seats for word in (seat.animal, looks(seat.name))}
    return [animal for animal in ANIMALS if animal not in taken]


def newcomer(seats: Sequence[Seat], computer: str | None = None) -> Seat:
    """One more seat, named after its animal, with a number if someone already has that name."""
    unused = [animal for animal in ANIMALS if all(seat.animal != animal for seat in seats)]
    first_shark = computer == SHARK and not any(seat.is_shark for seat in seats)
    animal = SHARK if first_shark else (free_animals(seats) or unused)[0]
    return Seat(unique(default_name(animal), (seat.name for seat in seats)), animal, computer)


def recast(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """After a change of levels: the Shark leaves a seat that is below him, and takes one that is not."""
    cast = list(seats)
    for number, seat in enumerate(cast):
        if seat.is_shark and seat.computer != SHARK:
            cast[number] = _as_newcomer(cast, number)
    levels = [seat.computer for seat in cast]
    if SHARK in levels and not any(seat.is_shark for seat in cast):
        cast[levels.index(SHARK)] = _as_newcomer(cast, levels.index(SHARK))
    return tuple(cast)


def against(levels: Iterable[str], you: Seat | None = None) -> tuple[Seat, ...]:
    """One person, who starts, and these computers. Alone, Little helper is a setting and not the seat's."""
    seats = [newcomer(())]
    for level in levels:
        seats.append(newcomer(seats, level))
    if you:  # the usual rivals stay, apart from any who could be taken for them
        seats[0] = replace(you, helper=False)
        for number, seat in enumerate(seats[1:], 1):
            if seat.animal == you.animal or looks(seat.name) == looks(you.name):
                seats[number] = newcomer([*seats[:number], *seats[number + 1 :]], seat.computer)
    return tuple(seats)


def named(entries: Sequence[tuple[str | None, str | None]]) -> tuple[Seat, ...]:
    """Seats for (name, level) pairs. Whoever is named after an animal is that animal."""
    seats = {
        number: Seat(name, looks(name), level)
        for number, (name, level) in enumerate(entries)
        if name and looks(name) in ANIMALS
    }
    # Typed names go first, so that a computer's default name gives way to them.
    for number, (name, level) in sorted(enumerate(entries), key=lambda entry: entry[1][0] is None):
        if number not in seats:
            seat = newcomer(list(seats.values()), level)
            seats[number] = replace(seat, name=name or seat.name)
    return tuple(seats[number] for number in range(len(entries)))


def told_apart(seats: Sequence[Seat], first: Collection[int] = ()) -> tuple[Seat, ...]:
    """No two are one animal, since the voice calls them by it. Those numbered in `first` choose first."""
    kept: dict[int, Seat] = {}
    # Whoever is called Duck is the duck, or the voice would call someone else by their name.
    namesakes = {n: word for n in first if (word := looks(seats[n].name)) in ANIMALS}
    seats = [replace(seat, animal=namesakes.get(n, seat.animal)) for n, seat in enumerate(seats)]
    for number in sorted(
        range(len(seats)), key=lambda number: (number not in namesakes, number not in first)
    ):
        if all(seats[number].animal != other.animal for other in kept.values()):
            kept[number] = seats[number]
    for number, seat in enumerate(seats):
        if number not in kept:
            new = newcomer(list(kept.values()))
            kept[number] = replace(seat, animal=new.animal, name=seat.name if _keeps_name(seat) else new.name)
    return tuple(kept[number] for number in range(len(seats)))


def _keeps_name(seat: Seat) -> bool:
    return has_typed_name(seat) or seat.player not in (None, GUEST)


def has_typed_name(seat: Seat) -> bool:
    return seat.name.rstrip(" 0123456789") != default_name(seat.animal)


def _as_newcomer(seats: Sequence[Seat], number: int) -> Seat:
    seat = seats[number]
    new = newcomer([*seats[:number], *seats[number + 1 :]], seat.computer)
    return replace(seat, animal=new.animal, name=seat.name if has_typed_name(seat) else new.name)
