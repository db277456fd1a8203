"""Edits in the data folder, and the one file that carries a deck to a colleague."""

import json
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from gofish_game import cli
from gofish_game.packs.editing import edits
from gofish_game.packs.importing.choices import Choices
from gofish_game.packs.importing.grouping import label
from gofish_game.packs.making import make_pack, sets_of
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.remarks import BadDeck, Fault, Notes
from gofish_game.store.home import Home

SAMPLES = Path(__file__).parents[1] / "samples"
FARM = "English,Spanish\ncat,gato\ndgo,perro\nhen,gallina\npig,cerdo\ncow,vaca\nfox,zorro\n"
EDITED = ["cat gato", "dog perro", "pig cerdo", "cow vaca", "owl búho"]


def quiet(done):
    pass


def reopened(home, path):
    return Home(home).library.open(str(path), {})


def in_play(deck):
    return [" ".join([each.name, *map(label, each.faces)]) for each in sets_of(deck, deck.in_play, Notes())]


@pytest.fixture
def farm(home, tmp_path):
    """A list with a fix, a deletion, a typed set, and all ticked but the fox."""
    (path := tmp_path / "farm.csv").write_text(FARM)
    deck = edits.delete(edits.write(reopened(home, path), 1, 0, "dog"), [2])
    Home(home).library.keep(edits.add_set(edits.tick(deck, range(5), True), ["owl", "búho"]))
    return path


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        (FARM, EDITED),
        (FARM.replace("cat,", "ant,hormiga\ncat,"), EDITED),
        (FARM.replace("dgo", "dog"), EDITED),
        (FARM.replace("perro", "can"), [each.replace("perro", "can") for each in EDITED]),
        (FARM.replace("pig,cerdo\n", ""), [each for each in EDITED if each != "pig cerdo"]),
        (
            "".join(f"{'#' if n == 0 else n};{x.replace(',', ';')}\n" for n, x in enumerate(FARM.split())),
            EDITED,
        ),
    ],
)
def test_edits_follow_a_file_that_changes(home, farm, changed, expected):
    farm.write_text(changed)
    assert in_play(reopened(home, farm)) == expected


def test_edits_follow_columns_that_change_places(home, farm):
    Home(home).library.keep(edits.show_column(reopened(home, farm), 1, True))
    farm.write_text("".join(",".join(line.split(",")[::-1]) + "\n" for line in FARM.split()))
    assert in_play(reopened(home, farm)) == EDITED


def test_a_typed_set_keeps_its_face_when_the_file_loses_that_column(home, farm):
    library = Home(home).library
    misread = library.read_again(library.open(str(farm), {}), Choices(separator="tab"), quiet)
    assert in_play(library.read_again(misread, Choices(separator="comma"), quiet))[-1] == "owl búho"
    farm.write_text("cat\nhen\npig\ncow\n")
    library.keep(library.open(str(farm), {}))
    assert in_play(reopened(home, farm)) == ["cat", "pig", "cow", "owl búho"]


def test_next_weeks_words_in_the_same_file_are_all_played(home, tmp_path):
    (path := tmp_path / "spelling.txt").write_text("a\nb\nc\nd\ne")
    Home(home).library.keep(edits.delete(edits.tick(reopened(home, path), range(4), True), [4]))
    path.write_text("v\nw\nx\ny\nzz")
    assert in_play(reopened(home, path)) == ["v", "w", "x", "y", "zz"]


def test_an_edited_deck_outlives_its_file_and_moves_with_the_data_folder(home, farm, tmp_path):
    farm.unlink()
    shutil.move(home, tmp_path / "moved")
    deck = reopened(tmp_path / "moved", farm)
    assert (in_play(deck), deck.out_of_reach.fault) == (EDITED, Fault.NOT_FOUND)


