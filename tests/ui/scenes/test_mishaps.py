"""What a family's computer does to the data folder, met through the real game."""

import errno
import json
import os
import shutil
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image

from gofish_game.engine import Rules
from gofish_game.packs.pack import Photo
from gofish_game.store.home import Home
from gofish_game.store.records import read_record
from tests.histories import own, put
from tests.tables import played

FINISHED = played(Rules(ranks=5), "Frog,cpu:perch", 1)
BEGUN = replace(FINISHED, asks=())
WORDS = ["the", "and", "said", "was", "you"]
SMALL = ("--players", "Frog,cpu:minnow", "--rules", "ranks=4")


@pytest.fixture
def full_disk(monkeypatch):
    @contextmanager
    def refusing():
        def refuse(*_):
            raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", refuse)
            yield

    return refusing


def drop(game, *paths):
    for path in paths:
        game.post(pygame.DROPFILE, file=str(path))
    game.tick()


def close_window(game):
    game.post(pygame.WINDOWCLOSE)
    game.post(pygame.QUIT)
    game.tick()


def on_disk(home):
    return [read_record(path).game().turn is None for path in home.glob("games/*.json")]


def shows(game, words):
    return any(words in text for text in game.texts())


def photos_in(folder, count=5):
    folder.mkdir(parents=True)
    for number in range(count):
        Image.new("RGB", (8, 8), (8 * number, 0, 0)).save(folder / f"red {'x' * number}.png")
    return folder


# Saving


def test_a_refused_game_is_saved_at_quit_once_there_is_room(launch, home, full_disk):
    with full_disk():
        game = launch(*SMALL)
        game.play_out()
    close_window(game)
    assert (game.context.closing, on_disk(home)) == (True, [True])


def test_a_refused_game_and_setting_are_tried_again_unasked(launch, home, full_disk):
    with full_disk():
        game = launch(*SMALL)
        game.play_out()
        game.key("m")
    game.wait(6, 0.2)
    assert (on_disk(home), Home(home).settings.muted) == ([True], True)


@pytest.mark.parametrize("answer", ["stay", "again", "leave", "close"])
def test_quitting_says_so_first_if_a_game_would_be_lost(launch, home, full_disk, answer):
    with full_disk():
        game = launch(*SMALL)
        game.play_out()
        close_window(game)
        assert not game.context.closing and shows(game, "a game will be lost")
        game.go("again")
        assert not game.context.closing
    close_window(game) if answer == "close" else game.go(answer)
    assert (game.context.closing, on_disk(home)) == (answer != "stay", [True] * (answer == "again"))


def test_a_file_that_is_held_open_for_a_second_is_still_saved(home, monkeypatch):
    slept, rename = [], Path.replace

    def held(scrap, path):
        if sum(slept) < 1:
            raise PermissionError
        return rename(scrap, path)

    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(Path, "replace", held)
    store = Home(home)
    store.save("a", FINISHED)
    assert (on_disk(home), store.take_notices()) == ([True], [])


def test_on_macos_a_finished_game_is_flushed_past_the_drives_cache(home, monkeypatch):
    store, asked = Home(home), []
    store.save("a", BEGUN)
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    store.save("a", FINISHED)
    assert fcntl.F_FULLFSYNC in asked


# Decks


@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
def test_a_deck_inside_the_data_folder_goes_with_it(launch, home, tmp_path, move):
    game = launch()
    drop(game, photos_in(home / "decks/reds"))
    game.go("practise", "play")
    stored = "".join(path.read_text(encoding="utf-8") for path in home.rglob("*.json"))
    game.app.close()
    move(home, elsewhere := tmp_path / "elsewhere")
    game = launch(folder=elsewhere)
    for way in (("continue",), ("little",)):
        game.context.stack.home()
        game.go(*way)
        faces = {face for each in game.table.pack.sets for face in each.faces}
        assert {isinstance(face, Photo) and face.path.parent for face in faces} == {elsewhere / "decks/reds"}
        assert game.table.pack.practise and not game.context.notices.picture
    assert json.dumps(str(home))[1:-1] not in stored


@pytest.mark.parametrize("number", [errno.EACCES, errno.EIO, errno.ENODEV])
def test_a_remembered_deck_that_cannot_be_reached_says_why(launch, tmp_path, monkeypatch, number):
    (path := tmp_path / "drive/words.txt").parent.mkdir()
    path.write_text("\n".join(WORDS))
    game, stat = launch(), os.stat
    drop(game, path)
    game.go("use")

    def unreachable(what, **options):
        if str(what).startswith(str(path.parent)):
            raise OSError(number, os.strerror(number))
        return stat(what, **options)

    monkeypatch.setattr(os, "stat", unreachable)
    game.go("decks", f"deck:{path}")
    assert shows(game, f"words.txt could not be read: {os.strerror(number)}")
    game.go("back", "little")
    assert game.table.pack.id == "creatures"


