"""A deck in every format that the game reads."""

import shutil
from pathlib import Path

from PIL import Image

from gofish_game.packs.importing.formats import FORMATS
from tools.package.product import ROOT

_SAMPLES = ROOT / "tests/packs/samples"
_PAIRS = (("cat", "gato"), ("bird", "pájaro"), ("spider", "araña"), ("lion", "león"), ("ant", "hormiga"))
_LISTS = {".txt": (" - ", "utf-8"), ".csv": (",", "cp1252"), ".tsv": ("\t", "utf-16")}
_PICTURES = ("red.png", "green.jpg", "blue.gif", "gold.webp", "pink.bmp")
LIST, PHOTOS = "mots à lire.txt", "фото"


def write_decks(folder: Path) -> list[Path]:
    (folder / PHOTOS).mkdir(parents=True)
    for name in _PICTURES:
        Image.new("RGB", (64, 64), Path(name).stem).save(folder / PHOTOS / name)
    shutil.copy(_SAMPLES / "wide-colour.heic", folder / PHOTOS)
    shutil.make_archive(str(folder / PHOTOS), "zip", folder / PHOTOS)
    for suffix in FORMATS:
        deck = (folder / LIST).with_suffix(suffix)
        if suffix in _LISTS:
            between, encoding = _LISTS[suffix]
            deck.write_text("".join(between.join(pair) + "\n" for pair in _PAIRS), encoding=encoding)
        else:  # a new format needs a sample
            shutil.copy(min(_SAMPLES.glob("*" + suffix.replace(".xlsm", ".xlsx"))), deck)
    return sorted(folder.iterdir())
