"""The decks that a player keeps in the data folder, and finding a deck by name."""

import os
from pathlib import Path

from .built_in import BUILT_IN
from .importing.formats import FORMATS
from .importing.formats.folder import visible
from .importing.reading import Reading, read
from .pack import Pack
from .photos import names_picture
from .remarks import BadDeck, Fault
from .text import clean, folded


def deck_paths(folder: Path) -> list[Path]:
    """The lists and folders of pictures in `folder`, by name. None of them is read."""
    return [path for path in _inside(folder) if path.suffix.lower() in FORMATS or _has_pictures(path)]


def find(name_or_path: str, folder: Path) -> Reading | Pack:
    """A built-in deck, or else a path, or else a deck in `folder`, with or without its extension."""
    name = folded(clean(name_or_path))
    if name in BUILT_IN:
        return BUILT_IN[name]
    # Unlike pathlib's, these two never raise, whatever was typed.
    path = os.path.expanduser(name_or_path)  # noqa: PTH111
    if os.path.exists(path):  # noqa: PTH110
        return read(Path(path))
    paths = deck_paths(folder)
    shelved = {folded(clean(each.stem)): each for each in paths}
    shelved |= {folded(clean(each.name)): each for each in paths}
    if name in shelved:
        return read(shelved[name])
    raise BadDeck(Fault.UNKNOWN_NAME, clean(name_or_path), ", ".join(BUILT_IN))


def _inside(folder: Path) -> list[Path]:
    try:
        return visible(folder)
    except OSError:  # missing, or not a folder
        return []


def _has_pictures(folder: Path) -> bool:
    return any(
        names_picture(child.name) or any(names_picture(inner.name) for inner in _inside(child))
        for child in _inside(folder)
    )
