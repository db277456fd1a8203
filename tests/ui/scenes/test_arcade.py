"""The coach, the replay, the lesson, the trip, scores, sound and attract mode."""

from dataclasses import replace

import pygame
import pytest

from gofish_game import coach
from gofish_game.engine import Ask, Rules
from gofish_game.ui.art.basics import Sprite
from gofish_game.ui.art.bubbles import Bubble
from gofish_game.ui.art.cards import Chip
from gofish_game.ui.scenes.attract import AttractScene
from gofish_game.ui.scenes.graduation import GraduationScene
from gofish_game.ui.scenes.menu.front import MenuScene
from gofish_game.ui.scenes.replay import ReplayScene
from gofish_game.ui.scenes.table.pieces.speech import wanted
from gofish_game.ui.sound import Speaker
from gofish_game.words import labels, prompts, screens
from gofish_game.words import lesson as lesson_words
from tests.tables import played, table

HANDS = ("2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 4D 5D 9C TC")
# Duck has asked for Nines and missed, and Frog has since drawn one.
LISTENING = replace(
    table("Frog,Duck", *HANDS, pond="KS QS 9D JS"),
    asks=(Ask(1, "6"), Ask(0, "9"), Ask(1, "7"), Ask(0, "T")),
)
LISTENING = replace(LISTENING, seats=(LISTENING.seats[0], replace(LISTENING.seats[1], computer="pike")))


def drawings(game):
    return [item.art.name for item in game.picture if isinstance(item.art, Sprite)]


def test_a_hint_gives_the_true_reason_and_leads_to_its_ask(launch, heard):
    game = launch(record=LISTENING)
    game.key("h")
    reason = "Duck asked for Crocodiles, so Duck has one."
    assert reason in game.texts()
    assert heard[-1] == "Crocodiles Duck asked for these, so Duck has one."
    game.enter()
    game.enter()
    assert game.table.sitting.record.asks[4] == Ask(1, "9")


def test_sonar_marks_what_a_seat_holds_and_lacks(launch):
    game = launch(record=LISTENING)
    game.key("s")
    chips = {item.art.face.name for item in game.picture if isinstance(item.art, Chip)}
    known = coach.marks(game.beat.view)[1]
    assert set(known.holds) == {"9", "T"}
    assert chips == {game.table.pack.set_of(rank).emblem.name for rank in (*known.holds, *known.lacks)}
    assert [getattr(item.art, "drawing", "") for item in game.picture].count("tick") == 2


@pytest.mark.parametrize("reduced", [(), ("--reduced-motion",)])
def test_little_helper_points_at_a_good_ask(launch, reduced):
    helped = replace(LISTENING, seats=(replace(LISTENING.seats[0], helper=True), LISTENING.seats[1]))
    game, angles = launch(*reduced, record=helped), set()
    for _ in range(40):
        game.tick(0.05)
        angles |= {item.angle for item in game.picture if getattr(item.art, "rank", "") == "9"}
    assert (game.focus, len(angles) > 1) == ("hand:9D", not reduced)
    assert "icons/pointer" in drawings(game)


@pytest.mark.parametrize(
    ("key", "seed", "assisted"), [("x", None, False), ("h", None, True), ("s", None, True), ("x", 4, True)]
)
def test_which_games_are_marked_as_assisted(launch, key, seed, assisted):
    game = launch(seed=seed, automatic=True)
    game.go("little")
    game.key(key)
    game.play_out()
    assert launch().context.home.index.games()[0].assisted is assisted


def test_the_replay_jumps_to_a_missed_sure_catch(launch):
    game = launch(record=LISTENING)
    game.go("hand:2C", "question")  # not the sure catch
    game.play_out()
    game.go("replay", "later")
    assert game.scene.asks == 4
    assert "Duck had Crocodiles! You could have asked." in game.texts()


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_finished_record_opens_as_a_replay_with_every_hand_up(launch, home, speed):
    record = played(Rules(ranks=5), "Frog,Duck,cpu:pike", 1)
    game, games = launch(record=record, speed=speed), list(record.games())
    assert isinstance(game.scene, ReplayScene)
    for press, asks in (("step", 1), ("step", 2), ("step-back", 1), ("run", len(record.asks))):
        game.go(press)
        game.wait(12 * asks if speed == "normal" else 0.2 * asks, 0.2)
        assert [list(hand) for hand in game.scene.board.view.open_hands] == games[asks].snapshot()["hands"]
    assert not list(home.glob("games/*"))


