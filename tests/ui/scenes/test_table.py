import json
from random import Random

import pygame
import pytest

from gofish_game.engine import PRESETS, Ask, Asked, Drew
from gofish_game.match.beats import Kind, Show
from gofish_game.ui.art.bubbles import Bubble
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.scenes.pause import PauseScene
from gofish_game.ui.scenes.results import ResultsScene
from gofish_game.ui.scenes.table.pieces.pond import FloatingCard
from gofish_game.ui.world.line import FLOAT
from gofish_game.words import prompts
from tests.tables import table

HANDS = ("2C 2D 3C 4C 5C 6C TC", "2H 2S 3D 3H 8C 9C JC", "QC QD KC KD AC AD 7C")
TWO, THREE = table("Frog,cpu:pike", *HANDS[:2]), table("Frog,cpu:pike,cpu:perch", *HANDS)


def asks(game):
    return game.table.sitting.record.asks


def click_anything(game, rng):
    usable = [id for id, choice in game.choices.items() if choice.row == 0 and choice.arrows]
    game.click("question" if "question" in usable else rng.choice(usable))


@pytest.mark.parametrize(
    ("id", "preset", "levels"),
    [
        ("little", "little", ["minnow"]),
        ("family", "classic", ["perch", "perch"]),
        ("shark", "classic", ["shark"]),
    ],
)
def test_each_quick_game_has_its_rules_and_its_levels(launch, id, preset, levels):
    game = launch()
    game.go(id)
    record = game.table.sitting.record
    assert (record.rules, [seat.computer for seat in record.seats]) == (PRESETS[preset], [None, *levels])


@pytest.mark.parametrize("preset", PRESETS)
def test_enter_alone_plays_every_preset_to_the_results(launch, preset):
    game = launch("--players", "Frog,cpu:perch,cpu:minnow", "--rules", preset)
    game.play_out()
    assert isinstance(game.scene, ResultsScene)
    books = [len(each) for each in game.scene.record.game().snapshot()["books"]]
    winner = ("You win!", "Duck wins!", "Bear wins!")[books.index(max(books))]
    assert (winner if books.count(max(books)) == 1 else "It’s a tie!") in game.texts()


@pytest.mark.parametrize(
    "options", ["Frog,cpu:perch --rules quick", "Frog,cpu:pike,cpu:minnow --rules quick,memory,jokers"]
)
def test_the_mouse_alone_plays_a_game_and_another(launch, options):
    game, rng = launch("--players", *options.split()), Random(1)
    game.play_out(lambda: click_anything(game, rng))
    first = game.scene.record
    game.go("again")
    assert game.table.sitting.record.seats == first.seats[1:] + first.seats[:1]


def test_a_whole_game_at_normal_speed_paints_and_ends_as_at_instant_speed(launch):
    records = []
    for speed in ("normal", "instant"):
        game = launch("--players", "Frog,cpu:perch", "--rules", "little,jokers", speed=speed, size="640x480")
        game.painting = speed == "normal"
        game.play_out()
        records.append(game.scene.record.asks)
    assert records[0] == records[1]


def test_with_one_opponent_the_question_is_a_button_just_above_the_card(launch):
    game = launch(record=TWO)
    game.go("hand:3C")
    card, question = game.choices["hand:3C"].box, game.choices["question"].box
    assert question.x < card.cx < question.right
    assert 0 < card.y - question.bottom < 60
    assert "Duck, got any Turtles?" in game.texts()
    game.click("question")
    assert asks(game) == (Ask(1, "3"),)


def test_dragging_a_card_onto_a_player_asks(launch):
    game = launch(record=THREE)
    game.drag("hand:4C", "pond")
    assert asks(game) == ()
    game.drag("hand:3C", "seat:1")
    assert asks(game) == (Ask(1, "3"),)


@pytest.mark.parametrize(("keys", "rank"), [("3", "3"), ("10", "T"), ("t", "T")])
def test_typing_a_corner_index_picks_that_card(launch, keys, rank):
    game = launch(record=THREE)
    game.type(keys)
    game.key(pygame.K_RIGHT)
    game.enter()
    assert asks(game)[0] == Ask(2, rank)


def test_with_ask_for_card_the_suit_is_picked_too(launch):
    game = launch(record=table("Frog,cpu:pike,cpu:perch", *HANDS, ask_for="card"))
    game.go("hand:2C", "suit:D")
    assert game.refusal == str(prompts.ALREADY_YOURS)
    game.go("suit:S", "seat:1")
    game.drag("hand:3C", "seat:1")
    game.go("suit:H")
    assert asks(game) == (Ask(1, "2S"), Ask(1, "3H"))


@pytest.mark.parametrize(
    ("presses", "reason"),
    [
        (["hand:3C", "seat:0"], str(prompts.NOT_YOURSELF)),
        (["hand:X1"], str(prompts.NO_JOKER)),
    ],
)
def test_a_press_that_cannot_be_played_says_why(launch, presses, reason):
    game = launch(record=table("Frog,cpu:pike", "2C 2D 3C 4C 5C 6C X1", HANDS[1], jokers=True))
    game.go(*presses)
    assert reason in game.texts()
    assert asks(game) == ()


