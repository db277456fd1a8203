import inspect
import json
import subprocess
import sys
from itertools import pairwise
from typing import Literal

import pytest

from gofish_game.engine import (
    PRESETS,
    Ask,
    Asked,
    Booked,
    Caught,
    Dealt,
    Drew,
    Game,
    GameOver,
    IllegalAsk,
    LuckyDraw,
    Missed,
    Rules,
    SwamAway,
    TurnBegan,
    WentOut,
)
from tests.tables import played, stacked

MINE, THEIRS = "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC"


def deal(*hands, pond="", **switches):
    rules = Rules(**switches)
    return Game.deal(rules, len(hands), stacked(rules, *hands, pond=pond))


def events(game):
    return [step.event for step in game.steps]


@pytest.mark.parametrize(
    ("switches", "said"),
    [
        ({"wild": True}, "no rule 'wild'"),
        ({"self": 1}, "no rule 'self'"),
        ({"book_size": 3}, "book_size cannot be 3; it can be 4 or 2"),
        ({"book_size": 4.0}, "book_size cannot be 4.0"),
        ({"jokers": 1}, "jokers cannot be 1"),
        ({"ranks": 14}, "4 to 13"),
        ({"give": ["all"]}, "give cannot be"),
    ],
)
def test_a_bad_rule_is_named(switches, said):
    with pytest.raises(ValueError, match=said):
        Rules(**switches)


def test_the_keywords_of_rules_show_their_values():
    keywords = inspect.signature(Rules).parameters
    assert {name: keyword.default for name, keyword in keywords.items()} == Rules().switches()
    assert keywords["book_size"].annotation == Literal[4, 2]


@pytest.mark.parametrize(
    ("players", "deck", "said"),
    [
        (1, Rules().cards(), "2 to 6 players, not 1"),
        (7, Rules().cards(), "not 7"),
        (2, Rules().cards()[1:], "lacks 2C"),
        (2, (*Rules().cards(), "AS"), "AS more than once"),
        (2, (*Rules().cards(), "X1"), "'X1', which is not a card under these rules"),
        (2, [["2C"]], "not a card"),
        (2, None, "a deck is a list"),
    ],
)
def test_a_bad_deal_is_named(players, deck, said):
    with pytest.raises(ValueError, match=said):
        Game.deal(Rules(), players, deck)


@pytest.mark.parametrize(
    ("ask_for", "ask", "said"),
    [
        ("rank", Ask(0, "2"), "cannot ask itself"),
        ("rank", Ask(2, "2"), "no seat 2"),
        ("rank", Ask(-1, "2"), "no seat -1"),
        ("rank", Ask(True, "2"), "no seat True"),
        ("rank", Ask(1, "K"), "holds no card of rank K"),
        ("rank", Ask(1, "2H"), "not a rank"),
        ("rank", Ask(1, ""), "not a rank"),
        ("rank", Ask(1, 2), "not a rank"),
        ("rank", Ask(1, "X"), "joker"),
        ("rank", "2", "an ask is"),
        ("card", Ask(1, "2"), "not a card"),
        ("card", Ask(1, "2C"), "already holds 2C"),
    ],
)
def test_an_illegal_ask_says_why_and_changes_nothing(ask_for, ask, said):
    game = deal(MINE, THEIRS, ask_for=ask_for)
    before = game.snapshot()
    with pytest.raises(IllegalAsk, match=said):
        game.play(ask)
    assert game.snapshot() == before


@pytest.mark.parametrize(
    ("switches", "players", "cards"),
    [({}, 3, 7), ({}, 4, 5), ({"deal": "small"}, 2, 7), ({"deal": "small"}, 3, 5), ({"ranks": 4}, 6, 2)],
)
def test_hand_sizes(switches, players, cards):
    assert Rules(**switches).hand_size(players) == cards


def test_presets():
    changes = {name: dict(r.switches().items() - Rules().switches().items()) for name, r in PRESETS.items()}
    assert changes == {
        "classic": {},
        "quick": {"ranks": 7},
        "first_out": {"deal": "small", "ending": "first_out"},
        "pairs": {"book_size": 2},
        "jokers": {"jokers": True},
        "memory": {"ask_for": "card"},
        "little": {"book_size": 2, "ranks": 8, "empty_hand": "draw_and_ask"},
    }


def test_a_catch_makes_a_book_and_goes_again():
    game = deal(MINE, THEIRS).play(Ask(1, "2"))
    assert events(game) == [
        Asked(0, 1, "2"),
        Caught(0, 1, ("2H", "2S")),
        Booked(0, "2", ("2C", "2D", "2H", "2S")),
    ]
    assert json.loads(json.dumps(game.snapshot())) == game.snapshot()
    assert (game.turn, game.snapshot()["books"], game.winners) == (0, [["2"], []], [])


