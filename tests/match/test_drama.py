from dataclasses import replace

import pytest

from gofish_game.engine import Rules
from gofish_game.match.beats import before_the_deal
from gofish_game.match.drama import leader, urgency
from tests.tables import played

VIEW = played(Rules(), "A,B,C", 1, 0).game().view(None)


@pytest.mark.parametrize(
    ("books", "seat"), [(("", "", ""), None), (("2", "34", ""), 1), (("25", "34", "6"), None)]
)
def test_only_a_seat_that_is_clear_of_the_rest_leads(books, seat):
    assert leader(replace(VIEW, books=tuple(map(tuple, books)))) == seat


def test_nothing_is_urgent_before_the_deal():
    assert urgency(before_the_deal(VIEW)) == 0


def test_urgency_rises_as_the_pond_runs_dry():
    assert [urgency(replace(VIEW, pond=pond)) for pond in (31, 16, 15, 7, 6, 0)] == [0, 0, 1, 1, 2, 2]