def test_typing_a_card_that_is_not_held_and_asking_an_empty_hand_say_why(launch):
    hands = ("2C 3C 4C 5C", "2D 2H 3D 3H", "4D 5D 2S 3S")
    game = launch(record=table("Frog,cpu:pike,cpu:pike", *hands, ranks=4, book_size=2))
    game.go("hand:2C", "seat:1")
    assert game.refusal == "Duck has no cards."
    game = launch(record=TWO)
    game.key("k")
    assert game.refusal == "You have no Seals."


def test_left_and_right_keep_to_the_turn_and_wrap_while_up_and_down_reach_the_buttons(launch):
    game = launch(record=THREE)

    def tour(key, count):
        return [game.key(key) or game.focus for _ in range(count)]

    assert tour(pygame.K_LEFT, 6) == [f"hand:{rank}C" for rank in "T65432"]
    assert tour(pygame.K_DOWN, 3) == ["hint", "log", "pond"]
    game.key("4")
    assert tour(pygame.K_RIGHT, 2) == ["seat:2", "seat:1"]


def test_escape_goes_back_and_then_pauses(launch):
    game = launch(record=TWO)
    game.enter()
    game.key(pygame.K_ESCAPE)
    assert game.at_table
    assert "question" not in game.choices
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, PauseScene)


def test_enter_finishes_the_running_animation_and_is_used_up(launch):
    game = launch(record=TWO, speed="normal")
    game.go("hand:3C")
    game.click("question")
    assert isinstance(game.beat.event, Asked)
    game.enter()
    assert type(game.beat.event).__name__ == "Caught"
    game.enter()
    assert game.prompt is Kind.ASK
    assert "question" not in game.choices


def test_a_held_key_runs_on_to_the_next_choice_and_never_asks(launch):
    game = launch(record=TWO, speed="slow")
    for _ in range(20):  # one second, where the deal alone takes three
        game.key_down(pygame.K_RETURN)
        game.tick(1 / 30)
    assert game.prompt is Kind.ASK
    for _ in range(100):
        game.key_down(pygame.K_RETURN)
    assert "question" not in game.choices
    game.key_up(pygame.K_RETURN)
    for _ in range(100):
        game.key_down(pygame.K_RETURN)
    assert "question" in game.choices
    assert asks(game) == ()


def test_a_press_begun_before_the_choices_appeared_is_dropped(launch):
    game = launch(record=TWO, speed="normal")
    at = game.context.screen.pixel(*game.table.board.layout.tray.centre)
    game.mouse(pygame.MOUSEBUTTONDOWN, at)
    game.settle()
    game.mouse(pygame.MOUSEBUTTONUP, at)
    assert "question" not in game.choices


def test_a_click_begun_on_one_list_is_not_finished_on_the_next(launch):
    game = launch(record=THREE)
    at = game.where("seat:1")
    game.mouse(pygame.MOUSEBUTTONDOWN, at)
    game.key("3")
    game.mouse(pygame.MOUSEBUTTONUP, at)
    assert asks(game) == ()


def test_a_button_that_appears_under_a_double_click_is_not_pressed(launch):
    game = launch(record=table("Frog,cpu:pike", *HANDS[:2], ask_for="card"))
    game.go("hand:4C")
    suit = game.choices["suit:D"].box
    at = game.context.screen.pixel(suit.cx, suit.bottom - 30)
    game.click_at(at)
    assert game.choices["question"].box.holds(game.context.screen.point(*at))
    game.click_at(at)
    assert asks(game) == ()


def test_enter_still_asks_after_the_picked_card_is_pressed_again(launch):
    game = launch(record=TWO)
    game.go("hand:3C", "hand:3C")
    game.enter()
    assert asks(game) == (Ask(1, "3"),)


@pytest.mark.parametrize("frames", range(1, 9))
def test_the_speed_can_change_between_any_two_frames(launch, frames):
    game = launch("--players", "cpu:pike,cpu:perch", seed=5)
    game.wait(frames * 0.05)
    before = len(asks(game))
    game.key("p")
    game.go("speed", "speed")  # from instant, by way of slow
    game.click("resume")
    game.wait(12, 0.2)
    assert len(asks(game)) > before


def test_a_card_stays_solid_in_the_pond_until_it_is_hooked(launch):
    game = launch(record=TWO, speed="normal", automatic=True)
    game.go("hand:4C")
    game.click("question")
    game.until(lambda: type(game.beat.event).__name__ == "Drew", dt=0.02)
    for _ in range(10):
        assert [item.alpha for item in game.picture if isinstance(item.art, FloatingCard)] == [1] * 38
        game.tick()


