"""The sound files that a deck names."""

_SUFFIXES = (".mp3", ".wav", ".ogg", ".oga", ".opus", ".flac")


def names_sound(text: str) -> bool:
    lower = text.lower()
    return lower.endswith(_SUFFIXES) and lower not in _SUFFIXES
