import json
import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.importing.reading import read, read_text
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Dots, Photo, Pips, TenFrame, Word
from gofish_game.packs.remarks import BadDeck, Doubt, Remark
from gofish_game.packs.rotation import for_game
from gofish_game.packs.saved import from_saved, to_saved
from gofish_game.packs.shelf import deck_paths, find
from gofish_game.words.decks import refusal

SUMS = "3 + 4 = 7\n5 + 2 = 7\n1 + 1 = 2\n1 + 2 = 3\n2 + 2 = 4\n"


def names(pack):
    return [each.one for each in pack.sets]


def test_the_built_in_packs_line_up_with_the_ranks():
    sizes = {name: len(pack.sets) for name, pack in BUILT_IN.items()}
    assert sizes == {"creatures": 13, "classic": 13, "numbers": 13, "letters": 26, "shapes": 13}
    classic = BUILT_IN["classic"]
    assert (classic.set_of("K").many, classic.set_of("6").many) == ("Kings", "Sixes")
    assert (classic.face_of("TH"), classic.set_of("T").emblem) == (Pips("TH"), Word("10"))
    assert BUILT_IN["numbers"].sets[6].faces == (Word("7"), Word("seven"), Dots(7), TenFrame(7))


def test_rows_are_grouped_by_the_column_asked_with():
    reading = read_text(SUMS, "Sums")
    assert reading.places == (0, 1)
    pack, remarks = make_pack(reading, DeckOptions(column=1))
    assert (names(pack), remarks) == (["7", "2", "3", "4"], ())
    assert pack.sets[0].faces == (Word("3 + 4"), Word("5 + 2")) * 2
    assert make_pack(reading, DeckOptions())[1] == (Remark(Doubt.SHARED_FACE, ("7",)),)


def test_a_column_that_leaves_too_few_sets_is_refused():
    with pytest.raises(BadDeck) as caught:
        make_pack(read_text(SUMS.replace("= 4", "= 7"), "Sums"), DeckOptions(column=1))
    assert "Sums has 3" in str(refusal(caught.value))


def test_a_remembered_column_that_has_gone_falls_back_to_the_first():
    assert names(make_pack(read_text(SUMS, "Sums"), DeckOptions(column=5))[0])[0] == "3 + 4"


def test_pictures_are_emblems_and_never_asked_with(tmp_path, picture):
    photo = Photo(picture("cat.png"))
    path = tmp_path / "list.csv"
    path.write_text("English,Picture,Spanish\ncat,cat.png,gato\ndog,,perro\nfox,,zorro\nbee,,abeja\nox,,\n")
    reading = read(path)
    assert (reading.id, reading.places) == (str(path), (0, 2))
    pack, remarks = make_pack(reading, DeckOptions(column=1))
    assert [each.emblem for each in pack.sets[:2]] == [photo, Word("perro")]
    assert remarks == (Remark(Doubt.NOTHING_TO_ASK, ("ox",)),)


def test_a_built_in_pack_takes_the_question_and_practise():
    pack, remarks = make_pack(BUILT_IN["classic"], DeckOptions(3, " ¿Tienes {}? ", practise=True))
    assert (pack.sets, remarks) == (BUILT_IN["classic"].sets, ())
    assert (pack.question, pack.practise, pack.indexed) == ("¿Tienes {}?", True, False)
    assert make_pack(pack, DeckOptions(question="Hola"))[1] == (Remark(Doubt.NO_SLOT, ("Hola",)),)


def test_the_least_played_sets_come_first_in_the_packs_order():
    played = Counter()
    for seed in range(13):
        chosen = names(for_game(BUILT_IN["letters"], 8, played, Random(seed)))
        assert chosen == sorted(chosen)
        played.update(chosen)
    assert played == dict.fromkeys(names(BUILT_IN["letters"]), 4)


@pytest.mark.parametrize("name", ["creatures", "classic", "numbers", "shapes"])
def test_a_pack_with_a_set_for_each_rank_keeps_its_first(name):
    pack = BUILT_IN[name]
    assert for_game(pack, 7, {pack.sets[0].one: 9}, Random(1)).sets == pack.sets[:7]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_pack_is_saved_whole(name):
    pack, _ = make_pack(for_game(BUILT_IN[name], 9, {}, Random(1)), DeckOptions(0, "{}?", practise=True))
    assert from_saved(json.loads(json.dumps(to_saved(pack)))) == (pack, ())


