"""You do the fishing, answering and laying; and a four-year-old can."""

import json
from dataclasses import replace
from random import Random

import pygame
import pytest

from gofish_game.engine import Ask, Asked, Caught, Drew, Missed
from gofish_game.match.beats import Kind, Tip
from gofish_game.match.occasions import Cue, Occasion, cue
from gofish_game.ui.art.basics import Sprite
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.scenes.graduation import GraduationScene
from gofish_game.ui.scenes.results import ResultsScene
from gofish_game.ui.scenes.table.pieces.pond import FloatingCard
from gofish_game.ui.sound import Speaker
from gofish_game.words import lesson
from tests.tables import table
from tests.toddler import Toddler

HANDS = ("2C 2D 2H 3C 4C 5C 7C", "2S 3D 3H 8C 9C TC JC", "QC QD KC KD AC AD 6C")
THREE = table("Frog,cpu:pike,cpu:perch", *HANDS, pond="AS KS")


def afloat(game):
    return {(item.x, round(item.y / 12)) for item in game.picture if isinstance(item.art, FloatingCard)}


def drawings(game):
    return [item.art.name for item in game.picture if isinstance(item.art, Sprite)]


def fishing(launch, **more):
    game = launch("--reduced-motion", record=THREE, **more)
    game.go("hand:4C", "seat:1")
    assert game.prompt is Kind.CAST
    return game


@pytest.mark.parametrize("which", [0, 7, -1])
def test_whichever_card_is_hooked_leaves_the_water_and_is_the_ponds_next(launch, which):
    game = fishing(launch, speed="fast")
    id = [id for id in game.choices if id.startswith("fish:")][which]
    before, x = afloat(game), game.choices[id].box.cx
    game.on_frame = lambda: seen.append(afloat(game))
    seen = []
    game.click(id)
    game.wait(0.6)
    assert [each[0] for each in before - next(each for each in seen if each != before)] == [pytest.approx(x)]
    assert "AS" in game.table.sitting.record.game().view(0).hand


def test_a_tap_on_the_water_hooks_the_nearest_card(launch):
    game = fishing(launch)
    rightmost = max(
        (choice for id, choice in game.choices.items() if id.startswith("fish:")), key=lambda c: c.box.cx
    )
    game.tick(0.4)
    game.click_at(game.context.screen.pixel(rightmost.box.right + 90, rightmost.box.cy))
    assert f"fish:{game.table.hooked[0][1]}" == rightmost.id


def test_arrows_move_among_the_floating_cards(launch):
    game = fishing(launch)
    start = game.choices[game.focus].box.cx
    game.key(pygame.K_RIGHT)
    assert game.focus.startswith("fish:")
    assert game.choices[game.focus].box.cx > start


def test_a_player_and_then_a_card_asks_as_a_card_and_then_a_player_does(launch):
    game = launch(record=THREE)
    game.go("seat:1")
    assert game.refusal is None
    game.go("hand:3C")
    assert game.table.sitting.record.asks == (Ask(1, "3"),)


@pytest.mark.parametrize("seconds", [0.1, 0.8, 5])
def test_a_press_of_any_length_picks(launch, seconds):
    game = launch(record=THREE)
    at = game.where("hand:3C")
    game.mouse(pygame.MOUSEBUTTONDOWN, at)
    game.wait(seconds)
    game.mouse(pygame.MOUSEBUTTONUP, at)
    assert (game.at_table, game.table.board.arrangement.picked) == (True, ("3C",))
    assert "card-menu" not in game.choices  # a mouse has a right button


def test_a_trackpads_fingers_are_no_taps(launch):
    game = launch(record=THREE)
    x, y = game.where("hand:3C")
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger in (1, 2):
            game.post(kind, touch_id=9, finger_id=finger, x=x / 1280, y=y / 720)
        game.tick()
    assert game.table.board.arrangement.picked == ()


