"""What the table does as it plays: its moments, its camera, and the water as a toy."""

import shutil
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from gofish_game.engine import Asked, Booked, Caught, Dealt, Drew, LuckyDraw, Missed, Rules, TurnBegan
from gofish_game.match.beats import Kind, Show
from gofish_game.match.match_point import is_match_point
from gofish_game.match.seats import Sharing
from gofish_game.ui.art.basics import Label, Ring, Sprite
from gofish_game.ui.art.cards import CardFront, Chip
from gofish_game.ui.art.faces import FaceArt
from gofish_game.ui.paint.picture import Zoom
from gofish_game.ui.scenes.table.pieces.pond import FloatingCard
from gofish_game.ui.world.line import FLOAT
from tests.tables import played, table

HANDS = ("2C 2D 3C 4C 5C 6C TC", "2H 2S 3D 3H 8C 9C JC")
TWO = table("Frog,cpu:pike", *HANDS, pond="7H")
FRAME = 1 / 30


def film(game, kind):
    """The pictures of the next moment of this kind."""
    game.until(lambda: isinstance(game.beat, Show) and isinstance(game.beat.event, kind), dt=FRAME)
    beat, pictures = game.beat, []
    while game.beat is beat:
        pictures.append(game.picture)
        game.tick(FRAME)
    return pictures


def ask(game, card):
    game.go(f"hand:{card}")
    game.enter()


def arts(picture, kind):
    return [item for item in picture if isinstance(item.art, kind)]


def drawings(picture):
    return {item.art.name for item in arts(picture, Sprite)}


def test_each_moment_takes_about_as_long_as_it_should(launch):
    """Within a fifth, or a quarter of a second: each step of a script ends on a whole frame."""
    game = launch(record=table("Frog,cpu:pike", *HANDS, pond="4H 7H"), speed="normal", automatic=True)
    took = {"deal": len(film(game, Dealt))}
    ask(game, "2C")
    took |= {"ask": len(film(game, Asked)), "catch": len(film(game, Caught)), "book": len(film(game, Booked))}
    ask(game, "4C")
    took["lucky"] = len(film(game, Missed) + film(game, LuckyDraw))
    ask(game, "5C")
    took["go fish"] = len(film(game, Missed) + film(game, Drew))
    aims = {"deal": 2.5, "ask": 1.4, "catch": 1.0, "book": 1.4, "lucky": 2.6, "go fish": 1.6}
    assert {name: frames * FRAME for name, frames in took.items()} == pytest.approx(aims, rel=0.2, abs=0.25)


def test_one_more_stays_on_its_cards_while_the_hand_shifts(launch):
    hands = ("2C 2D 5C 5D 5H 6C TC", HANDS[1])
    game = launch(record=table("Frog,cpu:pike", *hands), speed="normal", automatic=True)
    ask(game, "2C")
    for picture in film(game, Caught) + film(game, Booked):
        (tag,) = (item for item in picture if getattr(item.art, "text", "") == "One more!")
        assert any(abs(card.x - tag.x) < 2 for card in arts(picture, CardFront) if card.box.meets(tag.box))


