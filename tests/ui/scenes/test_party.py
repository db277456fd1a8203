from dataclasses import replace

import pygame
import pytest

from gofish_game.match.beats import Kind
from gofish_game.match.seats import Sharing
from gofish_game.ui.art.animals import Portrait
from gofish_game.ui.art.buttons import Button
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.scenes.results import ResultsScene
from gofish_game.ui.theme import MIST
from gofish_game.words import screens
from tests.tables import table

TWO = table("Frog,Duck", "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC", pond="KS QS")


def hand_shows(game):
    return any(isinstance(item.art, CardFront) and item.y > 800 for item in game.picture)


@pytest.mark.parametrize("sharing", Sharing)
@pytest.mark.parametrize(("people", "computers"), [(2, 0), (3, 2), (6, 0)])
def test_a_whole_party(launch, sharing, people, computers):
    game = launch("--rules", "quick")
    game.gather(*["minnow"] * computers, *[""] * (people - 1))
    game.go("sharing", sharing, "play")
    prompts = set()
    game.play_out(lambda: prompts.add(game.prompt) or game.enter())
    assert isinstance(game.scene, ResultsScene)
    assert len(game.scene.record.people) == people
    assert (Kind.HANDOFF in prompts) == (sharing is not Sharing.OPEN)
    assert (Kind.HIDE_HAND in prompts) == (sharing is Sharing.PASS)


@pytest.fixture(params=["handoff", "look away"])
def guarded(request, launch):
    """A prompt that would reveal a hand, in the frame after the press that brought it up."""
    game = launch(record=TWO, automatic=True)
    game.go("reveal", "hand:3C" if request.param == "look away" else "hand:4C")
    game.key_down(pygame.K_RETURN)
    assert game.prompt is (Kind.HANDOFF if request.param == "handoff" else Kind.LOOK_AWAY)
    return game


def test_a_held_key_and_its_repeats_reveal_nothing(guarded):
    for _ in range(120):
        guarded.key_down(pygame.K_RETURN)
    guarded.key_up(pygame.K_RETURN)
    assert not hand_shows(guarded)
    guarded.enter()
    assert hand_shows(guarded)


def test_quick_presses_reveal_nothing_until_the_prompt_has_been_up_long_enough(guarded):
    guarded.key_up(pygame.K_RETURN)
    for _ in range(11):  # three frames each: 0.55 s
        guarded.key(pygame.K_SPACE)
        guarded.click_at(guarded.where("reveal"))
        guarded.enter()
    assert not hand_shows(guarded)
    guarded.wait(0.4)
    guarded.enter()
    assert hand_shows(guarded)


def test_a_lone_press_just_inside_the_guard_reveals_nothing(guarded):
    guarded.key_up(pygame.K_RETURN)
    guarded.wait(0.55)
    guarded.enter()
    assert not hand_shows(guarded)


def test_one_press_is_enough_once_the_prompt_has_been_up_for_the_guard(guarded):
    guarded.key_up(pygame.K_RETURN)
    guarded.wait(0.6)
    guarded.click_at(guarded.where("reveal"))
    assert hand_shows(guarded)


def test_the_button_is_grey_just_while_a_press_would_not_count(guarded):
    def grey():
        return next(item.art.fill for item in guarded.picture if isinstance(item.art, Button)) == MIST

    guarded.key_up(pygame.K_RETURN)
    assert grey()
    guarded.wait(0.7)
    assert not grey()
    guarded.mouse(pygame.MOUSEBUTTONDOWN, guarded.where("reveal"))
    assert not grey()


def test_mashing_never_gets_through(guarded):
    guarded.key_up(pygame.K_RETURN)
    for _ in range(30):
        guarded.wait(0.25)
        guarded.enter()
    assert not hand_shows(guarded)


@pytest.mark.parametrize("key", [pygame.K_F1, "p", "l", "x"])
def test_whatever_covers_the_table_hides_the_hand(launch, key):
    game = launch(record=TWO, speed="normal")
    game.go("reveal")
    game.on_frame = lambda: shown.append(hand_shows(game))
    shown = []
    game.key(key)
    game.wait(1)
    if key != "x":
        game.key(pygame.K_ESCAPE)
    game.wait(1)
    assert (any(shown), game.prompt) == (False, Kind.LOOK_AWAY)


@pytest.mark.parametrize("key", ["p", "l", "x"])
def test_a_cards_menu_does_not_keep_the_hand_up(launch, key):
    game = launch(record=TWO)
    game.go("reveal")
    game.key(pygame.K_MENU)
    game.key(key)
    assert not hand_shows(game)


@pytest.mark.parametrize("key", ["p", "l"])
def test_nobody_is_told_to_look_away_from_the_log_or_the_pause(launch, heard, key):
    game = launch(record=TWO)
    game.go("reveal")
    heard.clear()
    game.key(key)
    game.wait(1)
    assert "look-away" not in heard
    game.key(key)
    assert "look-away" in heard


@pytest.mark.parametrize("ask_for", ["rank", "card"])
def test_minimising_leaves_nothing_of_the_hand_in_the_windows_pixels(launch, ask_for):
    def minimised(card):
        game = launch("--reduced-motion", record=replace(TWO, rules=replace(TWO.rules, ask_for=ask_for)))
        game.go("reveal", card)
        game.pixels()
        game.app.frame(0.02, [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWMINIMIZED)])
        return hash(pygame.image.tobytes(game.app.window.surface, "RGB")), game.app.think(0, [])

    assert minimised("hand:2C") == minimised("hand:7C")


