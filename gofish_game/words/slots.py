"""The slots of a pattern, and whether a translation's fit its message."""

import re
from string import Formatter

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
