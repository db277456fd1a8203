"""What it costs to read or refuse large and awkward decks, and to read each a second time."""

import io
import os
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PIL import Image

from gofish_game.packs.importing.reading import read
from gofish_game.packs.remarks import BadDeck

SAMPLE = Path(__file__).parents[2] / "tests/packs/samples/in-cell.xlsx"
SHEET = "xl/worksheets/sheet1.xml"


def workbook(path: Path, rows: Iterator[str]) -> Path:
    sheet = f"<worksheet><sheetData>{''.join(rows)}</sheetData></worksheet>"
    with zipfile.ZipFile(SAMPLE) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, sheet if name == SHEET else source.read(name))
    return path


def row(number: int, word: bool, blank: str) -> str:
    cell = f'<c r="A{number}" t="inlineStr"><is><t>w{number % 2000}</t></is></c>'
    return f'<row r="{number}">{cell * word}<c r="{blank}{number}" s="0"/></row>'


def phone_photos(folder: Path) -> Path:
    Image.effect_noise((4032, 3024), 8).convert("RGB").save(photo := io.BytesIO(), "JPEG")
    folder.mkdir()
    (folder / "0.jpg").write_bytes(photo.getvalue() + b"trailer\0" * 20_000)
    for number in range(1, 300):
        os.link(folder / "0.jpg", folder / f"{number}.jpg")
    return folder


def text(path: Path, content: str) -> Path:
    path.write_text(content)
    return path


def decks(folder: Path) -> Iterator[tuple[str, Path]]:
    yield "2,000 pairs in a CSV", text(folder / "a.csv", "".join(f"w{n},f{n}\n" for n in range(2000)))
    yield "300 phone JPEGs with data after their end", phone_photos(folder / "photos")
    wide = (row(number, True, "XFD") for number in range(1, 5001))
    yield "5,000 rows, each with a formatted blank in column XFD", workbook(folder / "a.xlsx", wide)
    tall = (row(number, number <= 20, "B") for number in range(1, 700_021))
    yield "20 words above 700,000 formatted blank rows", workbook(folder / "b.xlsx", tall)
    yield "a 1 MB CSV in one row, refused", text(folder / "b.csv", ",".join(f"w{n}" for n in range(140_000)))


def milliseconds(path: Path) -> int:
    start = time.process_time()
    with suppress(BadDeck):
        read(path)
    return round(1000 * (time.process_time() - start))


if __name__ == "__main__":
    print("| ms | first read | again |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, deck in decks(Path(scratch)):
            print(f"| {name} | {milliseconds(deck):,} | {milliseconds(deck):,} |")
