"""The sound files that a deck names."""

_SUFFIXES = (".mp3", ".wav", ".ogg", ".oga", ".opus", ".flac")
_UNPLAYED = (".m4a", ".aac", ".wma", ".3gp", ".amr", ".aif", ".aiff", ".webm")  # as phones record


def names_sound(text: str) -> bool:
    """One that the game can play."""
    return _ends_with(_SUFFIXES, text)


def names_any_sound(text: str) -> bool:
    return _ends_with(_SUFFIXES + _UNPLAYED, text)


def _ends_with(suffixes: tuple[str, ...], text: str) -> bool:
    lower = text.lower()
    return lower.endswith(suffixes) and lower not in suffixes