def test_the_hand_opens_for_a_drawn_card_only_once_that_has_been_shown(launch):
    game = launch(record=table("Frog,cpu:pike", *HANDS[:2], pond="7H"), speed="normal", automatic=True)
    game.go("hand:4C")
    game.enter()
    game.until(lambda: isinstance(game.beat, Show) and isinstance(game.beat.event, Drew), dt=0.02)

    def cards(drawn):
        fronts = (item for item in game.picture if isinstance(item.art, CardFront))
        return [item for item in fronts if (item.art.rank == "7") == drawn]

    before, shown_for = cards(drawn=False), 0
    while cards(drawn=False) == before:
        shown_for += any(item.squeeze == 1 for item in cards(drawn=True))
        game.tick(0.02)
    assert shown_for * 0.02 >= 0.25


def test_a_line_being_cast_passes_under_the_question(launch):
    game = launch(record=THREE, speed="normal")
    game.go("hand:4C")
    game.enter()
    game.wait(0.5)
    arts = [item.art for item in game.picture]
    assert arts.index(FLOAT) < min(n for n, art in enumerate(arts) if isinstance(art, Bubble))


def test_pause_and_mute_act_during_an_animation_and_stop_the_game(launch):
    game = launch(record=TWO, speed="normal")
    game.wait(0.5)
    game.key("m")
    game.key("p")
    beat = game.beat
    game.wait(30, 0.2)
    assert game.context.settings.muted
    assert game.beat is beat
    assert isinstance(beat, Show)
    game.go("help")
    assert any("Four of a kind make a book." in text for text in game.texts())


@pytest.mark.parametrize("seed", range(3))
def test_hammering_never_loses_a_card_or_jams_the_table(launch, seed):
    game, rng = (
        launch("--players", "Frog,cpu:perch,cpu:perch", "--rules", "quick,jokers", speed="normal"),
        Random(seed),
    )
    keys = (pygame.K_RETURN, pygame.K_SPACE, pygame.K_LEFT, pygame.K_RIGHT, *"2345678")
    for _ in range(3000):
        if not game.at_table:
            break
        if rng.random() < 0.3:
            game.click_at((rng.randrange(1080), rng.randrange(110, 720)))
        else:
            game.key(rng.choice(keys))
        if rng.random() < 0.02:
            game.resize((1280, rng.choice((720, 721))))
        if game.prompt and rng.random() < 0.2:
            game.wait(0.4, 0.2)
            shown = [
                item.art.rank + item.art.suit
                for item in game.picture
                if isinstance(item.art, CardFront) and item.art.rank
            ]
            assert sorted(shown) == sorted(card for card in game.beat.view.hand if card[0] != "X")
    assert isinstance(game.scene, ResultsScene)


def test_the_record_is_written_at_the_deal_and_after_every_ask(launch, home):
    game = launch()
    game.go("family")
    (path,) = (home / "games").glob("*.json")
    while len(asks(game)) < 12:
        saved = json.loads(path.read_text(encoding="utf-8"))
        assert (saved["format"], len(saved["rules"]), saved["asks"]) == (
            1,
            10,
            [list(ask) for ask in asks(game)],
        )
        game.enter()
    game.settle()
    view = game.beat.view
    game = launch()
    game.go("continue")
    assert game.beat.view == view
    assert list((home / "games").glob("*.json")) == [path]


def test_an_opened_file_is_only_read_and_play_is_saved_as_a_new_game(launch, home, tmp_path):
    seats = [{"name": "Frog"}, {"name": "Bear", "computer": "shark"}]
    text = json.dumps({"format": 1, "rules": {}, "seats": seats, "deck": TWO.deck, "asks": [[1, "3"]]})
    (tmp_path / "mine.json").write_text(text)
    game = launch("--open", str(tmp_path / "mine.json"))
    game.go("hand:2C", "question")
    (path,) = (home / "games").glob("*.json")
    assert json.loads(path.read_text(encoding="utf-8"))["asks"] == [[1, "3"], [1, "2"]]
    assert (tmp_path / "mine.json").read_text() == text


def test_computers_alone_play_to_the_results(launch):
    game = launch("--players", "cpu:minnow,cpu:pike", "--rules", "quick")
    game.until(lambda: isinstance(game.scene, ResultsScene))
    assert game.scene.winners


def test_your_own_game(launch):
    game = launch()
    game.go("own", "fewer")
    assert game.refusal
    game.go("more", "more", "more", "more", "level:1", "level:4", "level:4", "preset:pairs")
    assert "4 min" in game.texts()
    game.go("play")
    record = game.table.sitting.record
    assert [seat.computer for seat in record.seats] == [None, "perch", "pike", "perch", "perch", "shark"]
    assert record.rules == PRESETS["pairs"]


def test_a_game_with_no_books_is_called_a_draw(launch):
    hands = ("2C 3C", "2D 2H", "3D 4D", "5C 4C", "5D 3H", "4H 5H")
    game = launch(record=table("Frog" + ",cpu:pike" * 5, *hands, ranks=4, ending="first_out"))
    game.go("hand:2C", "seat:1")
    assert "It’s a draw!" in game.texts()
