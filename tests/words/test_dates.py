from datetime import date, time

import pytest

from gofish_game.words.language import ENGLISH, Message


@pytest.mark.parametrize(
    ("when", "written"),
    [(date(2025, 1, 31), "31 Jan 2025"), (date(1999, 12, 1), "1 Dec 1999"), (time(9, 5), "09:05")],
)
def test_dates_and_times_are_written_out(when, written):
    assert ENGLISH.render(Message("{when}"), when=when) == written
