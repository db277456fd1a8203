"""The parts of a catalogue's entry, and whether the game can use it."""

import re
from string import Formatter

from gofish_game.packs.limits import FEWEST_SETS, LONGEST_LETTER

_KEYS_IN_ROWS = [10, 10, 10]
_BEFORE_A_FORM = re.compile(r"\|(?=[^|=]+=)")


def forms_of(text: str) -> list[str]:
    """The pattern, and then each "name=form". Any other bar is only a bar."""
    return _BEFORE_A_FORM.split(text) if "|" in text else [text]


def slots_of(pattern: str) -> set[str]:
    """Raises `ValueError` for a stray brace."""
    return {slot for _, slot, _, _ in Formatter().parse(pattern) if slot is not None}


def fits(translation: str, english: str) -> bool:
    """Whether it names only slots that the English has."""
    try:
        return all(
            slots_of(form) <= slots_of(english)
            for form in forms_of(translation)
            if "{" in form or "}" in form
        )
    except ValueError:
        return False


def is_well_formed(translation: str, context: str | None) -> bool:
    """For the entries that are data, and not sentences."""
    parts = translation.split()
    if context == "alphabet":
        letters = {part.casefold() for part in parts}
        return len(letters) >= FEWEST_SETS and max(map(len, parts)) <= LONGEST_LETTER
    return context != "keyboard" or list(map(len, parts)) == _KEYS_IN_ROWS