def test_a_pasted_list_that_cannot_be_kept_plays_for_this_run_only(launch, home, monkeypatch):
    Home(home).change(deck="shapes")
    (home / "decks").write_text("in the way")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\n".join(WORDS))
    game = launch()
    game.key("v", pygame.KMOD_LCTRL)
    game.go("play")
    assert [each.one for each in game.table.pack.sets] == WORDS
    game.play_out()
    game.go("again")
    assert [each.one for each in game.table.pack.sets] == WORDS
    assert "pasted" not in (home / "settings.json").read_text()
    assert launch().context.settings.deck == "shapes"


def test_a_dead_pasted_name_that_is_remembered_is_forgotten(launch, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "deck": "pasted-0a1b2c3d"}')
    game = launch()
    game.go("little")
    assert game.table.pack.id == "creatures" and not shows(game, "pasted")


# Counting and continuing


def test_a_copied_game_counts_once(launch, home):
    shutil.copy(put(home, "a", own("a", FINISHED)), home / "games/a - Copy.json")
    game = launch()
    game.go("scores")
    assert (game.scene.levels["perch"].games, len(game.scene.best)) == (1, 1)
    game.go("back", "games")
    assert game.scene.count() == 1


def test_continue_passes_over_a_game_with_no_person_in_it(launch, home):
    put(home, "mine", own("mine", BEGUN), dated=1000)
    put(home, "theirs", replace(played(Rules(ranks=5), "cpu:pike,cpu:perch", 2), asks=()), dated=2000)
    game = launch()
    game.reach("continue")
    game.click("continue")
    assert game.table.sitting.record.people


@pytest.mark.parametrize("index", ["kept", "lost"])
def test_continue_takes_the_last_played_after_the_clock_is_set_back(launch, home, index):
    put(home, "older", own("older", BEGUN), dated=time.time() + 86400)
    launch().go("little")
    if index == "lost":
        launch().app.close()
        shutil.rmtree(home / "index", ignore_errors=True)
    game = launch()
    game.go("continue")
    assert game.table.sitting.record.mode == "little"


def test_the_best_score_ever_is_hailed_after_abandoned_games(launch):
    for seed in (3, 2, 1):
        game = launch(seed=seed)
        game.go("little")
    game.play_out()
    assert "Best score ever!" in game.texts()


def test_a_list_opens_at_once_and_fills_while_its_index_is_rebuilt(launch, home):
    for number in range(60):
        put(home, number, own(str(number), FINISHED))
    game = launch(caught_up=False)
    game.context.home.survey.work = lambda _, work=game.context.home.survey.work: [work(0) for _ in range(5)]
    game.go("games")
    game.until(lambda: game.scene.count())
    assert "game:0" in game.choices and game.scene.count() < 60 and shows(game, "Counting your games")
    game.until(lambda: game.scene.count() == 60)
    assert not shows(game, "Counting your games")


# Notices


def test_thirty_bad_files_dropped_together_make_one_notice(launch, tmp_path):
    game = launch()
    drop(game, *(tmp_path / f"{number}.txt" for number in range(30)))
    assert shows(game, "There is no file")
    game.wait(12, 0.2)
    assert not shows(game, "There is no file")


def test_a_failed_save_goes_before_other_notices_which_then_return(launch, tmp_path, full_disk):
    game = launch()
    drop(game, *(tmp_path / f"{number}.txt" for number in range(3)))
    with full_disk():
        game.key("m")
    assert shows(game, "cannot save")
    game.key(pygame.K_ESCAPE)
    assert shows(game, "There is no file") and shows(game, "2 more like this")


@pytest.mark.parametrize("press", ["click", "back"])
def test_a_press_dismisses_a_notice_and_only_back_does_anything_else(launch, tmp_path, press):
    game = launch()
    scene = game.scene
    drop(game, tmp_path / "nothing.txt")
    game.key(pygame.K_RIGHT)
    (note,) = (item for item in game.picture if "nothing.txt" in str(getattr(item.art, "text", "")))
    game.click_at(game.context.screen.pixel(note.x, note.y)) if press == "click" else game.key(
        pygame.K_ESCAPE
    )
    assert not shows(game, "nothing.txt")
    assert (game.scene is scene) == (press == "click")


def test_many_bad_files_make_one_notice(launch, home):
    for number in range(30):
        put(home, number, b"{")
    game = launch()
    assert shows(game, "is damaged") and shows(game, "29 more like this")