def test_give_one_hands_over_the_lowest_suit():
    assert events(deal(MINE, THEIRS, give="one").play(Ask(1, "3")))[1] == Caught(0, 1, ("3D",))


def test_only_the_drawer_sees_an_ordinary_draw():
    game = deal(MINE, THEIRS, pond="KS").play(Ask(1, "4"))
    assert events(game)[1:] == [Missed(0, 1, "4"), Drew(0, 1, False), TurnBegan(1)]
    assert game.view(0).history[-2] == Drew(0, 1, False, ("KS",))
    assert game.view(0).history[0] == Dealt(7, tuple(MINE.split()))
    assert "KS" not in repr(game.view(1)) + repr(game.view(None)) + repr(game)


@pytest.mark.parametrize(("lucky", "last"), [(True, LuckyDraw(0, "4S")), (False, TurnBegan(1))])
def test_fishing_what_was_asked_for(lucky, last):
    assert events(deal(MINE, THEIRS, pond="4S", lucky_draw=lucky).play(Ask(1, "4")))[-1] == last


def test_the_asked_player_can_go_next():
    hands = (MINE, THEIRS, "JC JD QC QD KC KD AC")
    assert deal(*hands, pond="AS", next_turn="asked").play(Ask(2, "4")).turn == 2
    assert deal(*hands, pond="AS").play(Ask(2, "4")).turn == 1


def test_once_the_pond_is_dry_the_asked_player_goes_next_whoever_is_out():
    turns = []
    for seed in range(10):
        record = played(Rules(next_turn="asked"), "A,B,C,D,E", seed)
        for ask, (before, after) in zip(record.asks, pairwise(record.games()), strict=True):
            view = before.view(None)
            if not view.pond and 0 in view.hand_sizes and Missed(view.turn, *ask) in events(after):
                turns.append((after.turn, ask.target))
    assert turns
    assert [turn for turn, _ in turns] == [asked for _, asked in turns]


def test_a_joker_completes_a_book_and_the_leftover_swims_away():
    game = deal("2C 2D 3C 4C 5C 6C X1", "2H 3D 3H 8C 9C TC JC", jokers=True).play(Ask(1, "2"))
    assert events(game)[2:] == [Booked(0, "2", ("2C", "2D", "2H", "X1")), SwamAway(None, "2S")]
    assert game.snapshot()["pond"] == 39


@pytest.mark.parametrize(
    ("empty_hand", "held", "turn"), [("draw_and_pass", 1, 1), ("draw_and_ask", 1, 0), ("refill", 5, 0)]
)
def test_going_out_in_mid_turn(empty_hand, held, turn):
    hands = ("2C 2D 3C 3D 4C", "4D 5C 6C 7C 8C", "9C TC JC QC KC", "9D TD JD QD KD")
    game = deal(*hands, pond="AC 5D 6D 7D 8D", book_size=2, empty_hand=empty_hand).play(Ask(1, "4"))
    assert (game.view(None).hand_sizes[0], game.turn) == (held, turn)


def test_first_out_ends_with_an_empty_hand():
    game = deal("2C 2D 3C 3D 4C 4D 5C", "2H 2S 3H 3S 4H 4S 5D", book_size=2, ending="first_out")
    assert game.play(Ask(1, "5")).winners == [0]


def test_a_game_can_be_over_at_the_deal():
    game = deal("2C 2D 3C 3D", "2H 2S 3H 3S", "4C 4D 4H 5C", book_size=2, ending="first_out", ranks=4)
    assert (game.turn, game.winners, events(game)[-1]) == (None, [0, 1], GameOver((0, 1)))
    with pytest.raises(IllegalAsk, match="over"):
        game.play(Ask(2, "5"))


def test_a_seat_is_out_only_when_the_pond_is_empty_too():
    game = deal("2C 2D 2H 2S", "3C 3D 4C 4D", "3H 4H 5C 5D", ranks=4, pond="5H 5S 3S 4S", empty_hand="refill")
    history = game.view(None).history
    assert WentOut(0) not in history
    assert game.snapshot()["pond"] == 0
    game = game.play(Ask(2, "5")).play(Ask(1, "3")).play(Ask(2, "3"))
    assert not any(isinstance(event, WentOut) for event in game.view(None).history)
    assert events(game.play(Ask(2, "4")))[-1] == WentOut(2)


def test_the_public_packages_do_not_import_pygame():
    code = "import sys, gofish_game.engine, gofish_game.opponents; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