def test_damaged_edits_are_set_aside_and_newer_ones_left_alone(home, farm):
    (kept,) = (home / "edits").iterdir()
    kept.write_text(newer := '{"format": 2}')
    library = Home(home).library
    library.keep(edits.delete(library.open(str(farm), {}), [0]))
    assert (kept.read_text(), len(library.open(str(farm), {}).living)) == (newer, 5)
    kept.write_text("{")
    again = Home(home)
    assert len(again.library.open(str(farm), {}).living) == 6
    assert again.take_notices()[0].where.read_text() == "{"


def test_edits_are_saved_again_once_their_file_can_be_read(home, farm):
    (kept,) = (home / "edits").iterdir()
    good, library = kept.read_bytes(), Home(home).library
    kept.write_text('{"format": 2}')
    library.open(str(farm), {})
    kept.write_bytes(good)
    library.keep(edits.delete(library.open(str(farm), {}), [0]))
    assert in_play(reopened(home, farm)) == EDITED[1:]


def test_edits_that_the_disk_refuses_are_saved_later(home, farm):
    shutil.rmtree(home / "edits")
    (home / "edits").write_text("in the way")
    running = Home(home)
    running.library.keep(edits.delete(running.library.open(str(farm), {}), [0]))
    assert running.take_notices()
    (home / "edits").unlink()
    running.save_everything()
    assert len(reopened(home, farm).living) == 5