def test_no_cast_catch_or_book_goes_as_either_of_the_last_two_did(launch):
    hands = ("2C 3C 4C 5C 6C 7C 8C", "2H 3H 4H 5H 6H 7H 8H")
    game, ways = (
        launch(record=table("Frog,cpu:pike", *hands, book_size=2), speed="normal", automatic=True),
        [],
    )
    for rank in "2345":
        ask(game, f"{rank}C")
        cast = min(item.y for picture in film(game, Asked) for item in picture if item.art == FLOAT)
        skips = []
        game.table.announcer.sound = skips.append
        film(game, Caught)
        flying = [
            item for picture in film(game, Booked) for item in arts(picture, FaceArt) if item.art.w > 200
        ]
        ways.append((cast // 20, skips.count("skip"), round(sum(item.angle for item in flying) / 999)))
    for one, other in [*pairwise(ways), *zip(ways, ways[2:], strict=False)]:
        assert all(a != b for a, b in zip(one, other, strict=True)), ways


@pytest.mark.parametrize("frames", [2, 9, 16, 23])
def test_skipping_leaves_nothing_of_a_moment_behind(launch, frames):
    game = launch(record=table("Frog,cpu:pike", *HANDS, pond="4H 7H"), speed="normal", automatic=True)
    ask(game, "4C")
    game.until(lambda: isinstance(game.beat, Show) and isinstance(game.beat.event, LuckyDraw), dt=FRAME)
    game.wait(frames * 2 * FRAME, FRAME)
    game.enter()
    assert game.prompt is Kind.ASK
    assert not arts(game.picture, Zoom | Ring)
    assert not drawings(game.picture) & {"scenery/spray", "scenery/float", "scenery/drop", "icons/star"}
    assert len(arts(game.picture, CardFront)) == len(game.beat.view.hand)


def test_the_score_waits_until_a_catch_is_seen(launch):
    game = launch(record=TWO, speed="normal")
    ask(game, "3C")
    first, *_, last = film(game, Caught)
    points = [{item.art.text for item in arts(picture, Label)} for picture in (first, last)]
    assert "0" in points[0] - points[1]


def test_no_line_is_left_out_after_a_miss_with_no_pond(launch):
    record = played(Rules(ranks=8), "cpu:minnow" + ",cpu:minnow" * 5, 2, 3)
    game = launch(record=record, speed="normal")
    game.until(
        lambda: (
            isinstance(game.beat, Show) and isinstance(game.beat.event, Missed) and not game.beat.view.pond
        )
    )
    assert not any("scenery/float" in drawings(picture) for picture in film(game, TurnBegan))


def test_a_card_leaves_its_raft_as_it_is_caught(launch):
    game = launch(
        record=replace(table("Frog,Duck", *HANDS), sharing=Sharing.OPEN), speed="normal", automatic=True
    )
    ask(game, "3C")
    pictures = film(game, Caught)
    on_the_raft = [len([item for item in arts(picture, Chip) if item.alpha == 1]) for picture in pictures]
    assert on_the_raft[len(pictures) // 2] == on_the_raft[0] - 1


def test_a_rod_bends_further_and_the_camera_shakes_for_a_bigger_catch(launch):
    game = launch(
        record=table("Frog,cpu:pike", "2C 3C 4C 5C 6C 7C 8C", "2H 3H 3D 3S 6H 7H 8H"), speed="normal"
    )
    bends, shaken = [], []
    for card in ("2C", "3C"):
        ask(game, card)
        seen = []
        game.on_frame = lambda seen=seen: seen.append(game.table.board.parts.crew.sailors[0].pose.bend)
        shaken.append(any(arts(picture, Zoom) for picture in film(game, Caught)))
        bends.append(max(seen))
    assert bends[1] > bends[0] + 20
    assert shaken == [False, True]


def test_the_ponds_cards_rock_when_something_splashes(launch):
    game = launch(record=TWO, speed="normal", automatic=True)
    ask(game, "4C")
    assert not any(card.angle for card in arts(game.picture, FloatingCard))
    assert any(card.angle for picture in film(game, Drew) for card in arts(picture, FloatingCard))


@pytest.mark.parametrize(("deck", "kind"), [("creatures", FaceArt), ("letters", Chip)])
def test_a_book_rides_the_log_as_its_creature_or_else_its_card(launch, deck, kind):
    game = launch("--players", "Frog,cpu:pike", "--rules", "quick", "--deck", deck)
    game.play_until(lambda: game.prompt and game.beat.view.books[0])
    log = game.table.board.layout.places[0].log
    assert len([item for item in arts(game.picture, kind) if log.holds(item.centre)]) == len(
        game.beat.view.books[0]
    )


def test_only_the_last_five_cards_of_the_pond_show_their_count(launch):
    game = launch("--players", "Frog,cpu:minnow", "--rules", "classic")
    counted = {}

    def note():
        if game.prompt:
            counted[game.beat.view.pond] = f"{game.beat.view.pond} left" in game.texts()

    game.on_frame = note
    game.play_out()
    assert any(counted.values())
    assert counted == {pond: 0 < pond <= 5 for pond in counted}


@pytest.mark.parametrize("calm", [False, True])
def test_match_point_is_slow_and_dark_and_zooms_unless_motion_is_reduced(launch, heard, calm):
    whole = played(Rules(ranks=7), "cpu:pike,cpu:pike,cpu:pike", 3)
    game = launch(*["--reduced-motion"] * calm, record=replace(whole, asks=whole.asks[:1]), speed="normal")
    game.until(lambda: isinstance(game.beat, Show) and is_match_point(game.beat.heard), dt=0.2)
    assert game.scene.tense
    pictures = film(game, Asked)
    assert len(pictures) * FRAME == pytest.approx(3.4, abs=0.4)
    assert any(arts(picture, Zoom) for picture in pictures) is not calm
    assert "match-point" in heard
    game.wait(1)
    assert not (game.at_table and game.scene.tense)


def test_taps_play_with_the_water_and_change_nothing(launch, heard):
    def play(tapping):
        game, beats = launch(record=TWO, speed="normal", automatic=True), []
        ask(game, "4C")
        seen = set()
        for frame in range(150):
            spots = [
                (640, 420),
                (300, 380),
                game.context.screen.pixel(*game.table.board.layout.places[1].face.centre),
            ]
            game.click_at(spots[frame // 10 % 3]) if tapping and frame % 10 == 0 else game.tick()
            game.tick()
            beats.append(type(getattr(game.beat, "event", game.beat)))
            seen |= drawings(game.picture)
        return beats, seen

    calm, quiet = play(tapping=False)
    tapped, toys = play(tapping=True)
    assert tapped == calm
    assert toys - quiet >= {"scenery/duckling", "creatures/fish"}
    assert {"ripple", "jump", "giggle-duck"} <= set(heard)


def test_a_tap_on_the_pond_on_your_turn_makes_rings_and_no_warning(launch):
    game = launch(record=TWO)
    game.go("pond")
    assert arts(game.picture, Ring)
    assert (game.refusal, game.focus) == (None, "hand:2C")


def test_the_hint_gives_way_to_fast_forward_which_runs_on_to_the_next_choice(launch):
    waits = []
    for hurried in (False, True):
        game, frames = launch(record=TWO, speed="normal", automatic=True), []
        ask(game, "4C")
        assert "hint" not in game.choices
        if hurried:
            game.click_at(game.where("hurry"))
        game.on_frame = lambda frames=frames: frames.append(1)
        game.settle(FRAME)
        assert (game.prompt, "hurry" in game.choices, game.table.hurrying) == (Kind.ASK, False, False)
        waits.append(len(frames))
    assert waits[1] < waits[0] / 3


def test_fast_forward_stops_at_a_second_press_and_at_a_pause(launch):
    game = launch("--players", "cpu:pike,cpu:pike", speed="normal")
    for stop in (lambda: game.click("hurry"), lambda: game.key("p")):
        game.click("hurry")
        assert game.table.hurrying
        stop()
        assert not game.table.hurrying


def test_with_a_hidden_hand_up_the_water_is_no_toy(launch):
    game = launch(record=table("Frog,Duck", *HANDS))
    game.go("reveal", "pond", "pond", "pond")
    assert "scenery/duckling" not in drawings(game.picture)
    assert not arts(game.picture, Ring)


def test_the_pages_over_a_game_and_its_results_are_on_its_water(launch):
    game = launch(record=replace(played(Rules(ranks=5), "Frog,cpu:pike", 1, 0), water="lake"))
    game.go("pause", "settings")
    assert (game.scene.water, game.picture[0].art.water) == ("lake", "lake")
    game.go("back", "resume")
    game.play_out()
    assert (game.scene.water, game.picture[0].art.water) == ("lake", "lake")


def test_sonars_button_comes_out_once_the_hint_has_been_used(launch):
    game = launch(record=TWO)
    game.settle()
    assert game.choices["sonar"].look is None
    game.go("hint", "sonar")
    assert game.context.settings.sonar


def test_a_keys_letter_shows_only_while_the_keyboard_is_in_use(launch):
    game = launch(record=TWO)

    def letters():
        return {getattr(item.art, "key", "") for item in game.picture} - {""}

    assert letters() == set()
    game.key(pygame.K_RIGHT)
    assert letters() == {"P", "L", "H"}
    game.click("hand:3C")
    assert letters() == set()


def test_drawing_a_picture_twice_changes_nothing(launch, home):
    """Two runs of one game, one of which draws every picture three times, must look the same throughout."""

    def run(extra):
        shutil.rmtree(home, ignore_errors=True)
        game = launch(
            "--players", "Frog,Duck,cpu:perch", "--rules", "little,jokers", speed="fast", size="640x480"
        )
        pictures = []

        def note():
            pictures.append(game.picture)
            for _ in range(extra):
                assert game.app.picture() == game.picture

        game.on_frame = note
        game.click_at((320, 280))
        game.play_out()
        game.go("replay", "step")
        game.wait(3, 0.1)
        game.go("back", "menu", "decks", "deck:numbers", "back", "back", "party", "add")
        return pictures

    assert run(0) == run(2)
