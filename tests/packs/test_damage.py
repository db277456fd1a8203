"""Whatever has happened to a file, it is read or refused in words."""

import io
import os
import re
import zipfile
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from gofish_game.packs.importing.choices import ENCODINGS, SEPARATORS, Choices
from gofish_game.packs.importing.reading import look
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.photos import check_photo, load_photo
from gofish_game.packs.remarks import BadDeck
from gofish_game.packs.saved import from_saved, to_saved
from gofish_game.words.decks import refusal, remark

SAMPLES = Path(__file__).parent / "samples"
SEEDS = range(int(os.environ.get("GOFISH_DAMAGE_SEEDS", 12)))
LISTS = {
    "weeks.csv": 'Week 1,,,Week 2,\nid,Word,,id,Word\n1,"a, b",,3,é\n2,c,,4,ж\n5,d,,6,x.png\n',
    "anki.txt": "#separator:tab\n#html:true\n#deck column:3\n"
    + "{{c1::a::b}}%d\tx<sup>2</sup>[sound:a.mp3]\tA::B\n" * 5 % (1, 2, 3, 4, 5),
    "typed.txt": "Title\n\nWeek 1\n1. a - b\n2. c- d\nWeek 2: e, f, g\n• h = i\n| j | k |\n",
}
ODD_VALUES = [b"", b"-1", b"0", b"999999999", b"1e999", b"nan", b"../../x.png", b"XFD1048576", b'"', b"\xff"]
VALUE = re.compile(rb'(?<==")[^"]*|(?<=>)[^<]+|(?<=[a-z])-?\d+')


def damaged(data, random):
    for _ in range(random.choice((1, 1, 2, 6))):
        start = random.randrange(len(data) + 1)
        end = start + random.choice((1, 1, 4, 40))
        match random.randrange(6):
            case 0:
                data = data[:start]
            case 1:
                data = data[:start] + data[end:]
            case 2:
                data = data[:end] + data[start:]
            case 3 | 4 if value := VALUE.search(data, start):
                data = data[: value.start()] + random.choice(ODD_VALUES) + data[value.end() :]
            case _:
                data = data[:start] + random.randbytes(end - start) + data[end:]
    return data


def damaged_inside(data, random):
    """The zip itself stays sound, or little would get past its checksums."""
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        victim = random.choice(
            [name for name in source.namelist() if re.search("sheet|content|document|draw|rich", name)]
        )
        for name in source.namelist():
            copy.writestr(name, damaged(source.read(name), random) if name == victim else source.read(name))
    return file.getvalue()


@pytest.mark.parametrize(
    "name", [*LISTS, *sorted(path.name for path in SAMPLES.glob("*") if path.suffix != ".heic")]
)
def test_a_damaged_list_is_read_or_refused(tmp_path, name):
    whole = LISTS[name].encode() if name in LISTS else (SAMPLES / name).read_bytes()
    for seed in SEEDS:
        random = Random(f"{name} {seed}")
        is_zip = whole.startswith(b"PK") and seed % 4
        (tmp_path / name).write_bytes((damaged_inside if is_zip else damaged)(whole, random))
        chosen = Choices(random.choice([*ENCODINGS]), random.choice(SEPARATORS), True, 1)
        try:
            reading = look(tmp_path / name, Choices() if seed % 3 else chosen, unpacked=tmp_path / "unpacked")
            assert all(str(remark(each)) for each in reading.remarks)
            pack, _ = make_pack(reading, DeckOptions())
        except BadDeck as error:
            assert Path(name).stem.replace("_", " ") in str(refusal(error))
        else:
            assert reading.fault or from_saved(to_saved(pack))[0] == pack
    assert {path.name for path in tmp_path.iterdir()} <= {name, "unpacked"}


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp", "bmp", "heic"])
def test_a_damaged_picture_is_shown_or_refused(tmp_path, kind):
    path = tmp_path / f"photo.{kind}"
    if kind != "heic":
        Image.frombytes("RGB", (16, 16), Random(1).randbytes(768)).save(path)
    whole = (SAMPLES / "wide-colour.heic" if kind == "heic" else path).read_bytes()
    for seed in SEEDS:
        path.write_bytes(damaged(whole, Random(seed)))
        try:
            check_photo(path, "Pets")
            assert max(load_photo(path, 8).size) <= 8
        except BadDeck as error:
            assert path.name in str(refusal(error))
