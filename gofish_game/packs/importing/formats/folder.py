"""A folder of pictures as a grid: a row for each picture, under its own name or its subfolder's."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from gofish_game.packs.limits import MOST_ROWS
from gofish_game.packs.photos import name_of_picture, names_picture
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import bare, clean, folded

from ..grid import Grid, Row
from ..job import Job
from ..sounds import names_sound

_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
_DEEPEST_WRAPPING = 4
# What a camera, a chat or a file manager calls a picture: "IMG 0042", "20260102 120000", "cat (1)".
_GIVEN_NAME = re.compile(
    r"^(?:img|dsc[nf]?|pxl|p|image|photo)[ -]?e?\d{3}|^(?:screen ?shot|whatsapp image) |^\d{8}[ -]\d"
    r"|^[\da-f]{8}-[\da-f]{4}-| \(\d+\)$| - copy$",
    re.IGNORECASE,
)


def grid(folder: Path, job: Job) -> Grid:
    """A folder that only wraps another, as unzipping leaves it, is looked through."""
    notes, children, wrappers = Notes(), visible(folder), []
    for _ in range(_DEEPEST_WRAPPING):
        inner = [child for child in children if names_picture(child.name) or child.is_dir()]
        if len(inner) != 1 or not inner[0].is_dir():
            break
        notes.add(Doubt.NOT_A_PICTURE, *(clean(child.name) for child in children if child not in inner))
        children = visible(inner[0])
        wrappers += inner
    found = _grid(children, notes, job)
    return replace(found, folders=(*wrappers, *found.folders))


def gathered(paths: Iterable[Path], job: Job) -> Grid:
    """Pictures that were dropped together, as if they were alone in a folder."""
    return _grid(sorted(set(filter(_is_visible, paths)), key=_natural_order), Notes(), job)


def _grid(children: list[Path], notes: Notes, job: Job) -> Grid:
    if len(children) > MOST_ROWS:
        raise BadDeck(Fault.TOO_MANY_SETS, job.file)
    pictures: list[tuple[str, Path]] = []
    sounds: dict[str, Path] = {}
    for done, child in enumerate(children):
        job.progress(done / len(children))
        if child.is_dir():
            name = clean(child.name.replace("_", " ")) or "_"
            inside = visible(child) or [child]
        else:
            name, inside = name_of_picture(child.name), [child]
        for path in inside:
            if names_picture(path.name) and not path.is_dir():
                pictures.append((name, path))
            elif names_sound(path.name) and path.is_file() and not path.is_symlink():
                sounds.setdefault(folded(name), path)
            else:
                notes.add(Doubt.NOT_A_PICTURE, clean(path.relative_to(child.parent).as_posix()))
        if len(pictures) > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_SETS, job.file)

    names = {folded(name) for name, _ in pictures}
    notes.add(Doubt.CAMERA_NAME, *(name for name, _ in pictures if _GIVEN_NAME.search(name)))
    notes.add(Doubt.NOT_A_PICTURE, *(clean(path.name) for name, path in sounds.items() if name not in names))
    rows = [
        Row(
            {0: name, 1: str(path)},
            line,
            sounds={0: str(sounds[folded(name)])} if folded(name) in sounds else {},
        )
        for line, (name, path) in enumerate(pictures, 1)
    ]
    files = {str(path): path for path in (*(path for _, path in pictures), *sounds.values())}
    return Grid(rows, notes, exact=True, files=files, folders=tuple(filter(Path.is_dir, children)))


def visible(folder: Path) -> list[Path]:
    """What a person sees in a folder, sorted by name: ignoring case, and 2 before 10."""
    return sorted(filter(_is_visible, folder.iterdir()), key=_natural_order)


def _is_visible(path: Path) -> bool:
    return not path.name.startswith((".", "~$")) and path.name.lower() not in _CLUTTER


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    name = name_of_picture(path.name) if names_picture(path.name) else clean(path.name.replace("_", " "))
    # Text and numbers alternate, so that like is always compared with like.
    parts = re.split(r"(\d+)", bare(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
