"""A computer's thinking, spread over frames."""

from dataclasses import replace
from random import Random

import pytest

from gofish_game.engine import PRESETS, Game, Rules
from gofish_game.match.beats import End, Think
from gofish_game.match.sitting import Sitting
from gofish_game.opponents import LEVELS, choose, steps
from gofish_game.opponents.ledger import Ledger
from gofish_game.opponents.levels import Thought
from tests.tables import played, table

COMPUTERS = "cpu:shark,cpu:pike,cpu:perch,cpu:minnow"


def frames_to_think(sitting):
    while not isinstance(sitting.beat, Think):
        sitting.answer()
    return next(frames for frames in range(1, 1000) if sitting.ponder())


@pytest.mark.parametrize("preset", ["quick", "memory", "little"])
@pytest.mark.parametrize("frames", [0, 2, 50])
def test_however_long_it_ponders_it_asks_what_it_would_have_at_once(preset, frames, monkeypatch):
    record = played(replace(PRESETS[preset], ranks=7), COMPUTERS, 3, asks=0)
    game, rng, asks = record.game(), Random(8), []
    monkeypatch.setattr(steps, "EVENTS_A_STEP", 10**6)
    while game.turn is not None:
        asks.append(choose(record.seats[game.turn].computer, game.view(game.turn), rng))
        game = game.play(asks[-1])
    monkeypatch.setattr(steps, "EVENTS_A_STEP", 7)
    sitting = Sitting(record, Random(8))
    while not isinstance(sitting.beat, End):
        for _ in range(frames):
            sitting.ponder()
        sitting.answer()
    assert list(sitting.record.asks) == asks


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ask_for", ["rank", "card"])
def test_the_length_of_a_think_says_nothing_of_the_hand(level, ask_for):
    others = ("9C 9D TC TD JC JD QC", "9H TH JH QD QH KC KD")
    few_ranks, many_ranks = (
        Sitting(table(f"cpu:{level},Frog,Duck", hand, *others, ask_for=ask_for), Random(0))
        for hand in ("2C 2D 2H 3C 3D 3H 4C", "2C 3C 4C 5C 6C 7C 8C")
    )
    assert frames_to_think(few_ranks) == frames_to_think(many_ranks)


def test_no_frame_reads_the_whole_of_a_long_game_and_the_answer_reads_none(monkeypatch):
    record = played(PRESETS["memory"], ",".join(["cpu:shark"] * 6), 1, asks=200)
    sitting, read = Sitting(record, Random(0)), []
    catch_up = Ledger.catch_up
    monkeypatch.setattr(
        Ledger, "catch_up", lambda *both: read.append(len(both[1].history)) or catch_up(*both)
    )
    so_far = 0
    while not sitting.ponder():
        assert read[-1] - so_far <= steps.EVENTS_A_STEP
        so_far = read[-1]
    assert so_far == len(sitting.beat.view.history) > 2 * steps.EVENTS_A_STEP
    read.clear()
    sitting.answer()
    assert read == []


def test_a_thought_serves_only_its_own_view():
    one, other = (Game.deal(Rules(), players, Rules().cards()).view(0) for players in (2, 3))
    with pytest.raises(ValueError, match="another view"):
        choose(Thought("pike", one), other, Random(0))
