import os
import random
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms

from gofish_game.packs.importing.reading import read
from gofish_game.packs.photos import check_photo, load_photo
from gofish_game.packs.remarks import BadDeck

HEIC = Path(__file__).parent / "samples" / "wide-colour.heic"
P3_IN_SRGB = (215, 93, 97)  # what its Display P3 (200, 100, 100) is, by the standard matrix
FILES = ["bird.png", "cat.JPG", "lion.gif", "polar_bear.webp", "spider.bmp"]
SETS = [[name.partition(".")[0].replace("_", " "), name] for name in FILES]


@pytest.fixture
def folder(tmp_path, picture):
    for name in FILES:
        picture(f"animals/{name}")
    return tmp_path / "animals"


def test_each_picture_is_a_set_and_no_file_is_changed(check, folder):
    for clutter in (".DS_Store", "._cat.JPG", "Thumbs.db"):
        (folder / clutter).write_bytes(b"junk")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    result = check(folder)
    assert (result.sets, result.said) == (SETS, "")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_names_sort_ignoring_case_with_2_before_10(check, picture, tmp_path):
    for name in ("a10", "B", "a2", "a", "a_b"):
        picture(f"{name}.png")
    assert [name for name, _ in check(tmp_path).sets] == ["a", "a2", "a10", "a b", "B"]


@pytest.mark.parametrize(
    "name", ["IMG_0042", "PXL_20260102_1234", "20260102_120000", "WhatsApp Image 2026-01-02", "cat (1)"]
)
def test_a_name_that_no_person_chose_gets_a_remark(check, folder, picture, name):
    picture(f"animals/{name}.jpg")
    assert f"will ask for “{name.replace('_', ' ')}”." in check(folder).said


def test_pictures_as_windows_saves_them(check, folder, picture):
    picture("animals/wolf.jpg.jpg")
    picture("animals/yak.jfif")
    result = check(folder)
    assert (result.sets[5:], result.said) == ([["wolf", "wolf.jpg.jpg"], ["yak", "yak.jfif"]], "")


def test_a_subfolder_is_a_set_and_what_is_skipped_is_named(check, folder, picture):
    for number in range(1, 6):
        picture(f"animals/wild_dog/{number}.png")
    (folder / "photo.tiff").touch()
    (folder / "nothing").mkdir()
    result = check(folder)
    assert result.sets == [*SETS, ["wild dog", "1.png", "2.png", "3.png", "4.png"]]
    assert all(skipped in result.said for skipped in ("5.png", "photo.tiff", "nothing"))


@pytest.mark.parametrize("shape", ["{0},animals\\{1}", "{0},Animals/{2}", "animals/{1},{0}", "animals/{1}"])
def test_a_list_finds_its_pictures(check_list, folder, shape):
    text = "\n".join(shape.format(name, file, file.upper()) for name, file in SETS)
    assert check_list(text, "list.csv").sets == SETS


