"""The slots of a pattern, and whether a translation's fit its message."""

from string import Formatter


def slots_of(pattern: str) -> set[str]:
    """Raises `ValueError` for a stray brace."""
    return {slot for _, slot, _, _ in Formatter().parse(pattern) if slot is not None}


def fits(translation: str, english: str) -> bool:
    """Whether it names only slots that the English has."""
    try:
        return all(
            slots_of(form) <= slots_of(english)
            for form in translation.split("|")
            if "{" in form or "}" in form
        )
    except ValueError:
        return False
