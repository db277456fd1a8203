"""Draws the finds, the people's hats and the prize boats into assets.

python tools/run.py make_drawings [NAME ...]
"""

import argparse
from collections.abc import Callable, Iterator

from gofish_game.ui.assets import ASSETS
from tools.assets.drawings import boats, finds, hats, sheet

# A small find has a thicker line and a large one a thinner, so that they match when shown together.
_OUTLINE, _OUTLINES = 4.2, {"baby": 5.4, "grand": 3.4}


def _id(draw: Callable[..., None]) -> str:
    return draw.__name__.replace("_", "-")


def drawings(wanted: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """Each file's name under assets, and its text."""
    for hat in hats.HATS:
        if wanted(name := f"hats/{_id(hat)}"):
            yield name, sheet.hat(hat)
    for boat in boats.BOATS:
        if wanted(name := f"boats/{_id(boat)}"):
            yield from ((f"{name}-{side}", text) for side, text in sheet.boat(boat).items())
    for find in finds.FINDS:
        if wanted(name := f"finds/{_id(find)}"):
            yield name, sheet.find(find, _OUTLINES.get(name.rpartition("-")[2], _OUTLINE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="only the files whose names contain one of these"
    )
    names = parser.parse_args().names
    written = dict(drawings(lambda name: not names or any(part in name for part in names)))
    if not written:
        parser.error(f"no drawing is called {' or '.join(names)}")
    for name, text in written.items():
        (ASSETS / f"{name}.svg").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
