"""The Shark's entrance, the leader's pennant, the building music and the awards, in the real game."""

import math
from dataclasses import replace

import pytest

from gofish_game.arcade.awards import awards
from gofish_game.engine import Dealt, Rules
from gofish_game.match.beats import Show
from gofish_game.ui.art.animals import Head
from gofish_game.ui.art.basics import Sprite
from gofish_game.ui.scenes.results.medal import Medal
from gofish_game.ui.sound import Speaker
from tests.covering import faults
from tests.tables import played, table

HANDS = ("2C 2D 3C 4C 5C 6C TC", "2H 2S 3D 3H 8C 9C JC")
FRAME = 1 / 30


def drawn(picture, name):
    return [item for item in picture if isinstance(item.art, Sprite) and item.art.name == name]


def sharks(picture):
    return [item for item in picture if isinstance(item.art, Head) and item.art.animal == "shark"]


def deal(game):
    pictures = []
    while isinstance(game.beat, Show) and isinstance(game.beat.event, Dealt):
        pictures.append(game.picture)
        game.tick(FRAME)
    return pictures


def test_a_fin_comes_first_and_then_the_shark(launch, heard):
    plain = deal(launch(record=table("Frog,cpu:pike", *HANDS), speed="normal"))
    pictures = deal(launch(record=table("Frog,cpu:shark", *HANDS), speed="normal"))
    fins = [bool(drawn(picture, "scenery/shark-fin")) for picture in pictures]
    assert fins.index(True) + 30 < [bool(sharks(picture)) for picture in pictures].index(True)
    assert not fins[-1]
    assert [each for each in heard if str(each).startswith("shark-")] == ["shark-fin", "shark-bow"]
    assert "It is I, the Shark!" in heard[heard.index("shark-bow") + 1]
    assert (len(pictures) - len(plain)) * FRAME == pytest.approx(1.5, abs=0.25)


def test_with_reduced_motion_he_fades_in_where_he_floats(launch):
    pictures = deal(launch("--reduced-motion", record=table("Frog,cpu:shark", *HANDS), speed="normal"))
    hulls = [item for picture in pictures for item in drawn(picture, "boats/shark-front")]
    assert len({item.x for item in hulls}) == 1
    assert hulls[0].alpha < 0.5 < hulls[-1].alpha
    assert len({item.centre for picture in pictures for item in drawn(picture, "scenery/shark-fin")}) == 1


def test_an_entrance_that_is_dropped_leaves_him_in_his_boat(launch):
    game = launch(record=table("Frog,cpu:shark", *HANDS), speed="normal")
    game.wait(0.4)
    assert not sharks(game.picture)
    game.context.change(large_text=True)
    game.wait(0.1)
    assert [item.alpha for item in sharks(game.picture)] == [1]


def test_a_party_seat_becomes_the_shark_at_his_level_and_only_there(launch):
    game = launch()
    game.gather("shark")
    assert [(seat.name, seat.animal) for seat in game.context.settings.party][1] == ("Shark", "shark")
    game.go("boat:1", "change:1", "computer:pike")
    assert [(seat.name, seat.animal) for seat in game.context.settings.party][1] == ("Duck", "duck")


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_pennant_follows_the_lead_and_the_music_builds(launch, monkeypatch, players):
    layers, flown = [], set()
    monkeypatch.setattr(Speaker, "build_music", lambda self, count: layers.append(count))
    game = launch("--players", "Frog" + ",cpu:minnow" * (players - 1), size="800x600")
    while game.settle() or game.at_table:
        board = game.table.board
        books = [len(each) for each in board.view.books]
        pennants = drawn(game.picture, "scenery/pennant")
        assert len(pennants) == (books.count(max(books)) == 1)
        for pennant in pennants:
            place = min(board.layout.places, key=lambda place: math.dist(place.log.centre, pennant.centre))
            assert place is board.layout.places[books.index(max(books))]
            if (key := tuple(books)) not in flown:
                assert faults(game.picture, game.context.screen, game.context.theme) == []
            flown.add(key)
        game.enter()
    assert flown
    assert list(dict.fromkeys(layers)) == [0, 1, 2]


def test_after_the_crown_everyone_gets_their_award_in_turn(launch):
    whole = played(Rules(), "Mia,cpu:pike,cpu:pike", 1)
    game, counts = launch(record=replace(whole, asks=whole.asks[:-1])), []
    game.play_out()
    while game.scene.busy:
        counts.append(sum(isinstance(item.art, Medal) for item in game.picture))
        game.tick(0.1)
    assert list(dict.fromkeys(counts)) == [0, 1, 2, 3]
    medals = [item for item in game.picture if isinstance(item.art, Medal)]
    for seat, award in zip(whole.seats, awards(game.scene.record), strict=True):
        (name,) = (item for item in game.picture if getattr(item.art, "text", "") == seat.name)
        assert min(medals, key=lambda medal: abs(medal.x - name.x)).art.award is award


def test_sonar_left_on_does_not_mark_the_next_game(launch):
    game = launch(seed=None)
    game.go("family")
    game.settle()
    game.key("s")
    assert game.table.sitting.record.assisted
    game.go("pause", "leave", "family")
    game.settle()
    assert (game.context.settings.sonar, game.table.sitting.record.assisted) == (False, False)