def pictured(game, text):
    """What a child who cannot read sees in each bubble that says this."""
    return [
        item.art.picture for item in game.picture if isinstance(item.art, Bubble) and item.art.text == text
    ]


def test_the_lesson_is_offered_once_and_teaches_one_thing_at_a_time(launch, heard, home):
    game = launch(speed="normal")
    game.wait(1)
    assert str(screens.LESSON_OFFER) in game.texts()
    assert game.focus == "lesson"
    game.enter()
    game.go("hand:4C")
    assert game.refusal == "Press your Fish."
    assert pictured(game, "Press your Fish.") == [wanted(game.table.board.pack_art, "2", 76)] * 2
    game.go("hand:2C", "seat:2")
    assert game.refusal == "Now ask Duck."
    assert [picture.animal for picture in pictured(game, "Now ask Duck.")] == ["duck"] * 2
    lucky = str(lesson_words.tip(game.table.cast, "lucky_draw"))
    fished = set()
    game.on_frame = lambda: fished.update(pictured(game, lucky))
    fish = game.table.board.pack_art.chip("2", 76)
    cast = game.table.cast
    game.play_out()
    tips = [str(lesson_words.tip(cast, topic)) for topic in lesson_words.TOPICS]
    assert [line for line in heard if line in tips] == tips
    assert fished == {fish}
    assert isinstance(game.scene, GraduationScene)
    assert not list(home.glob("games/*"))
    game = launch()
    game.wait(1)
    assert str(screens.LESSON_OFFER) not in game.texts()
    game.go("more")
    assert "lesson" in game.choices


def test_at_instant_speed_the_lessons_tips_wait_for_a_press(launch):
    game = launch()
    game.click("lesson")
    game.resize((1000, 700))
    game.wait(60, 0.2)
    for topic in ("you", "ask"):
        assert str(lesson_words.tip(game.table.cast, topic)) in game.texts()
        game.enter()
    game.key("h")
    assert "Press your Fish." in game.texts()


def test_little_helper_can_join_a_game_under_way(launch):
    game = launch(seed=None)
    game.go("family", "pause", "settings", "helper", "back", "resume")
    assert "icons/pointer" in drawings(game)
    assert game.table.sitting.record.assisted


def test_the_trip_and_the_scores_survive_a_restart(launch):
    game = launch()
    game.go("trip", "pond")
    assert game.refusal == str(labels.LOCKED)
    assert [picture.name for picture in pictured(game, game.refusal)] == ["icons/lock"]
    game.go("puddle", "game:1")
    game.play_out()
    stars = sum(getattr(item.art, "won", False) for item in game.picture)
    (points,) = (text.split()[0] for text in game.texts() if "points" in text)
    game = launch()
    game.go("trip")
    assert (game.scene.progress.all_stars, game.scene.progress.furthest) == (stars, ("puddle", 2))
    assert stars >= 1
    game.go("back", "scores")
    assert f"{points}*" in game.texts()
    assert game.scene.levels["minnow"].games == 1


def test_a_streak_climbs_in_pitch_and_multiplies_the_points(launch, heard):
    game = launch(record=table("Frog,cpu:perch", *HANDS), speed="normal")
    game.go("hand:3C", "question", "hand:4C", "question", "hand:5C", "question")
    assert [sound for sound in heard if sound.startswith("catch")] == ["catch-1", "catch-2", "catch-3"]
    assert {str((10 + 20 + 30) * 2), "STREAK ×3"} <= set(game.texts())


