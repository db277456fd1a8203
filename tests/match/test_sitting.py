import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish_game.engine import Ask, Rules
from gofish_game.match import dealing
from gofish_game.match.beats import End, EveryoneLook, Kind, Prompt, Show
from gofish_game.match.past import longest_unasked
from gofish_game.match.seats import Sharing
from gofish_game.match.sitting import Sitting
from tests.tables import any_rules, played, seats, table

HANDS = ("2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC")


def beats(sitting):
    """Plays to the end as Enter alone would."""
    while not isinstance(beat := sitting.beat, End):
        yield beat
        assert len(sitting.record.asks) < 1000
        if isinstance(beat, Prompt):
            sitting.answer(
                longest_unasked(beat.view, beat.choices) if beat.kind is Kind.ASK else beat.choices[0]
            )
        else:
            sitting.answer()


def run(sitting, *answers):
    """What comes up, and who looks, until a prompt finds no answer left."""
    seen, answers = [], list(answers)
    while True:
        beat = sitting.beat
        name = (
            beat.kind.name
            if isinstance(beat, Prompt)
            else type(beat.event if isinstance(beat, Show) else beat).__name__
        )
        seen.append(f"{name}:{'-' if beat.view.seat is None else beat.view.seat}")
        if isinstance(beat, Prompt) and not answers:
            return " ".join(seen)
        sitting.answer(answers.pop(0) if isinstance(beat, Prompt) else None)


