"""Any animal wears any hat and sails any boat."""

from itertools import combinations

import pygame
import pytest

from gofish_game.match.outfits import BOATS, FREE_HATS, HATS
from gofish_game.match.seats import ANIMALS, Seat
from gofish_game.opponents import LEVELS
from gofish_game.ui.art.animals import Head, head
from gofish_game.ui.art.basics import Sprite
from gofish_game.ui.art.drawing import view_box
from gofish_game.ui.art.outfits import boat_picture, hat_picture
from gofish_game.ui.theme import Theme
from gofish_game.ui.world.mooring import Mooring
from gofish_game.ui.world.rig import OUTLINE
from gofish_game.ui.world.sailor import Sailor
from tests.drawing import drawn, likeness, unlike

CLASS = 35


def worn(seat):
    arts = [each.item.art for each in Sailor(seat, Mooring(0, 0)).placed(0, Theme())]
    (hat,) = (art.hat for art in arts if isinstance(art, Head))
    return hat, [art.name for art in arts if isinstance(art, Sprite) and art.name.startswith("boats/")]


def test_a_sailor_wears_its_seats_hat_and_sails_its_boat():
    seat = Seat("Mia", "cat", own_hat="wizard", boat="galleon")
    assert worn(seat) == ("wizard", ["boats/galleon-back", "boats/galleon-front"])
    assert head(seat, 80).hat == "wizard"


@pytest.mark.parametrize("unknown", [None, "sombrero", "shark", "../icons/play"])
def test_what_is_not_a_persons_to_wear_is_left_off(unknown):
    seat = Seat("Mia", "cat", own_hat=unknown, boat=unknown)
    assert worn(seat) == (None, ["boats/umbrella-back", "boats/umbrella-front"])


def test_a_computer_keeps_its_levels_hat():
    assert worn(Seat("Cat", "cat", computer="pike", own_hat="bow"))[0] == "pike"


def test_a_class_can_be_told_apart_by_face_alone():
    faces = [drawn(head(Seat("", a, own_hat=hat), 64)) for a in ANIMALS for hat in (None, *FREE_HATS)]
    assert len(faces) >= CLASS
    assert min(unlike(*pair) for pair in combinations(faces, 2)) > 0.08


def test_no_hat_is_like_another_or_like_a_computers():
    hats = {hat: drawn(hat_picture(hat, 96)) for hat in (*HATS, *LEVELS)}
    assert [pair for pair in combinations(hats, 2) if unlike(*map(hats.get, pair)) < 0.5] == []


@pytest.mark.parametrize("hat", HATS)
def test_a_hat_is_whole_and_clear_of_the_eyes(hat):
    inked = drawn(Sprite(160, 160, f"hats/{hat}")).get_bounding_rect(128)
    assert pygame.Rect(1, 1, 158, 59).contains(inked)


@pytest.mark.parametrize("hat", HATS)
def test_a_hat_alone_fills_its_picture(hat):
    inked = drawn(hat_picture(hat, 100)).get_bounding_rect(128)
    assert 88 <= max(inked.size) < 100


def test_each_boat_has_its_own_shape_and_keeps_to_a_sailors_room():
    shapes = [drawn(boat_picture(boat, 96)) for boat in BOATS]
    assert max(likeness(*pair) for pair in combinations(shapes, 2)) < 0.9
    for box in (view_box(f"boats/{boat}-{side}") for boat in BOATS for side in ("back", "front")):
        assert OUTLINE.x <= box.x < box.right <= OUTLINE.right + 10
