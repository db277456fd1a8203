"""Draws each room of the aquarium, with its sketch and medallion, into assets/aquarium.

python tools/run.py make_aquarium
"""

import argparse

import pygame

from gofish_game.arcade.finds import Room
from gofish_game.ui.assets import ASSETS
from gofish_game.ui.world.waters.backdrop import Backdrop
from tools.assets.aquarium import rooms
from tools.assets.make_waters import SKETCH

FOLDER = "aquarium"
PLACES = {
    Room.BABY: rooms.nursery,
    Room.GROWN: rooms.kelp_forest,
    Room.GRAND: rooms.palace,
    Room.FRESH: rooms.reed_bed,
    Room.OPEN: rooms.coral_garden,
    Room.RARE: rooms.shipwreck,
}


def drawings() -> dict[str, str]:
    """Each SVG file's text, by its path under assets/aquarium."""
    return {name: text for id, draw in PLACES.items() for name, text in draw().files(id).items()}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, text in drawings().items():
        file = ASSETS / FOLDER / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
    for id in PLACES:
        large = Backdrop(1920, 1080, id, FOLDER).render(8 * SKETCH[1] / 1080)
        pygame.image.save(pygame.transform.smoothscale(large, SKETCH), ASSETS / FOLDER / id / "sketch.png")


if __name__ == "__main__":
    main()