@pytest.mark.parametrize("missing", ["moon.png", "x" * 300 + ".png"], ids=["plain", "too long"])
def test_a_missing_picture_refuses_the_list(check_list, missing):
    result = check_list(f"a,b\nc,d\ne,f\nmoon,{missing}\n", "list.csv")
    assert result.status == 1
    assert f"list.csv needs the picture {missing}" in result.said


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "webp", "bmp"])
def test_a_picture_cut_short_refuses_the_folder(check, folder, suffix):
    path = folder / f"torn.{suffix}"
    Image.frombytes("L", (64, 64), random.Random(1).randbytes(64 * 64)).save(path)
    os.truncate(path, path.stat().st_size * 2 // 3)
    assert f"torn.{suffix} in animals cannot be read" in check(folder).said
    with pytest.raises(BadDeck):
        load_photo(path, 32)


def test_oversized_pictures_are_refused(check, folder):
    Image.new("1", (8000, 8126)).save(folder / "vast.png")
    assert "vast.png in animals has more than 65 megapixels" in check(folder).said
    os.truncate(folder / "cat.JPG", 50 * 2**20 + 1)
    assert "cat.JPG in animals is larger than 50 MB" in check(folder).said


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_a_phone_photo_is_turned_upright_and_scaled_down(tmp_path, suffix):
    image = Image.new("RGB", (400, 200), "black")
    image.paste("white", (0, 0, 200, 200))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # its left side is the top
    image.save(tmp_path / f"photo.{suffix}", exif=exif)
    pixels = load_photo(tmp_path / f"photo.{suffix}", 40)
    assert (pixels.size, len(pixels.rgba)) == ((20, 40), 20 * 40 * 4)
    assert pixels.rgba[19 * 4] > 240
    assert pixels.rgba[-20 * 4] < 15


@pytest.mark.parametrize(
    ("mode", "colour", "suffix", "rgba"),
    [
        ("CMYK", (0, 255, 255, 0), "jpg", (255, 0, 0, 255)),
        ("P", (0, 0, 255), "gif", (0, 0, 255, 255)),
        ("I;16", 0x8080, "png", (128, 128, 128, 255)),
        ("LA", (255, 128), "png", (255, 255, 255, 128)),
        ("1", 1, "bmp", (255, 255, 255, 255)),
    ],
)
def test_any_mode_keeps_its_colour(tmp_path, mode, colour, suffix, rgba):
    Image.new(mode, (32, 32), colour).save(tmp_path / f"photo.{suffix}")
    assert tuple(load_photo(tmp_path / f"photo.{suffix}", 8).rgba[:4]) == pytest.approx(rgba, abs=2)


def test_an_animation_shows_its_first_frame_and_is_not_enlarged(tmp_path):
    first, second = (Image.new("RGB", (4, 4), colour) for colour in ("red", "blue"))
    first.save(tmp_path / "film.gif", save_all=True, append_images=[second])
    assert load_photo(tmp_path / "film.gif", 100).rgba == b"\xff\x00\x00\xff" * 16


def test_photos_dropped_together_are_one_deck_with_their_sounds(folder):
    (folder / "Cat.mp3").touch()
    reading = read(tuple(folder / name for name in ("Cat.mp3", *FILES[3::-1])))
    assert [row.cells[0].text for row in reading.rows] == ["bird", "cat", "lion", "polar bear"]
    assert (reading.title, reading.rows[1].sounds) == ("animals", {0: folder / "Cat.mp3"})


def test_a_phone_photo_with_a_film_after_it_is_checked_without_decoding(tmp_path, monkeypatch):
    Image.new("L", (8, 8)).save(path := tmp_path / "photo.jpg")
    small = path.read_bytes()
    size = small.index(b"\xff\xc0") + 5
    path.write_bytes(
        small[:size] + (6144).to_bytes(2) + (8160).to_bytes(2) + small[size + 4 :] + bytes(200_000)
    )
    monkeypatch.setattr("PIL.ImageFile.ImageFile.load", None)
    check_photo(path, "Pets")
    path.write_bytes(small[:-2] + bytes(200_000))
    with pytest.raises(BadDeck):
        check_photo(path, "Pets")


def test_a_heic_is_upright_and_in_its_true_colours(tmp_path):
    pixels = load_photo(HEIC, 64)
    assert pixels.size == (32, 64)
    assert tuple(pixels.rgba[400:403]) == pytest.approx(P3_IN_SRGB, abs=3)
    for damaged in (HEIC.read_bytes()[:-20], HEIC.read_bytes().replace(b"Exif", b"\xf2xif", 1)):
        (torn := tmp_path / "torn.HEIC").write_bytes(damaged)
        with pytest.raises(BadDeck):
            check_photo(torn, "Pets")


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_a_colour_profile_is_respected_unless_it_is_damaged(tmp_path, suffix):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    for profile, shown in ((red_for_blue, (40, 90, 200)), (srgb[:200], (200, 90, 40))):
        Image.new("RGB", (16, 16), (200, 90, 40)).save(tmp_path / f"photo.{suffix}", icc_profile=profile)
        assert tuple(load_photo(tmp_path / f"photo.{suffix}", 4).rgba[:3]) == pytest.approx(shown, abs=4)
