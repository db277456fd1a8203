"""The bottle, the first try, the calendar and the ranking."""

import shutil
from datetime import UTC, date, datetime, timedelta

import pytest

from gofish_game.arcade import daily
from gofish_game.commands.options import parse
from gofish_game.store.records import encode
from gofish_game.ui.scenes.daily.calendar import Day
from gofish_game.words import daily as words
from tests.outings import nearly_over, on_the_day, played_out

TODAY = date(2027, 3, 2)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Its one item is the date."""
    now = [TODAY]
    monkeypatch.setattr(daily, "today", lambda: now[0])
    return now


def fish(game, day, player=None, seed=0):
    seat, started = (player or game.context.player).seat(), datetime(2027, 1, 1, 0, seed, tzinfo=UTC)
    record = played_out(on_the_day(day, seat, started=started), seed)
    game.context.home.save(f"{day}-{seat.name}-{seed}", record)


def ranked(game):
    return [(entry.seat.name, daily.points(entry.place.game)) for entry in game.scene.entries]


def fished(game):
    days = (item.art for item in game.picture if isinstance(item.art, Day))
    return sorted(day.number for day in days if day.drawing.startswith("creatures/"))


def test_the_option_goes_straight_to_the_days_table_whatever_the_seed_or_deck(launch):
    game = launch("--daily", "--deck", "numbers", seed=7)
    record, pond = game.table.sitting.record, daily.pond_of(TODAY)
    assert (record.deck, record.rules, record.played_on, record.daily) == (
        pond.deck,
        pond.rules,
        pond.water,
        TODAY,
    )
    assert (tuple(seat.computer for seat in record.seats[1:]), record.assisted) == (pond.opponents, False)


@pytest.mark.parametrize("other", [("--players", "A,B"), ("--rules", "pairs"), ("--open", "a.json")])
def test_the_option_takes_no_other_table(other, capsys):
    with pytest.raises(SystemExit):
        parse(["--daily", *other])
    assert "--daily cannot go with" in capsys.readouterr().err


def test_the_bottle_leads_to_a_game_that_fills_in_the_calendar(launch, heard):
    game = launch(automatic=True)
    game.go("daily")
    assert (fished(game), ranked(game)) == ([], [])
    game.go("play")
    assert any(line.startswith(str(words.TODAYS_TWIST)) for line in heard)
    game.play_out()
    game.go("calendar")
    assert (fished(game), [name for name, _ in ranked(game)]) == ([2], ["Frog"])
    game.go("back")
    assert "icons/tick" in [getattr(item.art, "name", "") for item in game.picture]


def test_leaving_is_no_way_to_a_second_try_even_with_the_index_lost(launch, home):
    game = launch("--daily")
    game.play_until(lambda: len(game.table.sitting.record.asks) > 2)
    asks = game.table.sitting.record.asks
    game.context.home.index.database.close()
    shutil.rmtree(home / "index")
    game = launch("--daily")
    assert (game.table.sitting.record.asks[: len(asks)], game.context.home.index.count()) == (asks, 1)


def test_later_tries_are_for_fun(launch):
    game = launch()
    fish(game, TODAY)
    game.go("daily")
    first = ranked(game)
    for seed in range(1, 5):
        fish(game, TODAY, seed=seed)
    game.go("back", "daily")
    assert ranked(game) == first
    assert max(daily.points(each) for each in game.context.home.index.games()) > first[0][1]
    game.go("play")
    assert (game.table.sitting.record.assisted, str(words.FOR_FUN) in game.texts()) == (True, True)


def test_a_later_try_is_not_taken_for_the_first_when_the_clock_has_been_set_back(launch):
    game = launch(automatic=True)
    first = on_the_day(TODAY, game.context.player.seat(), started=datetime.now(UTC) + timedelta(hours=1))
    game.context.home.save("first", played_out(first))
    game.go("daily", "play")
    assert launch().context.history.first_tries(TODAY, TODAY)[TODAY].id == "first"


def test_a_friends_record_of_the_pond_does_not_use_up_the_first_try(launch, tmp_path):
    (tmp_path / "theirs.json").write_bytes(encode(nearly_over(on_the_day(TODAY))))
    launch("--open", str(tmp_path / "theirs.json"), automatic=True).play_out()
    game = launch()
    game.go("daily")
    assert (fished(game), ranked(game)) == ([], [])
    game.go("play")
    assert not game.table.sitting.record.assisted


def test_the_whole_house_is_ranked_and_each_has_their_own_calendar(launch):
    game = launch()
    first = game.context.player
    others = [game.context.players.add(name=f"Child {number}") for number in range(8)]
    for seed, player in enumerate(others):
        fish(game, TODAY, player, seed)
    game.context.players.choose(first.id)
    game.go("daily")
    points = [points for _, points in ranked(game)]
    assert (len(points), points, fished(game)) == (8, sorted(points, reverse=True), [])
    seen = set(game.texts())
    game.go("others")
    assert {player.name for player in others} <= seen | set(game.texts())


def test_a_missed_day_takes_nothing_away(launch):
    game = launch()
    for days in (1, 5, 9):
        fish(game, TODAY - timedelta(days))
    game.go("daily")
    assert (fished(game), "next" in game.choices) == ([1], False)
    game.go("previous")
    assert (fished(game), "previous" in game.choices, len(ranked(game))) == ([21, 25], False, 1)


def test_a_game_left_overnight_counts_for_its_own_day(launch, clock):
    launch("--daily")
    game = launch(automatic=True)
    game.go("daily")
    clock[0] += timedelta(1)
    game.tick()
    assert game.scene.day == clock[0]
    game.go(f"day:{TODAY}", "play")
    game.play_out()
    game.go("calendar")
    assert (fished(game), game.context.home.index.count()) == ([TODAY.day], 1)