@pytest.fixture
def exported(home, farm, tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "a private camera"
    Image.effect_noise((1200, 90), 50).convert("RGB").save(tmp_path / "cat.jpg", exif=exif)
    (tmp_path / "miaow.wav").write_bytes(b"RIFF miaow")
    deck = edits.add_picture(reopened(home, farm), 0, tmp_path / "cat.jpg")
    deck = edits.add_sound(edits.ask_with(deck, 1), 0, tmp_path / "miaow.wav")
    options = DeckOptions(question="¿Tienes {}?", practise=True, title="Granja", language="es-MX")
    return Home(home).library.export(deck, options, quiet)


def assert_whole(deck):
    pack, _ = make_pack(deck, deck.options({}))
    assert [each.one for each in pack.sets] == ["gato", "perro", "cerdo", "vaca", "búho"]
    assert (pack.title, pack.question, pack.practise, pack.language) == (
        "Granja",
        "¿Tienes {}?",
        True,
        "es-MX",
    )
    assert pack.sets[0].sound.read_bytes() == b"RIFF miaow"
    with Image.open(pack.sets[0].emblem.path) as picture:
        assert picture.width == 1000
    assert len(deck.living) == 6


def test_a_colleague_gets_the_whole_deck_and_nothing_private(exported, tmp_path):
    with zipfile.ZipFile(exported) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert not [x for x in ("a private camera", "dgo", "gallina", tmp_path.name) if x.encode() in everything]
    for name in ("cat.jpg", "miaow.wav", "farm.csv"):
        (tmp_path / name).unlink()
    assert_whole(reopened(tmp_path / "colleague", exported))


def test_a_colleagues_new_edition_brings_its_own_ticks(home, farm, exported, tmp_path):
    colleague = Home(tmp_path / "colleague").library
    colleague.keep(colleague.open(str(exported), {}))
    deck = edits.tick(edits.tick(reopened(home, farm), [0], False), [5], True)
    Home(home).library.export(deck, DeckOptions(), quiet).replace(exported)
    assert [each.split()[0] for each in in_play(colleague.open(str(exported), {}))][2:4] == ["cow", "fox"]


def test_the_samples_still_open(home):
    assert_whole(reopened(home, SAMPLES / "format-1-deck.zip"))
    shutil.copytree(SAMPLES / "format-1-edits", home, dirs_exist_ok=True)
    assert in_play(reopened(home, home / "decks/farm.csv")) == ["cat gato cat.png", *EDITED[1:]]
    assert not reopened(home, home / "decks/farm.csv").bad_pictures
    assert in_play(reopened(home, home / "decks/My deck.gofish")) == ["the", "and", "said", "7 3 + 4"]


def test_the_first_releases_column_to_ask_with_is_kept(home, farm):
    shutil.rmtree(home)
    deck = Home(home).library.open(str(farm), {str(farm): DeckOptions(column=1)})
    Home(home).library.keep(edits.delete(deck, [5]))
    assert in_play(reopened(home, farm))[0] == "gato cat"


def with_table(archive, change):
    with zipfile.ZipFile(archive) as old:
        files = {name: old.read(name) for name in old.namelist()}
    change(table := json.loads(files["deck.json"]))
    with zipfile.ZipFile(path := archive.with_name("changed.zip"), "w") as new:
        for name, data in (files | {"deck.json": json.dumps(table)}).items():
            new.writestr(name, data)
    return path


@pytest.mark.parametrize("outside", ["../../../cat.jpg", "{tmp}/cat.jpg", "..\\cat.jpg", "C:cat.jpg"])
def test_a_shared_deck_can_name_no_file_outside_itself(home, exported, tmp_path, outside):
    photo = {"photo": outside.format(tmp=tmp_path)}
    with pytest.raises(BadDeck) as refusal:
        reopened(home, with_table(exported, lambda table: table["rows"][0]["cells"].update({"2": photo})))
    assert refusal.value.fault is Fault.BAD_BUNDLE
    assert not list((home / "unpacked").iterdir())


@pytest.mark.parametrize("outside", ["../../../private.png", "{tmp}/private.png", "..\\..\\..\\private.png"])
def test_a_zipped_list_finds_its_pictures_only_in_the_zip(home, tmp_path, outside):
    Image.new("RGB", (4, 4)).save(private := tmp_path / "private.png")
    assert (home / "unpacked/any/../../../private.png").resolve() == private.resolve()
    with zipfile.ZipFile(path := tmp_path / "list.zip", "w") as archive:
        archive.writestr("list.csv", f"a,{outside.format(tmp=tmp_path)}\nb,/photos/own.png\nc,d\ne,f")
        archive.write(private, "own.png")
    deck = reopened(home, path)
    assert all(picture.is_relative_to(home / "unpacked") for picture in deck.pictures)
    assert [(path.name, bad.fault) for path, bad in deck.bad_pictures.items()] == [
        ("private.png", Fault.PICTURE_MISSING)
    ]


def test_any_wrong_value_in_a_shared_deck_is_refused_or_harmless(home, exported):
    rng, refused = Random(1), set()

    def spoil(value):
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.7:
            return spoil(value[key])
        value[key] = rng.choice([None, -1, 99, True, "", "\0\ud800", [], {}, {"photo": 1}, {"9": "x"}])
        return None

    for _ in range(80):
        try:
            deck = reopened(home, with_table(exported, spoil))
            make_pack(deck, deck.given)
        except BadDeck as error:
            refused.add(error.fault)
    assert Fault.BAD_BUNDLE in refused


def test_check_deck_reads_any_zip_and_leaves_nothing_behind(exported, home, tmp_path, capsys):
    def check(path=None, **files):
        with zipfile.ZipFile(tmp_path / "some.zip", "w") as archive:
            for name, data in files.items():
                archive.writestr(f"Class 2/{name.replace('_', '.')}", data)
        code = cli.main(["check-deck", str(path or tmp_path / "some.zip")])
        out, err = capsys.readouterr()
        return err if code else [line.split("\t") for line in out.splitlines()]

    pictures = {f"{name}_jpg": (tmp_path / "cat.jpg").read_bytes() for name in "abcd"}
    assert check(exported)[0] == ["gato", "cat", "cat.png"]
    assert check(list_csv=FARM)[0] == ["cat", "gato"]
    assert check(**pictures, credits_txt="Photos by the class")[0] == ["a", "a.jpg"]
    assert check(**pictures, list_csv="w,a.jpg\nx,b.jpg\ny,c.jpg\nz,d.jpg")[0] == ["w", "a.jpg"]
    assert check(list_csv=FARM, logo_jpg=pictures["a_jpg"], README_txt="For class 2")[0] == ["cat", "gato"]
    assert "some.zip holds several lists (a.csv, b.csv)" in check(a_csv=FARM, b_csv=FARM)
    assert not (home / "unpacked").exists()