def test_three_of_a_kind_says_one_more_and_the_finished_set_bounces(launch, heard):
    game = launch(record=THREE)
    game.wait(0.2)
    assert (game.texts().count("One more!"), heard.count("One more!")) == (1, 1)
    game.go("hand:2C", "seat:1")
    heights = {rank: set() for rank in "23"}
    for _ in range(20):
        game.tick(0.07)
        for rank, seen in heights.items():
            seen.add(
                min(
                    item.y
                    for item in game.picture
                    if isinstance(item.art, CardFront) and item.art.rank == rank
                )
            )
    assert game.prompt is Kind.SCORE
    assert (len(heights["2"]) > 3, len(heights["3"])) == (True, 1)


def test_dealt_pairs_are_the_players_to_spot(launch):
    game = launch(record=table("Frog,cpu:pike", "2C 3C 3D 4C 5C 5D 7C", "8C 9C TC JC QC KC AC", book_size=2))
    game.key("z")  # a keyboard has a focus, which must not start on the answer
    game.tick()
    assert (game.prompt, game.focus, game.table.board.arrangement.bouncing) == (Kind.SCORE, "hand:2C", ())
    game.go("hand:5C", "hand:4C")
    assert (game.beat.view.books[0], game.focus) == (("5",), "hand:3C")


def test_under_a_mouse_no_card_is_ringed_while_a_pair_is_to_be_spotted(launch):
    game = launch()
    game.go("little")
    assert (game.prompt, game.table.board.arrangement.focus) == (Kind.SCORE, ())
    for _ in range(2):  # the first may only be told where the pair is
        game.enter()
        game.settle()
    assert game.beat.view.books[0]


def test_the_lesson_says_press_only_when_there_is_something_to_press(launch):
    game, told = launch(), []
    game.settle()
    while not isinstance(game.scene, GraduationScene):
        game.enter()
        game.wait(0.5, dt=0.25)
        if game.at_table and any("press" in text.lower() for text in game.texts()):
            told.append(game.prompt)
    assert all(told)
    assert {Kind.GIVE, Kind.GO_FISH} <= set(told)


def test_the_same_asks_give_the_same_record_with_automatic_on_or_off(launch, home):
    records = []
    for automatic in (False, True):
        game = launch("--players", "Frog,cpu:perch,cpu:pike", "--rules", "little,jokers", automatic=automatic)
        prompts = set()
        game.play_out(lambda game=game, prompts=prompts: prompts.add(game.prompt) or game.enter())
        assert prompts == (
            {Kind.ASK} if automatic else {Kind.ASK, Kind.CAST, Kind.GIVE, Kind.GO_FISH, Kind.SCORE}
        )
        records.append(replace(game.scene.record, started=None))
    assert records[0] == records[1]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_stored_by_hand_does_not_turn_automatic_on(launch, home, by_hand):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "by_hand": by_hand}))
    assert fishing(launch).context.settings.automatic is False


def test_stalling_brings_the_glove_and_the_voice_again_and_again_despite_stray_taps(launch, heard):
    game = launch(record=THREE)
    for _ in range(30):
        game.click_at((640, 400))
        game.wait(2, 0.25)
    assert "icons/pointer" in drawings(game)
    assert heard.count("Pick a card to ask for.") == 5


def test_at_a_party_the_reminders_and_one_more_give_no_hand_away(launch, heard):
    record, sounds = table("Frog,Duck", *HANDS[:2]), []
    for each in (record, table("Frog,Duck", "2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D")):
        game = launch(record=each)
        game.go("reveal", "hint")
        heard.clear()
        game.wait(30, 0.25)
        assert "icons/pointer" in drawings(game)
        sounds.append(list(heard))
    assert sounds[0] == sounds[1] == ["Frog Pick a card to ask for."] * 2


def test_picking_one_card_after_another_does_not_put_the_glove_off(launch):
    game = launch(record=THREE)
    for card in ("3C", "4C", "5C", "7C"):
        game.click(f"hand:{card}")
        game.wait(3, 0.25)
    assert "icons/pointer" in drawings(game)


def test_in_practise_the_glove_gives_no_name(launch):
    game = launch("--players", "Frog,cpu:minnow", "--deck", "numbers")
    game.table.pack = replace(game.table.pack, practise=True)
    game.settle()
    game.enter()
    game.wait(9, 0.25)
    assert "name:0" in game.choices
    assert "icons/pointer" not in drawings(game)