def test_every_moment_has_its_sound(launch, heard):
    game = launch("--players", "Frog,cpu:perch,cpu:minnow", "--rules", "quick,jokers", speed="normal", seed=2)
    game.play_out()
    assert {"deal", "cast", "ask", "catch-1", "miss", "splash", "lucky", "book", "swim", "count"} <= set(
        heard
    )


def test_alone_the_voice_names_the_focus_and_keeps_saying_what_to_do(launch, heard):
    game = launch(record=LISTENING)
    game.key(pygame.K_DOWN)
    assert heard[-1] == "Hint"
    game.wait(6)
    assert str(prompts.PICK_A_CARD) not in heard
    game.wait(30)
    assert heard.count(str(prompts.PICK_A_CARD)) == 3


def test_time_spent_watching_does_not_count_as_idle(launch, heard):
    game = launch("--players", "cpu:pike,cpu:pike,cpu:pike,Frog", speed="normal")
    game.settle()
    assert str(prompts.PICK_A_CARD) not in heard


def test_a_typed_name_is_spoken_as_its_animal_and_fast_play_says_only_the_creature(launch, heard):
    for speed, line in (("normal", "Duck, Got any Turtles?"), ("fast", "Turtles")):
        game = launch(record=table("Ann,Bo", *HANDS), speed=speed)
        game.go("reveal", "hand:3C", "question")
        assert {line, "Everyone look!", "Look away!"} <= set(heard)


def test_the_results_say_where_a_winners_score_stands_among_the_best(launch):
    game, points, wins = launch(), [], []
    game.go("little")
    for _ in range(6):
        game.play_out()
        points += [int(text.split()[0].replace(",", "")) for text in game.texts() if "points*" in text]
        place = 1 + sum(earlier >= points[-1] for earlier in points[:-1])
        wins.append(game.scene.record.people[0] in game.scene.winners)
        boast = "Best score ever!" if place == 1 else f"No. {place} of the best scores"
        assert (boast in game.texts()) == wins[-1]
        game.go("again")
    assert points != sorted(points)
    assert set(wins) == {True, False}


def test_a_replay_opens_its_log(launch):
    game = launch(record=played(Rules(ranks=5), "Frog,cpu:pike", 1))
    game.context.change(no_reminders=True)
    game.go("step", "step", "step", "step")
    before = set(game.texts())
    game.go("log")
    assert "The game so far" in game.texts()
    assert len([text for text in game.texts() if text not in before]) > 4


def test_attract_mode_is_silent_touches_nothing_and_gives_way_to_any_press(launch, heard, home):
    game = launch(speed="normal")
    game.wait(59, 0.2)
    assert isinstance(game.scene, MenuScene)
    heard.clear()
    game.wait(33, 0.2)
    assert isinstance(game.scene, AttractScene)
    assert game.table.sitting.record.asks
    assert heard == []
    game.enter()
    game.settle()
    assert isinstance(game.scene, MenuScene)
    assert not [path for path in home.rglob("*") if path.is_file()]


@pytest.mark.parametrize("key", ["m", pygame.K_LSHIFT, pygame.K_F2])
def test_any_key_ends_attract_mode_and_does_nothing_else(launch, key):
    game = launch()
    game.wait(62, 1)
    assert isinstance(game.scene, AttractScene)
    game.key(key)
    assert isinstance(game.scene, MenuScene)
    assert not game.context.settings.muted


@pytest.mark.parametrize(("speed", "waits"), [("slow", True), ("normal", True), ("fast", False)])
def test_an_answer_waits_for_its_question_to_end(launch, monkeypatch, speed, waits):
    game = launch(record=table("Frog,cpu:pike", *HANDS), speed=speed)
    game.go("hand:2C")
    game.enter()
    monkeypatch.setattr(Speaker, "speaking", True)
    game.wait(5, 0.2)
    assert (game.prompt is None) == waits
    monkeypatch.setattr(Speaker, "speaking", False)
    game.wait(3, 0.2)
    assert game.prompt


def test_there_is_no_attract_mode_with_reduced_motion(launch):
    game = launch("--reduced-motion")
    game.wait(90, 0.2)
    assert isinstance(game.scene, MenuScene)
