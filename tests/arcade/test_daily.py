import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from gofish_game.arcade.daily import pond_of, ranking
from gofish_game.match.beats import End, Prompt
from gofish_game.match.dice import Dice
from gofish_game.match.past import longest_unasked
from gofish_game.match.sitting import Sitting
from tests.outings import on_the_day

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
PINNED = {
    "2026-12-25": "NO_LUCK minnow pike deep-sea 7C 2H 8S 94b3c2e8",
    "2026-12-26": "PAIRS perch pond 7H 7S JS 0dc30bb3",
    "2027-01-01": "JOKERS minnow pike river 3H 4S 8H 19d812cb",
    "2027-06-15": "ASKED_NEXT pike lake 2S 3D 8C ce3bcde0",
    "2028-02-29": "JOKERS perch perch stream 6S 4D 7D a77c3fee",
    "2040-10-09": "FIRST_OUT perch perch lake JD 7C 9S 53cc0ea1",
}


def finished(record, seed=0):
    """The player always makes the ask that they have gone longest without."""
    sitting = Sitting(record, random.Random(seed))
    while not isinstance(beat := sitting.beat, End):
        sitting.answer(longest_unasked(beat.view, beat.choices) if isinstance(beat, Prompt) else None)
    return sitting.record


def told(day):
    pond, asks = pond_of(day), finished(on_the_day(day)).asks
    game = sha256(f"{' '.join(pond.deck)}{[tuple(ask) for ask in asks]}".encode()).hexdigest()[:8]
    return " ".join((pond.twist.name, *pond.opponents, pond.water, *pond.deck[:3], game))


@pytest.mark.parametrize("day", PINNED)
def test_a_dates_deal_table_twist_and_computers_never_change(day):
    assert told(date.fromisoformat(day)) == PINNED[day]


def test_nothing_comes_from_pythons_own_chance(monkeypatch):
    for name in ("choice", "choices", "shuffle", "sample", "randrange", "_randbelow"):
        monkeypatch.setattr(random.Random, name, None)
    assert [told(date.fromisoformat(day)) for day in list(PINNED)[:2]] == list(PINNED.values())[:2]


@pytest.mark.parametrize("asks", [1, 4, 9])
def test_a_resumed_game_goes_as_it_would_have_gone(asks):
    whole = finished(on_the_day(YEAR[3]))
    assert finished(replace(whole, asks=whole.asks[:asks]), seed=asks).asks == whole.asks


def test_every_day_has_its_own_deal_and_another_twist_than_yesterday():
    ponds = [pond_of(day) for day in YEAR[:120]]
    assert len({pond.deck for pond in ponds}) == len(ponds)
    assert all(last.twist != pond.twist for last, pond in pairwise(ponds))
    assert not any("shark" in pond.opponents for pond in ponds)


@pytest.mark.parametrize("day", [date.min, date.max])
def test_a_clock_that_is_wildly_wrong_still_has_a_pond(day):
    assert on_the_day(day).game().turn is not None


def test_dice_follow_their_weights():
    dice = Dice("weights")
    throws = Counter(dice.choices("abc", [3, 0, 1])[0] for _ in range(2000))
    assert (round(throws["a"] / 2000, 1), throws["b"]) in ((0.7, 0), (0.8, 0))


def test_equal_points_share_a_place_and_unfinished_games_have_none(summary):
    games = [summary(points=points) for points in (50, 90, 90, 70)] + [summary(points=999, winners=())]
    assert [(number, game.scores[0].points) for number, game in ranking(games)] == [
        (1, 90),
        (1, 90),
        (3, 70),
        (4, 50),
    ]
