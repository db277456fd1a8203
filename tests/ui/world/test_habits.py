import pytest

from gofish_game.match.seats import CHARACTERS, Seat
from gofish_game.ui.art.animals import Head, Mood
from gofish_game.ui.paint.brush import source
from gofish_game.ui.theme import Theme
from gofish_game.ui.world import poses
from gofish_game.ui.world.mooring import Mooring
from gofish_game.ui.world.sailor import Sailor

RATE, SECONDS = 15, 100


def faces(animal, theme, act=lambda sailor: None):
    sailor = Sailor(Seat("", animal), Mooring(500, 500))
    act(sailor)
    found = []
    for frame in range(RATE * SECONDS):
        sailor.update(1 / RATE)
        parts = sailor.placed(frame / RATE, theme)
        found += [part.item.art.mood for part in parts if isinstance(part.item.art, Head)]
    return found


@pytest.mark.parametrize("animal", CHARACTERS)
def test_each_character_has_a_face_for_every_mood_and_an_occasional_habit(animal):
    assert all(mood in source(f"animals/{animal}") for mood in Mood)
    assert 0 < faces(animal, Theme()).count(Mood.HABIT) < RATE * SECONDS / 10


def test_there_are_no_habits_on_turn_or_in_a_pose_or_with_reduced_motion():
    assert Mood.HABIT not in faces("shark", Theme(), lambda sailor: setattr(sailor, "lit", True))
    assert Mood.HABIT not in faces("shark", Theme(), lambda sailor: sailor.strike(poses.FISHING))
    assert Mood.HABIT not in faces("shark", Theme(reduced_motion=True))


def test_characters_reach_a_pose_each_in_their_own_way():
    def path(animal):
        sailor = Sailor(Seat("", animal), Mooring(0, 0))
        sailor.strike(poses.CHEER, 0.3)
        return [sailor.update(0.05) or sailor.pose.rod_paw_y for _ in range(7)]

    assert min(path("frog")) < min(path("duck")) < min(path("bear")) == poses.CHEER.rod_paw_y
    assert path("rabbit")[0] < path("cat")[0] < path("shark")[0]
