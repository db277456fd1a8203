"""The index, and how it follows the folder."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from gofish_game.arcade.statistics import best_scores
from gofish_game.arcade.summary import summarise
from gofish_game.engine import Game
from gofish_game.match.seats import Seat
from gofish_game.store.home import Home
from tests.histories import caught_up, counted, ids, listed, own, put


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: shutil.rmtree(path.parent),
        lambda path: path.write_bytes(b"\xff\x00 rubbish\n\n" * 20),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\7")),
        lambda path: change(path, "UPDATE games SET summary = '[1'"),
        lambda path: change(path, "DROP TABLE games; CREATE TABLE games (other)"),
        lambda path: (path.unlink(), path.mkdir()),
        lambda path: (shutil.rmtree(path.parent), path.parent.touch()),
    ],
    ids=["deleted", "rubbish", "cut short", "overwritten", "a bad row", "a bad table", "a folder", "a file"],
)
def test_a_harmed_index_is_rebuilt_without_a_word(folder, moments, harm):
    home = Home(folder)
    for id, moment in [("a", -1), ("b", 3), ("c", -1)]:
        home.save(id, own(id, moments[moment]))
    before = listed(home)
    home.index.database.close()
    harm(*(folder / "index").glob("*.sqlite"))
    for home in (Home(folder), Home(folder)):
        home.index.games()
        assert (listed(home), home.newest_unfinished().id, home.take_notices()) == (before, "b", [])
        home.index.database.close()


def test_an_index_that_another_copy_holds_stops_nothing(folder, moments):
    Home(folder).save("a", own("a", moments[-1]))
    with closing(sqlite3.connect(*(folder / "index").glob("*.sqlite"))) as other:
        other.execute("BEGIN IMMEDIATE")
        home = Home(folder)
        home.save("b", own("b", moments[-1]))
        assert (len(home.index.games()), home.take_notices()) == (2, [])
    assert ids(Home(folder)) == ["b", "a"]


def test_files_added_changed_and_removed_behind_its_back(folder, moments):
    home = Home(folder)
    for id in "abc":
        home.save(id, own(id, moments[-1]))
    assert ids(home) == ["c", "b", "a"]
    (folder / "games/a.json").unlink()
    put(folder, "b", own("b", moments[2]), dated=2000)
    put(folder, "from a friend", moments[4], dated=1000)
    (folder / "games/notes.txt").write_text("not a game")
    for copy in (home, Home(folder)):
        asks = [(game.id, game.asks) for game in listed(copy)]
        assert asks == [("c", len(moments) - 1), ("b", 2), ("from a friend", 4)]
        assert (copy.newest_unfinished().id, copy.take_notices()) == ("b", [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs any bytes in a name, and any date")
def test_a_file_may_have_any_name_and_date(folder, moments):
    put(folder, os.fsdecode(b"caf\xe9 '"), moments[1], dated=2**40)
    home = caught_up(Home(folder))
    home.save("new", own("new", moments[1]))
    assert sorted(ids(home)) == [os.fsdecode(b"caf\xe9 '"), "new"]


def test_an_indexed_game_is_not_read_again(folder, moments):
    Home(folder).save("a", moments[-1])
    status = (path := folder / "games/a.json").stat()
    path.write_bytes(b"x" * status.st_size)  # reading this would raise a notice
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    home = Home(folder)
    assert (ids(home), home.take_notices()) == (["a"], [])


def test_a_rebuild_goes_an_ask_at_a_time_newest_first_and_outlasts_a_restart(folder, moments, monkeypatch):
    for number in range(1, 6):
        put(folder, number, own(str(number), moments[-1]), dated=1000 * number)
    asks, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda *both: asks.append(1) or play(*both))
    home = Home(folder)
    while home.index.count() < 2:
        before = len(asks)
        home.survey.work(0)
        assert len(asks) - before <= 1
    assert [game.id for game in Home(folder).index.games()] == ["5", "4"]
    assert (counted(Home(folder)), len(asks)) == (5, 5 * len(moments[-1].asks))


def test_a_game_played_on_while_it_is_being_indexed_keeps_its_newer_row(folder, moments):
    put(folder, "a", moments[5])
    home = Home(folder)
    while not home.survey.backlog:
        home.survey.work(0)
    home.save("a", moments[-1])
    while home.survey.under_way:
        home.survey.work(0)
    assert [game.finished for game in home.index.games()] == [True]


def test_the_best_scores_and_the_pages_are_those_of_all_the_games(folder, moments, play_out):
    home, games = Home(folder), []
    for seed in range(14):
        record = own(str(seed), play_out(moments[0], seed)[3 if seed in (2, 5) else -1])
        home.save(str(seed), record)
        games.append(summarise(str(seed), record, home.index.latest(but="")))
    assert home.best_scores() == best_scores(games)
    assert [game.id for game in home.index.games(1, 3)] == ["2", "13", "12"]
    assert home.index.count() == 14


def test_each_level_has_its_tally(folder, moments, play_out):
    home, frog = Home(folder), moments[0].seats[0]
    ends = [play_out(moments[0], seed)[-1] for seed in range(6)]
    for seed, record in enumerate(ends):
        home.save(str(seed), own(str(seed), replace(record, seats=(frog, Seat("Bear", "bear", "pike")))))
    home.save("computers", replace(ends[0], seats=(Seat("Cat", "cat", "shark"), moments[0].seats[1])))
    home.save("unfinished", own("unfinished", moments[2]))
    wins = sum(0 in record.game().winners for record in ends)
    streak = max(game.scores[0].best_streak for game in home.index.games() if game.finished and game.people)
    assert 0 < wins < 6
    assert home.history().tallies() == dict.fromkeys(["minnow", "perch", "shark"], (0, 0, 0)) | {
        "pike": (6, wins, streak)
    }


def test_only_the_first_play_of_a_deal_to_finish_counts(folder, moments, play_out):
    first = put(folder, "z", moments[-1], dated=1000)
    put(folder, "a", play_out(moments[0], seed=7)[-1], dated=2000)
    put(folder, "copied before the end", moments[3], dated=3000)
    home = caught_up(Home(folder))
    assert ([score.id for score in home.best_scores()], home.newest_unfinished()) == (["z"], None)
    first.unlink()
    assert [score.id for score in caught_up(home).best_scores()] == ["a"]


def test_a_class_that_plays_one_deal_has_a_score_for_each_child(folder, moments):
    game = moments[-1]
    put(folder, "ana", game)
    put(folder, "ben", replace(game, seats=(Seat("Ben", "frog"), game.seats[1])))
    assert sorted(score.id for score in caught_up(Home(folder)).best_scores()) == ["ana", "ben"]


def test_a_file_dated_years_ahead_shows_the_day_its_game_began(folder, moments):
    began = datetime(2020, 5, 1, tzinfo=UTC)
    put(folder, "ahead", replace(moments[1], started=began), dated=2**32)
    assert [game.played for game in caught_up(Home(folder)).index.games()] == [began]


def test_the_first_frame_waits_for_no_slow_import(folder, moments):
    home = Home(folder)
    home.save("a", replace(moments[-1], mode="trip", stop="river"))
    home.change(water="lake")
    script = """
import sys
from pathlib import Path
from tools.driver import Driver
game = Driver(Path(sys.argv[1]), caught_up=False)
slow = {"sqlite3", "fasteners", "gofish_game.store.decks.library"}
slow |= {"ctypes", "subprocess"} if sys.platform == "linux" else set()
print(game.scene.water, slow & set(sys.modules))
"""
    command = [sys.executable, "-c", script, folder]
    assert subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).strip() == "lake set()"