def test_a_pack_with_a_blank_title_or_an_endless_question_can_be_saved(tmp_path):
    (tmp_path / "_.txt").write_text(SUMS)
    pack, _ = make_pack(read(tmp_path / "_.txt"), DeckOptions(question="{}" + "?" * 2000))
    assert from_saved(to_saved(pack)) == (pack, ())


def test_the_plain_creatures_need_no_saving():
    assert to_saved(for_game(BUILT_IN["creatures"], 7, {}, Random(1))) is None
    assert from_saved(None) == (BUILT_IN["creatures"], ())


def test_a_game_opens_after_its_deck_has_changed_or_gone(tmp_path, picture):
    paths = [picture(f"pets/{name}.png") for name in "abcd"]
    saved = to_saved(make_pack(read(tmp_path / "pets"), DeckOptions())[0])
    paths[0].unlink()
    pack, remarks = from_saved(saved)
    assert [each.faces[3] for each in pack.sets[:2]] == [Word("a"), Photo(paths[1])]
    assert remarks == (Remark(Doubt.PICTURE_GONE, ("a.png",)),)
    shutil.rmtree(tmp_path / "pets")
    pack, remarks = from_saved(saved)
    assert [each.emblem for each in pack.sets] == [Word(name) for name in "abcd"]
    assert Remark(Doubt.DECK_GONE, ("pets",)) in remarks


@pytest.mark.parametrize(
    ("key", "value"),
    [("id", 7), ("title", None), ("question", []), ("practise", "yes"), ("sets", {}), ("sets", [1] * 13)],
)
def test_a_damaged_save_names_the_field(key, value):
    with pytest.raises(BadDeck) as caught:
        from_saved({**to_saved(BUILT_IN["shapes"]), key: value})
    assert key in str(refusal(caught.value))


@pytest.mark.parametrize(
    "face",
    [
        {"drawing": "../x"},
        {"dots": 14},
        {"dots": True},
        {"ten_frame": 0},
        {"pips": "X1"},
        {"word": "\0"},
        "a",
    ],
)
def test_a_saved_face_must_be_one_that_can_be_drawn(face):
    saved = to_saved(BUILT_IN["numbers"])
    saved["sets"][2]["faces"][1] = face
    with pytest.raises(BadDeck) as caught:
        from_saved(saved)
    assert "sets[2].faces" in str(refusal(caught.value))


def test_a_save_needs_a_set_for_each_rank():
    with pytest.raises(BadDeck):
        from_saved(to_saved(for_game(BUILT_IN["shapes"], 7, {}, Random(1))), ranks=8)


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_saved_deck_is_recognised_whatever_its_names_were(id):
    pack = replace(BUILT_IN[id], sets=BUILT_IN[id].sets[2:9])
    saved = to_saved(pack) | {"title": "Baraja"}
    for number, each in enumerate(saved["sets"]):
        each.update(one=f"cosa {number}", many=f"cosas {number}")
        each["faces"][1] = {"word": "tres"}
    assert from_saved(saved) == (pack, ())


def test_a_save_cannot_claim_the_voice_for_other_sets():
    saved = to_saved(BUILT_IN["shapes"])
    saved["sets"][0].update(one="Blob", emblem={"word": "Blob"})
    assert not from_saved(saved)[0].built_in


def test_the_shelf_holds_lists_and_folders_of_pictures(tmp_path, picture):
    assert deck_paths(tmp_path / "missing") == []
    picture("pets/cat/1.png")
    (tmp_path / "empty").mkdir()
    for name in ("week 10.csv", "Week 2.TXT", ".hidden.txt", "~$open.xlsx", "sheet.pdf"):
        (tmp_path / name).touch()
    assert [path.name for path in deck_paths(tmp_path)] == ["pets", "Week 2.TXT", "week 10.csv"]


def test_a_deck_is_found_by_id_path_or_name(tmp_path):
    path = tmp_path / "Sums.txt"
    path.write_text(SUMS)
    assert find("Classic", tmp_path, {}) == "classic"
    assert {find(name, tmp_path, {}) for name in (str(path), "sums", "Sums.txt")} == {str(path)}
    with pytest.raises(BadDeck) as caught:
        find("dinosaurs", tmp_path, {})
    assert all(name in str(refusal(caught.value)) for name in ("dinosaurs", *BUILT_IN))
