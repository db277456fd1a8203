"""House rules, the right-click menus, playing by hand and the log."""

from dataclasses import replace

import pygame
import pytest

from gofish_game.engine import PRESETS, Ask, Rules
from gofish_game.engine.rules import SWITCHES
from gofish_game.match.beats import Kind
from gofish_game.ui.art.cards import Chip
from gofish_game.ui.scenes.popup import Popup
from gofish_game.words import prompts
from tests.tables import played, table

HANDS = ("2C 2D 2H 3C 4C 5C 7C", "2S 3D 3H 8C 9C TC JC", "QC QD KC KD AC AD 6C")
THREE = table("Frog,cpu:pike,cpu:perch", *HANDS, pond="AS")


def order(game):
    cards = sorted((choice.box.x, id) for id, choice in game.choices.items() if id.startswith("hand:"))
    return "".join(id[5] for _, id in cards)


def menu(game, on, *entries):
    game.settle()
    game.click(on, pygame.BUTTON_RIGHT)
    game.go(*entries)


@pytest.mark.parametrize("key", SWITCHES)
def test_every_value_of_a_switch_can_be_reached(launch, key):
    game, seen = launch(), set()
    game.go("rules")
    for _ in SWITCHES[key]:
        game.go(key)
        seen.add(game.context.settings.rules)
    assert seen == {Rules(**{key: value}) for value in SWITCHES[key]}


def test_the_last_mix_is_remembered_played_and_described(launch):
    launch().go("rules", "preset:little", "jokers")
    game = launch()
    game.go("own", "play", "pause")
    assert game.table.sitting.record.rules == replace(PRESETS["little"], jokers=True)
    game.go("help")
    assert any("Two of a kind make a book." in text for text in game.texts())
    assert "A Joker finishes a book that is one card short." in game.texts()


@pytest.mark.parametrize(
    "opening",
    [
        lambda game: game.click("hand:2C", pygame.BUTTON_RIGHT),
        lambda game: game.key(pygame.K_MENU),
        lambda game: game.key(0x40000065),
        lambda game: game.key(pygame.K_F10, pygame.KMOD_LSHIFT),
    ],
)
def test_each_way_to_open_a_cards_menu(launch, opening):
    game = launch(record=THREE)
    opening(game)
    assert list(game.choices)[1:] == ["request", "sort", "give", "score"]
    game.key(pygame.K_ESCAPE)
    assert game.at_table


def test_request_this_card_from_a_player(launch):
    game = launch(record=THREE)
    menu(game, "hand:3C", "request")
    assert list(game.choices)[1:] == ["from:1", "from:2"]
    game.go("from:1")
    assert game.table.sitting.record.asks == (Ask(1, "3"),)


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (["a-z"], "72534"),
        (["z-a"], "43527"),
        (["front"], "42357"),
        (["to-back"], "23574"),
        (["z-a", "by-rank"], "23457"),
    ],
)
def test_sorting(launch, entries, expected):
    game = launch(record=THREE)
    for entry in entries:
        menu(game, "hand:4C", "sort", entry)
    assert order(game) == expected


def test_a_double_click_moves_a_card_to_the_back_and_never_asks(launch):
    game = launch(record=table("Frog,cpu:pike", *HANDS[:2]))
    at = game.where("hand:3C")
    game.click_at(at)
    game.click_at(at)
    assert (order(game), game.table.sitting.record.asks) == ("24573", ())
    assert game.table.board.arrangement.picked == ("3C",)


def test_in_the_lesson_a_double_click_just_picks_the_card(launch):
    game = launch()
    game.click("lesson")
    game.until(lambda: game.prompt or game.enter())
    before, at = order(game), game.where(game.focus)
    game.click_at(at)
    game.click_at(at)
    assert (order(game), game.focus) == (before, "seat:1")


def test_a_hands_order_lasts_through_handoffs_and_is_nobody_elses(launch):
    game = launch(record=table("Frog,Duck", *HANDS[:2], pond="AS KS"), automatic=True)
    game.go("reveal")
    menu(game, "hand:7C", "sort", "front")
    game.go("hand:4C", "question", "reveal")
    assert order(game) == "2389TJ"
    game.go("hand:8C", "question", "reveal")
    assert order(game) == "72345A"


@pytest.mark.parametrize("size", ["800x600", "1260x540"])
def test_a_menu_stays_on_the_screen(launch, size):
    game = launch(record=played(Rules(ask_for="card"), "Frog,cpu:pike", 2, 0), size=size)
    for id in [id for id in game.choices if id.startswith("hand:")]:
        menu(game, id, "sort")
        assert all(
            choice.box.kept_in(game.context.screen.box) == choice.box for choice in game.choices.values()
        )
        game.click_at((1, 1))
        assert not isinstance(game.scene, Popup)