def test_a_whole_sitting_runs_without_pygame():
    code = """
import sys
from random import Random
from gofish_game.engine import Rules
from gofish_game.match.beats import End, Prompt
from gofish_game.match.line_up import against
from gofish_game.match.record import Record
from gofish_game.match.sitting import Sitting
rng = Random(1)
sitting = Sitting(Record(Rules(), against(["pike"]), tuple(rng.sample(Rules().cards(), 52))), rng)
while not isinstance(sitting.beat, End):
    sitting.answer(rng.choice(sitting.beat.choices) if isinstance(sitting.beat, Prompt) else None)
print(sum(map(len, sitting.beat.view.books)), "pygame" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "13 False\n"


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    any_rules,
    st.sampled_from(["A,B", "A,cpu:minnow", "A,B,C", "A,cpu:perch,B,C,D,E"]),
    st.sampled_from(Sharing),
)
def test_the_suggested_ask_finishes_any_game_and_playing_by_hand_changes_no_ask(rules, players, sharing):
    record = replace(played(rules, players, 1, asks=0), sharing=sharing)
    plain, by_hand = Sitting(record, Random(1)), Sitting(record, Random(1), by_hand=lambda: True)
    for sitting in (plain, by_hand):
        for beat in beats(sitting):
            if isinstance(beat, Show):
                assert (beat.heard.seat, beat.heard.open_hands, beat.before.seat) == (
                    None,
                    None,
                    beat.view.seat,
                )
    assert plain.record.game().turn is None
    assert by_hand.record.asks == plain.record.asks


def test_everyone_watches_shows_a_hand_only_while_its_owner_chooses():
    sitting = Sitting(table("Frog,Duck", *HANDS, pond="KS"), Random(1))
    assert run(sitting, None, Ask(1, "3"), None, Ask(1, "4")) == (
        "Dealt:- TurnBegan:- HANDOFF:- ASK:0 EveryoneLook:- Asked:- Caught:- LOOK_AWAY:- "
        "ASK:0 EveryoneLook:- Asked:- Missed:- Drew:- TurnBegan:- HANDOFF:-"
    )


def test_pass_it_on_keeps_the_hand_up_until_its_owner_hides_it():
    sitting = Sitting(replace(table("Frog,Duck", *HANDS, pond="KS"), sharing=Sharing.PASS), Random(1))
    assert run(sitting, None, Ask(1, "3"), Ask(1, "4"), None) == (
        "Dealt:- TurnBegan:- HANDOFF:- ASK:0 Asked:0 Caught:0 "
        "ASK:0 Asked:0 Missed:0 Drew:0 HIDE_HAND:0 TurnBegan:- HANDOFF:-"
    )


def test_with_hidden_hands_answers_are_automatic_and_fishing_is_not():
    record = replace(table("Frog,Duck", *HANDS, pond="KS"), sharing=Sharing.PASS)
    assert run(Sitting(record, Random(1), by_hand=lambda: True), None, Ask(1, "4"), None).endswith(
        "ASK:0 Asked:0 Missed:0 CAST:0 Drew:0 HIDE_HAND:0"
    )


@pytest.mark.parametrize(
    ("players", "sharing"), [("Frog,cpu:pike", Sharing.WATCH), ("Frog,Duck", Sharing.OPEN)]
)
def test_there_are_no_handoffs_alone_or_with_open_hands(players, sharing):
    for beat in beats(Sitting(replace(played(Rules(), players, 1, 0), sharing=sharing), Random(1))):
        assert not isinstance(beat, EveryoneLook)
        assert not isinstance(beat, Prompt) or beat.kind is Kind.ASK
        assert (beat.view.open_hands is not None) == (sharing is Sharing.OPEN)


def test_a_resumed_party_starts_behind_the_handoff():
    assert run(Sitting(played(Rules(), "Frog,Duck", 1, 9), Random(1))) == "HANDOFF:-"


def test_the_record_is_kept_before_an_ask_is_shown():
    kept = []
    sitting = Sitting(
        table("Frog,cpu:pike", *HANDS), Random(1), lambda record, game: kept.append(record.asks)
    )
    run(sitting)
    with pytest.raises(ValueError, match="not one of the choices"):
        sitting.answer(Ask(1, "K"))
    sitting.answer(Ask(1, "3"))
    assert kept == [(Ask(1, "3"),)]


@pytest.mark.parametrize(("sharing", "new"), [(Sharing.WATCH, {"KS"}), (Sharing.PASS, set())])
def test_a_drawn_card_is_new_until_its_owner_has_looked(sharing, new):
    sitting = Sitting(replace(table("Frog,Duck", *HANDS, pond="KS QS"), sharing=sharing), Random(1))
    hide = [None] * (sharing is Sharing.PASS)
    run(sitting, None, Ask(1, "4"), *hide, None, Ask(0, "8"), *hide, None)
    assert sitting.beat.new == new
    run(sitting, Ask(1, "3"), *[None] * (sharing is Sharing.WATCH))
    assert (sitting.beat.kind, sitting.beat.new) == (Kind.ASK, set())


def test_a_hand_hidden_in_mid_turn_comes_back_for_the_drawn_card():
    sitting = Sitting(replace(table("Frog,Duck", *HANDS, pond="KS"), sharing=Sharing.PASS), Random(1))
    run(sitting, None)
    sitting.answer(Ask(1, "4"))
    assert sitting.hide()
    assert run(sitting, None) == "LOOK_AWAY:- Missed:0 Drew:0 HIDE_HAND:0"
    assert sitting.beat.new == {"KS"}


def test_no_hand_is_left_up_at_the_end():
    record = table("A,B", "2C 3C 3D 5C 4C", "2D 2H 2S 3H 3S", ranks=4, book_size=2, ending="first_out")
    sitting = Sitting(replace(record, sharing=Sharing.PASS), Random(1))
    list(beats(sitting))
    assert sitting.beat.view.seat is None


DEALT_PAIRS = table("A,B", "2C 2D 3C 3D 4C 5C 6C", "7C 8C 9C TC JC QC KC", book_size=2)


def test_with_hidden_hands_dealt_books_are_automatic():
    sitting = Sitting(DEALT_PAIRS, Random(1), by_hand=lambda: True)
    assert run(sitting) == "Dealt:- Booked:- Booked:- TurnBegan:- HANDOFF:-"


def test_each_dealt_pair_takes_a_press_in_any_order():
    alone = Sitting(replace(DEALT_PAIRS, seats=seats("A,cpu:pike")), Random(1), by_hand=lambda: True)
    assert run(alone, "3") == "Dealt:0 SCORE:0 Booked:0 SCORE:0"
    view = alone.beat.view
    assert (view.hand, view.hand_sizes, view.books) == (("2C", "2D", "4C", "5C", "6C"), (5, 7), (("3",), ()))
    assert run(alone, "2") == "SCORE:0 Booked:0 TurnBegan:0 ASK:0"
    assert alone.beat.view == alone.record.game().view(0)


def test_playing_again_moves_the_dealer_left_and_nobody_on_screen():
    record = replace(played(Rules(), "Frog,Duck,Bear", 1), wins=(2, 0, 1))
    (winner,) = record.game().winners
    again = dealing.again(record)
    assert [seat.name for seat in again.seats] == ["Duck", "Bear", "Frog"]
    assert again.wins == (0 + (winner == 1), 1 + (winner == 2), 2 + (winner == 0))
    assert (again.seats[again.front].name, again.asks) == ("Frog", ())


def test_a_new_game_is_always_playable():
    rules, rng = Rules(ranks=4, book_size=2, ending="first_out"), Random(1)
    record = played(rules, "A,B,C,D,E,F", 1, 0)
    assert all(
        replace(record, deck=dealing.shuffled(rules, 6, rng)).game().turn is not None for _ in range(50)
    )
