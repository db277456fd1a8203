import itertools
import random

import pytest

from gofish_game.arcade.trip import STOP_BY_ID, STOPS, is_open, open_waters, progress, stars
from gofish_game.engine import PRESETS, Game
from gofish_game.opponents import LEVELS, choose


def test_the_trip_runs_from_a_puddle_to_the_deep_sea():
    assert " ".join(stop.id for stop in STOPS) == "puddle pond stream river lake lagoon reef deep-sea"
    assert (STOPS[0].rules, STOPS[0].opponents) == (PRESETS["little"], ("minnow",))
    assert STOPS[-1].opponents == ("shark",) * 3


def test_each_stop_changes_one_rule_or_else_toughens_the_table():
    for last, stop in itertools.pairwise(STOPS):
        changed = [key for key, value in stop.rules.switches().items() if value != getattr(last.rules, key)]
        if stop.introduces:
            assert (changed, stop.opponents) == ([stop.introduces], last.opponents)
        else:
            assert changed == []
            assert LEVELS.index(stop.opponents[0]) > LEVELS.index(last.opponents[0])


@pytest.mark.parametrize(
    ("books", "earned"), [((0, 8), 1), ((0, 0), 1), ((4, 4), 2), ((5, 3), 2), ((6, 2), 3)]
)
def test_stars_at_the_pond(books, earned):
    assert stars(STOP_BY_ID["pond"], books, 0) == earned


def test_the_goal_earns_nothing_without_the_win():
    stop = STOP_BY_ID["deep-sea"]
    assert stars(stop, (stop.goal, stop.goal + 1, 1, 0), 0) == 1


def test_progress_is_the_best_finished_game_at_each_stop(summary):
    games = [
        summary(stop="pond", books=(6, 2)),
        summary(stop="pond", books=(2, 6)),
        summary(stop="puddle", books=(2, 14)),
        summary(stop="stream", winners=()),
        summary(),
    ]
    earned = progress(games)
    assert {stop: count for stop, count in earned.items() if count} == {"puddle": 1, "pond": 3}
    assert [stop.id for stop in STOPS if is_open(stop, earned)] == ["puddle", "pond", "stream"]


def test_only_the_puddle_is_open_at_first():
    assert [stop.id for stop in STOPS if is_open(stop, progress([]))] == ["puddle"]


def test_other_games_have_the_pond_and_whatever_the_trip_has_opened(summary):
    assert open_waters(progress([])) == ("puddle", "pond")
    assert open_waters(progress([summary(stop="stream")])) == ("puddle", "pond", "stream", "river")


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.id)
def test_a_player_who_listens_can_earn_three_stars(stop):
    def earned(seed):
        rng, cards, levels = random.Random(seed), stop.rules.cards(), ("pike", *stop.opponents)
        game = Game.deal(stop.rules, len(levels), rng.sample(cards, len(cards)))
        while game.turn is not None:
            game = game.play(choose(levels[game.turn], game.view(game.turn), rng))
        return stars(stop, [len(books) for books in game.view(None).books], 0)

    assert any(earned(seed) == 3 for seed in range(100))