@pytest.mark.parametrize(
    ("on", "entry", "reason"),
    [
        ("hand:2C", "score", "Not yet! It takes four of a kind."),
        ("hand:2C", "give", str(prompts.NOBODY_ASKED)),
        ("pond", "fish", str(prompts.NOT_TIME_TO_FISH)),
    ],
)
def test_what_cannot_be_done_now_says_why(launch, on, entry, reason):
    game = launch(record=THREE)
    menu(game, on, entry)
    assert reason in game.texts()


@pytest.mark.parametrize("through_menus", [False, True])
def test_scoring_and_fishing_by_hand(launch, through_menus):
    game = launch(record=THREE)
    game.go("hand:2C", "seat:1", "hand:3C")
    assert (game.prompt, game.refusal, game.beat.view.books[0]) == (Kind.SCORE, str(prompts.TOO_FEW[4]), ())
    menu(game, "hand:3C", "request")
    assert game.refusal == str(prompts.NOT_TIME_TO_ASK)
    game.key(pygame.K_ESCAPE)
    menu(game, "hand:2C", "score") if through_menus else game.go("hand:2C")
    assert game.beat.view.books[0] == ("2",)
    game.go("hand:4C", "seat:1", "hand:4C")
    assert (game.prompt, game.refusal) == (Kind.CAST, str(prompts.FISH))
    assert "AS" not in game.beat.view.hand
    menu(game, "pond", "fish") if through_menus else game.go("pond")
    assert "AS" in game.beat.view.hand
    assert game.prompt is not Kind.CAST


def test_the_joker_scores_the_set_that_it_finishes(launch):
    hands = ("2C 2D 3C 4C 5C 6C X1", "2H 3D 3H 8C 9C TC JC")
    game = launch(record=table("Frog,cpu:pike", *hands, jokers=True))
    game.go("hand:2C", "question", "hand:X1")
    assert (game.refusal, game.beat.view.books[0]) == (None, ("2",))


def test_how_to_play_on_the_menu_follows_the_house_rules(launch):
    game = launch()
    game.go("rules", "preset:jokers", "back", "help")
    assert "How to play: Jokers" in game.texts()
    assert "A Joker finishes a book that is one card short." in game.texts()


@pytest.fixture
def asked(launch, monkeypatch):
    """Playing by hand, and asked first for Fish, of which one is held, and then for Whales."""
    script = iter([Ask(1, "2"), Ask(1, "4")])
    monkeypatch.setattr("gofish_game.match.sitting.choose", lambda level, view, rng: next(script))
    game = launch(
        record=replace(table("cpu:pike,Frog", "2C 4C 5C 6C 7C 8C 9C", "2D 2H 3C 3D TC JC QC"), front=1)
    )
    game.settle()
    return game


@pytest.mark.parametrize("through_menu", [False, True])
def test_answering_by_hand_lets_nobody_fib(asked, through_menu):
    asked.go("go-fish")
    assert asked.refusal == str(prompts.NO_FIBBING)
    asked.go("hand:3C")
    assert asked.refusal == "Not those! Duck asked for Fish."
    menu(asked, "hand:2D", "give") if through_menu else asked.go("hand:2D")
    assert (asked.prompt, order(asked)) == (Kind.GO_FISH, "3TJQ")
    asked.go("hand:3C")
    assert asked.refusal == "Not those! Duck asked for Whales."
    asked.go("go-fish")
    assert asked.prompt is Kind.ASK


def test_the_log_scrolls_through_the_whole_game(launch):
    game = launch(record=played(Rules(), "Frog,Duck", 3, 40))
    game.go("reveal", "log")
    last = game.texts()
    game.post(pygame.MOUSEWHEEL, y=2)
    game.tick()
    assert game.texts() != last
    game.go(*["earlier"] * 6)
    first_ask = game.table.sitting.record.asks[0]
    first_line = game.texts()[game.texts().index("The game so far") + 1]
    assert first_line.startswith("Frog")
    assert game.table.pack.set_of(first_ask.want).one in first_line
    for _ in range(60):
        game.key(pygame.K_DOWN)
    assert game.texts() == last


def test_no_reminders_leaves_only_the_last_ask(launch):
    game = launch("--players", "Frog,cpu:perch,cpu:pike", automatic=True)
    game.play_until(lambda: game.prompt and len(game.table.sitting.record.asks) > 8)

    def aids():
        chips = [item for item in game.picture if isinstance(item.art, Chip) and not item.art.stacked]
        return len(chips), sum(" asked " in text or " got " in text for text in game.texts())

    assert aids()[0] > 1
    game.go("log")
    assert aids()[1] > 1
    game.go("back", "hint", "sonar", "pause", "settings", "no_reminders", "helper", "back", "resume")
    assert aids() == (0, 0)
    for aid in ("hint", "sonar"):
        game.go(aid)
        assert game.refusal == str(prompts.NO_REMINDERS)
    game.go("log")
    assert aids()[1] == 1