def test_where_the_pointer_is_left_says_nothing_of_the_hands_order(launch):
    game = launch(record=TWO)
    game.go("reveal")
    places = set()
    for card in ("hand:2C", "hand:7C"):
        game.go(card)
        question = game.where("question")
        game.click(card, pygame.BUTTON_RIGHT)
        places.add((question, game.where("request")))
        game.key(pygame.K_ESCAPE)
    assert len(places) == 1


def test_the_tray_says_whose_hand_it_holds(launch):
    game = launch(record=TWO, automatic=True)
    game.go("reveal", "hand:4C", "question", "reveal")
    assert "Duck, pick a card to ask for." in game.texts()
    on_the_jetty = [item.art for item in game.picture if item.y > 900]
    assert [art.head.animal for art in on_the_jetty if isinstance(art, Portrait)] == ["duck"]


def test_open_hands_are_open_for_one_person_too(launch):
    game = launch()
    game.go("party", "add", "computer:minnow", "sharing", "open", "play")
    assert all(game.beat.view.open_hands)


def test_an_escape_meant_for_the_game_does_not_throw_the_results_away(launch):
    game = launch("--rules", "little", "--players", "Frog,Duck", speed="fast")
    game.play_until(lambda: not game.at_table)
    game.until(lambda: not game.context.stack.curtain)
    for _ in range(3):
        game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, ResultsScene)
    game.settle()
    game.key(pygame.K_ESCAPE)
    assert not isinstance(game.scene, ResultsScene)


def test_nothing_done_with_a_hand_up_makes_a_sound(launch, heard):
    game = launch(record=TWO)
    game.go("reveal")
    heard.clear()
    for key in ("k", "h", pygame.K_RIGHT, pygame.K_MENU):
        game.key(key)
    game.go("score", "sort", "a-z", "hand:2C")
    game.wait(6)
    assert heard == []


def test_the_recap_owns_up_to_a_card_that_swam_away(launch):
    hands = ("2C 2D 3C 4C 5C 6C X1", "2H 2S 3D 3H 8C 9C TC")
    game = launch(record=table("Frog,Duck", *hands, pond="KS", jokers=True, give="one"), automatic=True)
    game.go("reveal", "hand:2C", "question", "reveal", "hand:4C", "question")
    assert "Duck lost 2 cards" in game.texts()


def test_a_click_begun_too_soon_reveals_nothing_however_late_it_ends(guarded):
    at = guarded.where("reveal")
    guarded.mouse(pygame.MOUSEBUTTONDOWN, at)
    guarded.wait(2)
    guarded.mouse(pygame.MOUSEBUTTONUP, at)
    assert not hand_shows(guarded)


def test_a_double_press_on_resume_reveals_nothing(guarded):
    guarded.key_up(pygame.K_RETURN)
    guarded.wait(1)
    guarded.key("p")
    guarded.wait(1)
    guarded.enter()
    guarded.enter()
    assert guarded.at_table
    assert not hand_shows(guarded)


def test_the_guard_does_not_run_while_the_wave_covers_the_prompt(launch):
    game = launch(record=TWO, speed="fast")
    game.until(lambda: game.prompt is Kind.HANDOFF, dt=0.02)
    game.wait(0.8)
    game.enter()
    assert game.prompt is Kind.HANDOFF


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
@pytest.mark.parametrize("opened", [None, pygame.K_MENU])
def test_losing_the_focus_hides_the_hand_in_the_next_frame(launch, event, opened):
    game = launch(record=TWO, speed="normal")
    game.go("reveal")
    if opened:
        game.key(opened)
    assert hand_shows(game)
    game.post(event)
    game.tick()
    assert not hand_shows(game)
    assert "sort" not in game.choices


def test_the_recap_and_the_new_card(launch):
    game = launch(record=TWO, automatic=True)
    game.go("reveal", "hand:4C", "question", "reveal", "hand:3D", "question", "reveal", "hand:8C", "question")
    assert {"Pass to Frog", "Duck took 1 Turtle from Frog"} <= set(game.texts())
    game.go("reveal")
    (new,) = (item for item in game.picture if getattr(item.art, "text", "") == "NEW")
    assert game.choices["hand:KS"].box.x < new.x < game.choices["hand:KS"].box.right


def test_pass_it_on_waits_with_the_drawn_card_showing(launch):
    game = launch(record=replace(TWO, sharing=Sharing.PASS), automatic=True)
    game.go("reveal", "hand:4C", "question")
    game.wait(60, 0.2)
    assert "hand:KS" in game.choices
    game.go("hide")
    assert game.prompt is Kind.HANDOFF


@pytest.mark.parametrize("name", ["{0}", "%s", "../x", "山田太郎", "Mr Map Lamp"])
def test_a_typed_name_is_plain_text_and_is_remembered(launch, name):
    game = launch()
    game.go("party", "add", "who:Cat", "boat:1", "name:1")
    game.type(name)
    game.enter()
    assert not game.context.settings.muted
    game = launch()
    game.go("party", "play")
    game.play_until(lambda: game.prompt is Kind.HANDOFF and game.beat.seat == 1)
    assert f"Pass to {name} the Cat" in game.texts()
    game.pixels()


def test_two_seats_cannot_share_a_name(launch):
    game = launch()
    game.go("party", "add", "who:Cat", "boat:1", "name:1")
    game.type(" fRog\u200b")
    game.enter()
    assert game.refusal == str(screens.NAME_TAKEN)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_revealed_hand_is_laid_out_card_by_card_unless_motion_is_reduced(launch, reduced_motion):
    game = launch(record=TWO, speed="normal")
    game.context.change(reduced_motion=reduced_motion)

    def shown():
        return sum(isinstance(item.art, CardFront) and item.y > 800 for item in game.picture)

    game.go("reveal")
    at_first = shown()
    game.wait(0.3)
    assert shown() == len(game.beat.view.hand)
    assert (at_first == shown()) == reduced_motion
