"""The decks that a player keeps in the data folder, and finding a deck by name."""

import errno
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

_NOT_THERE = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)


def deck_paths(folder: Path) -> list[Path]:
    """The lists and folders of pictures in `folder`, by name. None of them is read."""
    return [path for path in _inside(folder) if path.suffix.lower() in FORMATS or _has_pictures(path)]


def find(name_or_path: str, folder: Path) -> Reading | Pack:
    """A built-in deck, or else a path, or else a deck in `folder`, with or without its extension."""
    name = folded(clean(name_or_path))
    if name in BUILT_IN:
        return BUILT_IN[name]
    path = os.path.expanduser(name_or_path)  # noqa: PTH111 (Path's raises for "~nobody")
    if os.path.exists(path) or is_shut(path):  # noqa: PTH110 (Path's can raise)
        return read(Path(path))
    paths = deck_paths(folder)
    shelved = {folded(clean(each.stem)): each for each in paths}
    shelved |= {folded(clean(each.name)): each for each in paths}
    if name in shelved:
        return read(shelved[name])
    raise BadDeck(Fault.UNKNOWN_NAME, clean(name_or_path), ", ".join(BUILT_IN))


def is_shut(path: str) -> bool:
    """Whether the system refuses even to say if it is there: for want of permission, or on a dead drive."""
    try:
        Path(path).stat()
    except OSError as error:
        return Path(path).is_absolute() and error.errno not in _NOT_THERE
    except ValueError:  # a NUL
        pass
    return False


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
