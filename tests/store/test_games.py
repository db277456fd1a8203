import os
from dataclasses import replace

from gofish_game.arcade.trip import Progress
from gofish_game.store.faults import CannotSave, Unusable
from gofish_game.store.home import Home
from gofish_game.store.records import MAX_ASKS
from gofish_game.words.files import notice
from tests.histories import caught_up, counted, ids, listed, own, put


def test_a_new_home_is_empty_and_looking_writes_nothing(folder):
    home = Home(folder)
    assert (listed(home), home.newest_unfinished(), counted(home)) == ([], None, 0)
    assert home.settings.speed == "normal"
    assert not folder.exists()
    assert (home.load("x"), home.resume("x"), home.take_notices()) == (None, None, [])


def test_a_game_continued_after_each_ask_stays_one_file_and_counts_once(folder, moments):
    Home(folder).save("a", moments[0])
    for record in moments[1:]:
        home = Home(folder)
        id, saved = home.resume(home.newest_unfinished().id)
        assert saved.asks == record.asks[:-1]
        home.save(id, record)
    home.save(id, record)
    assert [path.name for path in (folder / "games").iterdir()] == ["a.json"]
    assert Home(folder).newest_unfinished() is None
    assert counted(Home(folder)) == 1


def test_the_last_played_comes_first(folder, moments):
    home = Home(folder)
    for id, moment in [("a", 1), ("b", 1), ("c", 1), ("a", 2), ("d", -1)]:
        home.save(id, own(id, moments[moment]))
    for copy in (home, Home(folder)):
        assert copy.newest_unfinished().id == "a"
        assert ids(copy) == ["d", "a", "c", "b"]


def test_stars_survive_a_restart(folder, moments):
    Home(folder).save("a", replace(moments[-1], mode="trip", stop="puddle"))
    assert Progress(Home(folder).history().best_of_trip()).stars_at("puddle") >= 1


def test_damaged_files_are_set_aside_and_never_overwritten(folder, moments):
    home = Home(folder)
    home.save("good", moments[1])
    for data in (b"{first", b"{second"):
        path = put(folder, "bad", data)
        assert (home.newest_unfinished().id, ids(home)) == ("good", ["good"])
        [news] = home.take_notices()
        assert isinstance(news, Unusable) and not path.exists()
        assert "bad.json is damaged" in str(notice(news)) and str(news.where) in str(notice(news))
    assert {path.read_bytes() for path in (folder / "damaged").iterdir()} == {b"{first", b"{second"}


def test_a_damaged_file_that_cannot_be_moved_stays(folder, moments):
    path = put(folder, "a", b"{")
    (folder / "damaged").write_text("in the way")
    home = Home(folder)
    assert home.load(home.save("a", moments[1])) == moments[1]
    assert path.read_bytes() == b"{"
    assert [news.where for news in home.take_notices()] == [None]


def test_a_save_sets_aside_damage_done_in_mid_game(folder, moments):
    home = Home(folder)
    home.save("a", moments[1])
    put(folder, "a", b"oops")
    assert home.save("a", moments[2]) == "a"
    assert home.take_notices()[0].where.read_bytes() == b"oops"
    assert Home(folder).load("a") == moments[2]


def test_a_newer_file_is_left_alone_and_mentioned_once(folder, moments):
    path = put(folder, "a", b'{"format": 9}')
    home = Home(folder)
    assert (home.newest_unfinished(), ids(home), home.load("a")) == (None, [], None)
    home.save("a", moments[1])
    [news] = home.take_notices()
    assert "left alone" in str(notice(news)) and "newer version" in str(notice(news))
    assert (len(ids(home)), home.take_notices(), path.read_bytes()) == (1, [], b'{"format": 9}')


def test_old_scraps_of_settings_and_games_are_swept_up(folder, moments):
    home = Home(folder)
    home.save("a", moments[-1])
    home.save("b", moments[1])
    for scrap in (folder / ".1.part", folder / "games/.2.part"):
        scrap.touch()
        os.utime(scrap, (1000, 1000))
    caught_up(home)
    assert list(folder.rglob("*.part")) == []


def test_with_no_folder_to_write_in_play_goes_on_and_is_saved_later(folder, moments):
    folder.write_text("a file where the folder should be")
    home = Home(folder)
    for id, moment in [("a", 1), ("a", -1), ("b", 2), ("c", 1), ("b", 3)]:
        home.save(id, own(id, moments[moment]))
    home.change(music=0)
    assert (home.keep_list("cat", "Pets"), home.make_decks_folder()) == (None, False)
    assert (ids(home), home.settings.music) == (["b", "c", "a"], 0)
    assert home.resume(home.newest_unfinished().id) == ("b", own("b", moments[3]))
    assert home.take_notices() == [CannotSave(folder, full=False)]
    folder.unlink()
    home.change(voice=1)
    assert home.save_everything() is None
    home = Home(folder)
    assert (ids(home), home.settings.music, home.settings.voice) == (["b", "c", "a"], 0, 1)


def test_a_game_too_long_to_read_back_does_not_replace_its_file(folder, moments):
    home = Home(folder)
    home.save("a", moments[1])
    home.save("a", replace(moments[1], asks=moments[1].asks * (MAX_ASKS + 1)), moments[1].game())
    assert [type(news) for news in home.take_notices()] == [CannotSave]
    assert Home(folder).load("a") == moments[1]


def test_two_copies_that_play_on_differently_keep_both_plays_and_count_one(folder, moments, play_out):
    Home(folder).save("a", moments[2])
    copies, plays = (Home(folder), Home(folder)), (moments[2:], play_out(moments[2], seed=7))
    assert plays[0][-1] != plays[1][-1]
    resumed, saved_as = [home.resume("a")[0] for home in copies], {}
    for moment in range(max(map(len, plays))):
        for copy, play in enumerate(plays):
            if moment < len(play):
                saved_as[copy] = copies[copy].save(resumed[copy], play[moment])
    home = Home(folder)
    assert [home.load(saved_as[copy]) for copy in (0, 1)] == [play[-1] for play in plays]
    assert (len(ids(home)), counted(home)) == (2, 1)


def test_a_copy_that_lags_does_not_unfinish_a_game(folder, moments):
    ahead, behind = Home(folder), Home(folder)
    behind.save("a", moments[2])
    ahead.save(ahead.resume("a")[0], moments[-1])
    behind.save("a", moments[3])
    assert [(game.id, game.finished) for game in listed(behind)] == [("a", True)]
