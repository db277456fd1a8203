"""The deck editor, through real input."""

import csv
import io

import pygame
import pytest
from PIL import Image

from gofish_game import cli
from gofish_game.packs.pack import Photo, Word
from gofish_game.ui.art.faces import FaceArt
from gofish_game.ui.scenes.decks.editor.scene import EditorScene
from gofish_game.ui.window import Window

FARM = "English,Spanish\ncat,gato\ndgo,perro\nhen,gallina\npig,cerdo\ncow,vaca\nbird,pájaro\n"


def word(number):
    return "w" + "".join("abcdefghij"[int(digit)] for digit in f"{number:04}")


@pytest.fixture
def opened(launch, tmp_path):
    """The game, with a file of this text just dropped on it."""

    def start(text=FARM, name="farm.csv", encoding="utf-8", **options):
        (tmp_path / name).write_bytes(text.encode(encoding))
        game = launch(**options)
        game.drop(tmp_path / name)
        return game

    return start


def sets(game):
    return {each.one: list(dict.fromkeys(each.faces)) for each in game.scene.draft.pack.sets}


def retype(game, text):
    for _ in game.scene.text:
        game.key(pygame.K_BACKSPACE)
    game.type(text)
    game.enter()


def rows_in_view(game):
    return [int(id[5:]) for id in game.choices if id.startswith("tick:")]


def test_from_a_dropped_list_of_200_words_to_a_game_of_ten_and_its_report(opened, capsys):
    game = opened(
        "".join(f"{word(n)},{word(n).upper()}!\n" for n in range(200)), size="800x600", automatic=True
    )
    assert "farm: 200 sets" in game.texts()
    for _ in range(20):
        game.post(pygame.MOUSEWHEEL, y=-1)
    game.wait(0.2)
    game.go(*(f"tick:{row}" for row in range(60, 69)))
    game.type(word(199))
    game.enter()
    ten = {word(n) for n in (*range(60, 69), 199)}
    assert "10 ticked" in game.texts()
    game.go("practise", "play")
    assert {each.one for each in game.table.pack.sets} == ten
    table = game.table
    game.play_out()
    named = {table.pack.set_of(each.rank).one for each in table.sitting.record.named}
    assert cli.main(["report"]) == 0
    report = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert {row["set"] for row in report} == ten
    assert named and {row["set"] for row in report if int(row["right"]) + int(row["missed"])} == named


def test_a_week_is_two_presses_from_a_game_and_is_remembered(opened, launch):
    game = opened("Week,Word\n" + "".join(f"Week {n // 10 + 1},{word(n)}\n" for n in range(200)))
    game.go("group:Week 3", "play")
    week = [word(n) for n in range(20, 30)]
    assert [each.one for each in game.table.pack.sets] == week
    game = launch("--players", "Frog,cpu:pike")
    assert [each.one for each in game.table.pack.sets] == week


def test_too_few_ticks_say_so_and_clearing_them_plays_everything(opened):
    game = opened()
    game.go("tick:0", "tick:2", "play")
    assert "has 2 ticked" in game.refusal and "Tick 2 more sets." in game.texts()
    game.go("all")
    assert len(sets(game)) == 6


def test_some_letters_of_a_built_in_deck_can_be_ticked(launch):
    game = launch()
    game.go("decks", "deck:letters", "menu:2", "ten", "play")
    assert "".join(each.one for each in game.table.pack.sets) == "CDEFGHIJKL"
    game = launch()
    game.go("continue")
    assert game.table.pack.built_in


def test_a_search_ignores_accents_and_escape_clears_it_first(opened):
    game = opened()
    game.type("PAJ")
    assert rows_in_view(game) == [5]
    game.key(pygame.K_ESCAPE)
    assert len(rows_in_view(game)) == 6
    game.go("search", "key:24")  # a "g", on the keyboard that a finger or a pad uses
    game.go("done", "all")
    assert list(sets(game)) == ["cat", "dgo", "hen", "pig"]


@pytest.mark.parametrize("weeks", [False, True])
def test_a_typo_that_was_searched_for_stays_in_view_once_it_is_fixed(opened, weeks):
    names = [*map(word, range(25)), "becuase", *map(word, range(26, 40))]
    rows = [f"Week {n // 10 + 1},{name}" if weeks else name for n, name in enumerate(names)]
    game = opened("\n".join(["Week,Word"] * weeks + rows))
    game.type("becu")
    game.go(f"cell:25:{game.scene.draft.deck.name}")
    assert game.scene.text == "becuase"
    retype(game, "because")
    assert "because" in game.texts() and 25 in rows_in_view(game)


def test_fixing_deleting_and_undoing_never_touch_the_file(opened, launch, tmp_path):
    game = opened()
    game.go("cell:1:0")
    retype(game, "dog")
    game.go("menu:2", "delete", "menu:3", "delete")
    game.key("z", pygame.KMOD_LCTRL)
    game = launch()
    game.go("decks", f"deck:{tmp_path / 'farm.csv'}")
    assert list(sets(game)) == ["cat", "dog", "pig", "cow", "bird"]
    game.go("file", "afresh")
    assert list(sets(game))[1:3] == ["dgo", "hen"]
    game.go("undo")
    assert "dog" in sets(game)
    assert (tmp_path / "farm.csv").read_bytes() == FARM.encode()


def test_the_columns_and_the_header_can_be_chosen(opened):
    game = opened("Beast,Bestia,Noise\n" + "".join(f"a{x},b{x},c{x}\n" for x in "wxyz"))
    assert "Beast" in sets(game)
    game.go("file", "header", "column:1", "ask", "column:2", "hide")
    assert sets(game) == {f"b{x}": [Word(f"a{x}")] for x in "wxyz"}


