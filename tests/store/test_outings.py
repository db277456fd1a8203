"""A record's `leg` and `daily`."""

import json
from datetime import date
from pathlib import Path

import pytest

from gofish_game.store.faults import BadFile
from gofish_game.store.records import read_record
from gofish_game.words import files

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_samples_open():
    leg, daily = (read_record(SAMPLES / f"format-1-{name}.json") for name in ("leg", "daily"))
    assert (leg.stop, leg.leg, leg.daily) == ("pond", 1, None)
    assert (daily.stop, daily.leg, daily.daily) == (None, None, date(2026, 12, 25))


@pytest.mark.parametrize(
    ("key", "value"),
    [("leg", 0), ("leg", 4), ("leg", True), ("leg", "1"), ("daily", "2026-02-30"), ("daily", 5)],
)
def test_a_bad_value_is_refused_by_name(tmp_path, key, value):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(json.loads((SAMPLES / "format-1-leg.json").read_bytes()) | {key: value}))
    with pytest.raises(BadFile) as refusal:
        read_record(path)
    assert key in str(files.refusal(refusal.value))
