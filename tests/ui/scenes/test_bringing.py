"""How a deck comes in: drops, the command line, and waiting for a slow one."""

import ctypes
import struct
import threading

import pygame
import pytest
from PIL import Image

from gofish_game.engine import Rules
from gofish_game.packs import photos
from gofish_game.packs.importing import reading
from gofish_game.store.records import encode
from gofish_game.ui.job import Job
from gofish_game.ui.scenes.decks.editor.scene import EditorScene
from gofish_game.ui.scenes.decks.waiting import WaitingScene
from gofish_game.ui.sdl import library
from tests.tables import played

WORDS = ["the", "and", "said", "was", "you"]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    return tmp_path / "words.txt"


@pytest.fixture
def reader(monkeypatch):
    """It notes the thread of each real read, and stops halfway while `go` is clear."""

    def grids_of(source, job):
        grids_of.threads.append(threading.current_thread())
        job.progress(1)
        grids_of.halfway.set()
        grids_of.go.wait(30)
        return real(source, job)

    real, grids_of.threads = reading.grids_of, []
    grids_of.halfway, grids_of.go = threading.Event(), threading.Event()
    grids_of.go.set()
    monkeypatch.setattr(reading, "grids_of", grids_of)
    return grids_of


def names(game):
    return [each.one for each in game.scene.draft.whole.sets]


def test_a_deck_is_read_once_off_the_frame_loop_and_again_when_it_changes(launch, path, reader):
    game = launch()
    game.drop(path)
    game.go("tick:0", "undo", "play")
    game.context.stack.home()
    game.go("family")
    assert len(reader.threads) == 1
    path.write_text("\n".join([*WORDS, "they"]))
    game.context.stack.home()
    game.go("family")
    assert len(game.table.pack.sets) == 6
    assert len(reader.threads) == 2 and threading.main_thread() not in reader.threads


@pytest.mark.parametrize("cancel", [False, True])
@pytest.mark.parametrize("way", ["drop", "deal"])
def test_frames_go_on_during_a_slow_read_which_can_be_cancelled(
    launch, path, reader, monkeypatch, way, cancel
):
    game = launch()
    monkeypatch.setattr(Job, "awaited", False)
    reader.go.clear()
    if way == "drop":
        game.drop(path)
    else:
        game.context.change(deck=str(path))
        game.go("family")
    assert reader.halfway.wait(30)
    game.wait(0.5)
    job = game.scene.job
    assert "Reading Words" in game.texts() and 0 < job.done < 1
    game.drop(path)
    assert sum(isinstance(scene, WaitingScene) for scene in game.context.stack.scenes) == 1
    if cancel:
        game.click("cancel")
    reader.go.set()
    job.wait()
    game.wait(0.2)
    assert (game.at_table or isinstance(game.scene, EditorScene)) != cancel
    assert (job.done < 1) == cancel


def test_photos_that_are_dropped_together_are_one_deck_which_outlives_them(launch, tmp_path):
    pictures = [tmp_path / f"{colour}.png" for colour in ("blue", "gold", "pink", "red")]
    for photo in pictures:
        Image.new("RGB", (9, 9), photo.stem).save(photo)
    game = launch()
    game.drop(*pictures)
    game.go("use")
    for photo in pictures:
        photo.unlink()
    game = launch("--players", "Frog,cpu:pike")
    assert [each.one for each in game.table.pack.sets] == ["blue", "gold", "pink", "red"]
    assert all(each.emblem.path.is_file() for each in game.table.pack.sets)


def test_frames_go_on_while_a_games_photos_are_decoded(launch, tmp_path, monkeypatch):
    for colour in ("blue", "gold", "pink", "red"):
        Image.new("RGB", (9, 9), colour).save(tmp_path / f"{colour}.png")
    launch("--deck", str(tmp_path), "--players", "Frog,cpu:pike")
    game, go, load = launch(), threading.Event(), photos.load_photo
    monkeypatch.setattr(photos, "load_photo", lambda *arguments: go.wait(30) and load(*arguments))
    monkeypatch.setattr(Job, "awaited", False)
    game.go("continue")
    assert "Loading the pictures" in game.texts()
    go.set()
    game.scene.job.wait()
    game.tick()
    assert game.at_table


def test_dragged_text_is_one_list_even_over_several_frames(launch):
    game = launch()
    game.post(pygame.DROPBEGIN)
    for word in WORDS:
        game.post(pygame.DROPTEXT, text=word)
        game.tick()
    game.post(pygame.DROPCOMPLETE)
    game.tick()
    assert names(game) == WORDS


def test_a_dropped_name_that_is_not_utf_8_gets_a_message_and_spoils_nothing_else(launch, path):
    game, sdl = launch(), library()
    sdl.SDL_strdup.restype = ctypes.c_void_p
    game.post(pygame.KEYDOWN, key=pygame.K_m)
    game.post(pygame.DROPBEGIN)
    for name in (b"/caf\xe9.txt", str(path).encode(), b"/\xff.txt"):
        sdl.SDL_PushEvent(struct.pack("IIP", pygame.DROPFILE, 0, sdl.SDL_strdup(name)).ljust(64, b"\0"))
    game.post(pygame.DROPCOMPLETE)
    game.app.turn()
    game.tick()
    assert any("Rename it" in text for text in game.texts())
    assert game.context.settings.muted
    assert names(game) == WORDS


def test_a_path_on_the_command_line_is_a_deck_or_a_record(launch, path, tmp_path):
    assert names(launch(str(path))) == WORDS
    assert launch(str(path), "--players", "Frog,cpu:pike").table.pack.id == str(path)
    (tmp_path / "game.json").write_bytes(encode(record := played(Rules(), "Frog,cpu:pike", 3, 0)))
    assert launch(str(tmp_path / "game.json")).table.sitting.record.deck == record.deck


def test_photos_that_are_dropped_on_the_icon_together_are_one_deck(launch, tmp_path):
    colours = ["blue", "gold", "pink", "red"]
    for colour in colours:
        Image.new("RGB", (9, 9), colour).save(tmp_path / f"{colour}.png")
    assert names(launch("--from-desktop", *(str(tmp_path / f"{each}.png") for each in colours))) == colours
