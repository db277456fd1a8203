"""The decks that a player keeps in the data folder, and finding a deck by name."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from .built_in import BUILT_IN
from .importing.formats import FORMATS
from .importing.formats.folder import visible
from .options import DeckOptions
from .photos import names_picture
from .remarks import BadDeck, Fault
from .text import clean, folded

ARCHIVE, TYPED = ".zip", ".gofish"  # the second is a deck that was made in the editor

_NOT_THERE = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)


def deck_paths(folder: Path) -> list[Path]:
    """The lists and folders of pictures in `folder`, by name. None of them is read."""
    suffixes = {*FORMATS, ARCHIVE, TYPED}
    return [path for path in _inside(folder) if path.suffix.lower() in suffixes or _has_pictures(path)]


def find(name_or_path: str, folder: Path, options: Mapping[str, DeckOptions]) -> str:
    """The id of a built-in deck, or else a path, or else a deck in `folder` or one renamed so."""
    name = folded(clean(name_or_path))
    if name in BUILT_IN:
        return name
    path = os.path.expanduser(name_or_path)  # noqa: PTH111 (Path's raises for "~nobody")
    if os.path.exists(path) or is_shut(path):  # noqa: PTH110 (Path's can raise)
        return id_of(Path(path))
    paths = deck_paths(folder)
    shelved = {folded(each.title): id for id, each in options.items() if each.title and not each.deleted}
    shelved |= {folded(clean(each.stem)): id_of(each) for each in paths}
    shelved |= {folded(clean(each.name)): id_of(each) for each in paths}
    if name in shelved:
        return shelved[name]
    raise BadDeck(Fault.UNKNOWN_NAME, clean(name_or_path), ", ".join(BUILT_IN))


def id_of(path: Path) -> str:
    return os.path.abspath(path)  # noqa: PTH100 (resolve() would rename a linked deck)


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