def test_a_finger_that_rests_and_trembles_leaves_the_focus_alone(launch):
    game = launch(record=THREE)
    x, y = game.where("hand:7C")
    game.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    game.key("3")
    game.mouse(pygame.MOUSEMOTION, (x + 1, y))
    assert game.focus.startswith("seat:")


def test_turning_automatic_on_makes_the_move_that_is_waiting(launch):
    game = fishing(launch)
    game.click("pond", pygame.BUTTON_RIGHT)
    game.go("automatic")
    assert game.prompt is Kind.ASK


def test_a_dealt_pair_that_only_a_joker_makes_is_shown(launch):
    hands = ("2C 3C 4C 5C 6C 7C X1", "8C 9C TC JC QC KC AC")
    game = launch(record=table("Frog,cpu:pike", *hands, book_size=2, jokers=True))
    assert game.table.board.arrangement.bouncing == ("2", "X")


def test_fast_speed_still_says_go_fish(launch, heard):
    game = launch(record=THREE, speed="fast")
    game.go("hand:4C", "seat:1")
    assert any("o fish!" in line for line in heard)


def test_what_is_remarked_on():
    ask, miss, drew = Asked(0, 1, "4"), Missed(0, 1, "4"), Drew(0, 1, empty_hand=False)
    back = Asked(1, 0, "4")
    assert cue([ask, Caught(0, 1, ("4C", "4D", "4H"))]) == Cue(1, Occasion.ROBBED)
    assert cue([ask, miss, drew, back, Caught(1, 0, ("4S",))]) == Cue(0, Occasion.ASKED_BACK)
    assert cue([ask, miss, drew, Asked(1, 0, "5"), Caught(1, 0, ("5S",))]) is None
    assert [cue([ask, miss, drew] * n) for n in (2, 3, 4)] == [None, Cue(0, Occasion.THIRD_MISS), None]
    assert cue([ask, miss, drew, ask, Caught(0, 1, ("4C",)), *[ask, miss, drew] * 2]) is None


def test_a_robbed_rival_says_so_in_its_own_words(launch, heard):
    game = launch(
        record=table("Frog,cpu:pike", "3C 4C 5C 6C 7C 8C 9C", "3D 3H 3S TC JC QC KC"), speed="normal"
    )
    game.go("hand:3C", "question")
    assert "Three? Oh, my feathers!" in heard


@pytest.fixture
def speech(monkeypatch):
    """A voice that takes its time, and notes each line that is cut short."""
    said, cut = [], []

    def hush(speaker):
        if speaker.speaking:
            cut.append(said[-1])
        speaker._speech_left = 0

    def say(speaker, line):
        hush(speaker)
        said.append(str(line))
        speaker._speech_left = len(str(line)) / 12

    monkeypatch.setattr(Speaker, "hush", hush)
    monkeypatch.setattr(Speaker, "say", say)
    return said, cut


def test_enter_never_hurries_a_tip(launch, speech):
    game = launch(speed="fast")
    game.enter()
    game.until(lambda: game.at_table and isinstance(game.beat, Tip) and game.context.speaker.speaking)
    tip = game.beat
    for _ in range(20):
        game.key_down(pygame.K_RETURN)
        game.tick(0.1)
    assert game.beat is tip
    assert "hurry" not in game.choices


def test_a_toddler_finishes_the_lesson_and_little_fish_with_every_tip_heard_whole(launch, speech):
    (said, cut), game = speech, launch(speed="normal")
    child = Toddler(game, Random(1))
    child.play_until(lambda: game.at_table)
    tips = [str(lesson.tip(game.table.cast, topic)) for topic in lesson.TOPICS]
    child.play_until(lambda: isinstance(game.scene, GraduationScene))
    assert [line for line in said if line in tips] == tips
    assert not set(cut) & set(tips)

    for id in ("back", "play", "little"):  # the pictures that a grown-up points to
        game.settle()
        child.tap(game.where(id), 1)
    child.play_until(lambda: isinstance(game.scene, ResultsScene))
    assert child.strays > 50