def test_a_file_that_makes_no_deck_opens_so_that_its_separator_can_be_chosen(opened):
    game = opened("big cat\nold dog\n" * 3, "two.txt")
    game.go("play")
    assert "at least 4 sets" in game.refusal
    game.go("file", "separator", "pick:words")
    assert list(sets(game)) == ["big", "cat", "old", "dog"]


def test_another_encoding_keeps_the_ticks(opened):
    game = opened("кот\nпёс\nёж\nбык\nлев\n", "ru.txt", "koi8_r")
    game.go("file", "encoding", "pick:cp1252", "all", "tick:1", "file", "encoding", "pick:koi8_r")
    assert list(sets(game)) == ["кот", "ёж", "бык", "лев"]


def test_a_deck_is_typed_renamed_deleted_and_brought_back(launch):
    game = launch()
    game.go("decks", "new")
    for line in ("the", "and", "7 = 3 + 4 = 9 - 2", "said", ""):
        game.type(line)
        game.enter()
    assert sets(game)["7"] == [Word("3 + 4"), Word("9 - 2")]
    id = game.scene.draft.deck.id
    game.go("more", "rename")
    retype(game, "Monday")
    game.go("more", "delete")
    assert f"deck:{id}" not in game.choices
    game.go("undo", f"deck:{id}")
    game = launch("--deck", "monday", "--players", "Frog,cpu:pike")
    assert (game.table.pack.title, len(game.table.pack.sets)) == ("Monday", 4)


def test_a_picture_goes_on_the_set_that_it_is_dropped_on_and_outlives_its_file(opened, tmp_path, monkeypatch):
    game = opened()
    Image.new("RGB", (60, 40), "red").save(picture := tmp_path / "IMG_1.jpg")
    monkeypatch.setattr(Window, "pointer", game.where("cell:3:0"))
    game.drop(picture)
    picture.unlink()
    spanish, photo = sets(game)["pig"]
    assert spanish == Word("cerdo") and photo.path.is_file()
    assert any(isinstance(item.art, FaceArt) and item.art.face == photo for item in game.picture)
    game.go("cell:3:2", "remove")
    assert sets(game)["pig"] == [spanish]


def test_a_missing_picture_is_named_and_can_be_replaced(opened, tmp_path):
    game = opened("cat,cat.png\ndog\nhen\npig\n")
    game.go("play")
    assert "cat.png" in game.refusal
    Image.new("RGB", (6, 4)).save(tmp_path / "other.png")
    game.drop(tmp_path / "other.png")
    game.go("play")
    assert isinstance(game.table.pack.sets[0].emblem, Photo)


def test_the_language_is_chosen_by_ear_and_goes_into_the_game(opened, monkeypatch):
    game, said = opened(), []
    monkeypatch.setattr(game.context.speaker, "say", said.append)
    game.go("hear:2", "more", "language", "pick:fr", "done", "play")
    assert game.table.pack.language == "fr"
    hens = [line for line in said if str(line) == "hen"]
    assert len(hens) == 2 and hens[0] != hens[1]  # once in each language


def test_2000_rows_scroll_by_wheel_finger_and_bar_with_a_screenful_of_work(opened):
    game = opened("".join(f"{word(n)}\n" for n in range(2000)), "long.txt", speed="normal")
    game.settle()
    places = []
    game.on_frame = lambda: places.append((game.scene.sheet.scroller.top, len(game.picture)))
    game.post(pygame.MOUSEWHEEL, y=-1)
    game.wait(0.6, 1 / 60)
    tops = [top for top, _ in places]
    assert tops == sorted(tops) and len(set(tops)) > 10 and tops[-1] == 3
    game.drag("tick:9", "tick:5")
    game.wait(1)
    assert rows_in_view(game)[0] >= 7 and not game.scene.draft.deck.ticked
    track, pixel = game.scene.sheet.layout.track, game.context.screen.pixel
    game.click_at(pixel(track.cx, track.bottom - 4))
    game.wait(0.2)
    assert rows_in_view(game)[-1] == 1999
    assert max(items for _, items in places) < 250


def test_a_pad_alone_goes_down_the_list_and_on_to_play(opened):
    game = opened("".join(f"{word(n)}\n" for n in range(40)), "list.txt")

    def press(*buttons):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                game.post(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"), instance_id=0)
            game.tick()

    press("DPAD_LEFT", "DPAD_LEFT", *["DPAD_DOWN"] * 25, *["A", "DPAD_DOWN"] * 4, "DPAD_LEFT", "A")
    assert [each.one for each in game.table.pack.sets] == [word(n) for n in range(25, 29)]


def test_the_ticked_sets_are_printed_and_the_deck_is_shared(opened, launch, tmp_path, home, monkeypatch):
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: None)  # the file manager
    game = opened()
    game.go("all", "tick:1", "print")
    assert any("20 cards" in text for text in game.texts())
    game.go("back", "practise", "more", "share")
    game = launch(folder=tmp_path / "colleague")
    game.drop(shared := home / "shared/farm.zip")
    shared.unlink()
    game.go("play")
    assert (len(game.table.pack.sets), game.table.pack.practise) == (5, True)


def test_a_second_drop_takes_the_place_of_the_open_editor(opened, tmp_path):
    game = opened()
    game.go("cell:0:0")
    game.drop(tmp_path / "farm.csv")
    assert [type(scene) for scene in game.context.stack.scenes[1:]] == [EditorScene]
