from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from gofish_game.arcade.statistics import best_scores, outcome, place_of
from gofish_game.arcade.summary import summarise
from gofish_game.engine import Ask, Rules
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat, Sharing

NOW = datetime(2026, 5, 1, tzinfo=UTC)
FROG, BEAR = Seat("Frog", "frog"), Seat("Bear", "bear", "pike")
RECORD = Record(Rules(), (FROG, BEAR), Rules().cards(), (Ask(1, "2"),))


def test_a_summary_of_a_game_in_progress():
    game = summarise("a", RECORD, NOW)
    assert (game.finished, game.books, game.asks, game.assisted) == (False, (1, 0), 1, False)
    assert game.scores == {0: ((10 + 40) * 3, 1, 1)}


@pytest.mark.parametrize(
    "change", [{"assisted": True}, {"sharing": Sharing.OPEN}, {"seats": (replace(FROG, helper=True), BEAR)}]
)
def test_what_counts_as_assisted(change):
    assert summarise("a", replace(RECORD, **change), NOW).assisted


def test_the_ten_best_come_highest_first(summary):
    games = [summary(points=points) for points in range(10, 130, 10)]
    assert [entry.points for entry in best_scores(games)] == list(range(120, 20, -10))


def test_the_earlier_of_equal_scores_keeps_its_place_and_assisted_ones_are_marked(summary):
    first, second = summary(), summary(assisted=True)
    assert [
        (best.id, best.points, best.date, best.game.assisted) for best in best_scores([second, first])
    ] == [
        (first.id, 100, date(2026, 1, 1), False),
        (second.id, 100, date(2026, 1, 2), True),
    ]


def test_only_a_winner_is_told_of_a_place_among_the_best(summary):
    lost, party = summary(books=(1, 12), points=900), summary(levels=(None, None), books=(7, 6))
    assert place_of(lost.id, best_scores([lost, party])) is None
    place, best = place_of(party.id, best_scores([lost, party]))
    assert (place, best.seat.name) == (3, "Frog")  # Duck has more points, but fewer books


def test_each_person_at_a_party_has_a_score(summary):
    assert [entry.seat.name for entry in best_scores([summary(levels=(None, None))])] == ["Duck", "Frog"]


def test_unfinished_games_and_computers_alone_count_nowhere(summary):
    games = [summary(winners=()), summary(levels=("shark", "pike"))]
    assert best_scores(games) == []


def test_a_game_goes_to_its_toughest_computer(summary):
    games = [
        summary((None, "minnow", "shark"), books=(5, 4, 4), streak=3),
        summary((None, "shark"), books=(6, 7), streak=6),
        summary((None, None, "perch"), books=(3, 5, 5)),  # a shared win, by the second person
        summary((None, "pike"), books=(0, 0)),  # a draw
        summary((None, None)),
    ]
    expected = [
        ("shark", True, 3),
        ("shark", False, 6),
        ("perch", True, 2),
        ("pike", False, 2),
        (None, True, 2),
    ]
    assert [outcome(game, seat) for game, seat in zip(games, [0, 0, 1, 0, 0], strict=True)] == expected
