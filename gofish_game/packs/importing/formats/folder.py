"""A folder of pictures as a grid: a row for each picture, under its own name or its subfolder's."""

import re
from pathlib import Path

from gofish_game.packs.limits import MOST_ROWS
from gofish_game.packs.photos import name_of_picture, names_picture
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import clean, folded

from ..grid import Grid, Row

_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
# What a camera, a chat or a file manager calls a picture: "IMG 0042", "20260102 120000", "cat (1)".
_GIVEN_NAME = re.compile(
    r"^(?:img|dsc[nf]?|pxl|p|image|photo)[ -]?e?\d{3}|^(?:screen ?shot|whatsapp image) |^\d{8}[ -]\d"
    r"|^[\da-f]{8}-[\da-f]{4}-| \(\d+\)$| - copy$",
    re.IGNORECASE,
)


def grid(folder: Path, file: str) -> Grid:
    rows, notes = [], Notes()
    for child in visible(folder):
        if child.is_dir():
            name = clean(child.name.replace("_", " ")) or "_"
            inside = visible(child) or [child]
        else:
            name, inside = name_of_picture(child.name), [child]
        for path in inside:
            if names_picture(path.name) and not path.is_dir():
                rows.append(Row({0: name}, picture=path))
                if _GIVEN_NAME.search(name):
                    notes.add(Doubt.CAMERA_NAME, name)
            else:
                notes.add(Doubt.NOT_A_PICTURE, clean(path.relative_to(folder).as_posix()))
        if len(rows) > MOST_ROWS:
            raise BadDeck(Fault.TOO_MANY_SETS, file)
    return Grid(rows, notes, exact=True)


def visible(folder: Path) -> list[Path]:
    """What a person sees in a folder, sorted by name: ignoring case, and 2 before 10."""
    children = (
        child
        for child in folder.iterdir()
        if not child.name.startswith((".", "~$")) and child.name.lower() not in _CLUTTER
    )
    return sorted(children, key=_natural_order)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    name = name_of_picture(path.name) if names_picture(path.name) else clean(path.name.replace("_", " "))
    # Text and numbers alternate, so that like is always compared with like.
    parts = re.split(r"(\d+)", folded(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
