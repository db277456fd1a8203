"""Draws each water's backdrop, sketch, moving things and medallion, and the trip's map, into assets/waters.

python tools/run.py make_waters
"""

import argparse

import pygame

from gofish_game.ui.assets import ASSETS
from gofish_game.ui.world.waters.backdrop import Backdrop
from tools.assets.waters import deep_sea, lagoon, lake, pond, puddle, reef, river, stream, trip_map

SKETCH = (384, 216)
PLACES = {
    "puddle": puddle,
    "pond": pond,
    "stream": stream,
    "river": river,
    "lake": lake,
    "lagoon": lagoon,
    "reef": reef,
    "deep-sea": deep_sea,
}
_DRAWN = {**PLACES, "map": trip_map}


def drawings() -> dict[str, str]:
    """Each SVG file's text, by its path under assets/waters."""
    return {name: text for id, place in _DRAWN.items() for name, text in place.draw().files(id).items()}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, text in drawings().items():
        file = ASSETS / "waters" / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
    for id in _DRAWN:
        large = Backdrop(1920, 1080, id).render(8 * SKETCH[1] / 1080)  # shrinking by other ratios darkens it
        sketch = pygame.transform.smoothscale(large, SKETCH)
        pygame.image.save(sketch, ASSETS / "waters" / id / "sketch.png")


if __name__ == "__main__":
    main()
