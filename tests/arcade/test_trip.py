from dataclasses import replace
from itertools import pairwise

import pytest

from gofish_game.arcade.legs import LEGS, Stars, stars, stars_of
from gofish_game.arcade.trip import STEPS, STOPS, Progress, Step, steps_at
from gofish_game.arcade.twists import twist_of
from gofish_game.match.seats import Seat
from tests.outings import FROG, on_the_trip, played_out
from tools.measure.measure_trip import keen, play

FINISHED, WON, GOAL = Stars


def test_the_trip_runs_from_a_puddle_to_the_shark():
    assert " ".join(stop.id for stop in STOPS) == "puddle pond stream river lake lagoon reef deep-sea"
    assert [step for step in STEPS if any(seat.is_shark for seat in step.seats(FROG))] == [STEPS[-1]]
    assert len({stop.host for stop in STOPS}) == len(STOPS)


@pytest.mark.parametrize("water", LEGS)
def test_a_waters_games_differ_in_twist_and_in_goal(water):
    legs = LEGS[water]
    assert len({leg.twist for leg in legs}) == len({leg.goal.aim for leg in legs}) == 3
    assert [twist_of(leg.rules) for leg in legs] == [leg.twist for leg in legs]


@pytest.mark.parametrize("player", [FROG, Seat("Bear", "duck")])
def test_the_rivals_change_and_none_can_be_taken_for_the_player(player):
    tables = [step.seats(player) for step in STEPS]
    assert all(
        len({s.name for s in seats}) == len({s.animal for s in seats}) == len(seats) for seats in tables
    )
    assert all(last[1].animal != seats[1].animal for last, seats in pairwise(tables))


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_every_goal_can_be_met(step):
    assert any(GOAL in stars(step.leg.goal, play(step.leg, keen, seed), 0) for seed in range(40))


def test_the_goal_and_the_win_are_stars_by_themselves():
    ends = (played_out(on_the_trip(Step("pond", 1), seed=seed)) for seed in range(20))
    found = {stars_of(end, end.game().view(None)) for end in ends}
    assert found == {FINISHED, FINISHED | WON, FINISHED | GOAL, FINISHED | WON | GOAL}


def test_there_are_no_stars_before_the_end_or_off_the_trip():
    dealt = on_the_trip(STEPS[0])
    for record in (dealt, replace(played_out(dealt), stop=None)):
        assert not stars_of(record, record.game().view(None))


def test_stars_add_up_over_tries(summary):
    tries = (FINISHED | WON, FINISHED | GOAL, FINISHED)
    progress = Progress(summary(stop="pond", leg=2, stars=each) for each in tries)
    assert (progress.stars(Step("pond", 2)), progress.all_stars) == (FINISHED | WON | GOAL, 3)


def test_only_the_first_game_is_open_at_first(summary):
    progress = Progress([summary(), summary(stop="reef", leg=1, winners=())])
    assert list(filter(progress.is_open, STEPS)) == [Step("puddle", 1)]
    assert progress.open_waters() == ("puddle", "pond")


@pytest.mark.parametrize("place", [0, 2, 10, 22, 23])
def test_finishing_alone_opens_the_next_game_and_keeps_the_earlier_ones_open(summary, place):
    progress = Progress([summary(stop=STEPS[place].water, leg=STEPS[place].number, stars=FINISHED)])
    assert tuple(filter(progress.is_open, STEPS)) == STEPS[: place + 2]
    assert progress.complete == (place == 23)


def test_a_first_release_game_stands_for_its_whole_water(summary):
    progress = Progress([summary(stop="stream", stars=FINISHED | WON)])
    assert (progress.stars_at("stream"), progress.furthest) == (2, Step("river", 1))
    assert progress.best_next("stream") == steps_at("stream")[1]
