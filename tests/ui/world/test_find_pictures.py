"""Each find is a drawing of its own, and alive."""

import re
from itertools import combinations

import pygame
import pytest

from gofish_game.ui.art.basics import sprite
from gofish_game.ui.art.finds import STROKE, find_picture
from gofish_game.ui.assets import ASSETS
from tests.drawing import drawn, likeness, unlike

FILES = sorted((ASSETS / "finds").glob("*.svg"))
FINDS = [file.stem for file in FILES]
CREATURES = [file.stem for file in (ASSETS / "creatures").glob("*.svg") if file.stem != "joker"]
SAME_SHAPE = 0.85


def test_every_creature_has_three_ages_among_more_than_sixty_finds():
    ages = {f"{creature}-{age}" for creature in CREATURES for age in ("baby", "grown", "grand")}
    assert len(ages) == 39
    assert ages < set(FINDS)
    assert len(FINDS) >= 64


@pytest.mark.parametrize("file", FILES, ids=FINDS)
def test_a_find_draws_and_each_frame_moves_a_part(file):
    assert set(re.findall(r"<(\w+)", file.read_text())) == {"svg", "g", "path"}  # all of which SDL draws
    frames = [drawn(find_picture(file.stem, 100, frame)) for frame in set(STROKE)]
    assert all(pygame.mask.from_surface(frame).count() > 1200 for frame in frames)
    assert all(unlike(*pair) > 0.03 for pair in combinations(frames, 2))


def test_no_find_has_the_silhouette_of_another_or_of_a_card():
    shapes = {id: drawn(find_picture(id, 64)) for id in FINDS}
    shapes |= {id: drawn(sprite(f"creatures/{id}", 64)) for id in CREATURES}
    mirrored = {id: pygame.transform.flip(shape, True, False) for id, shape in shapes.items()}
    alike = [
        (one, other)
        for one in FINDS
        for other in shapes
        if (one < other or other in CREATURES)
        and max(likeness(shapes[one], each[other]) for each in (shapes, mirrored)) > SAME_SHAPE
    ]
    assert alike == []


def test_a_recoloured_and_enlarged_copy_would_be_caught():
    copy = drawn(find_picture("otter", 150, shadow="#ff0000"))
    assert likeness(drawn(find_picture("otter", 64)), copy) > SAME_SHAPE


def test_a_missing_find_shows_only_its_shape():
    shadow, whole = (drawn(find_picture("narwhal", 80, shadow=colour)) for colour in ("#12507f", None))
    pixels = [shadow.get_at((x, y)) for x in range(shadow.width) for y in range(shadow.height)]
    assert {tuple(pixel)[:3] for pixel in pixels if pixel.a} == {(0x12, 0x50, 0x7F)}
    assert likeness(shadow, whole) == 1
