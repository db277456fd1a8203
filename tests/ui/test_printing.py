"""Decks as PDFs, read back by Poppler."""

import shutil
import subprocess
import threading
from dataclasses import replace

import pygame
import pytest
from PIL import Image, ImageChops, ImageOps

from gofish_game import cli
from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.pack import CardSet, Pack, Photo, Word
from gofish_game.ui.printing import images, pages
from gofish_game.ui.scenes.printing import PrintScene

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")
WORDS = ["été", "(a\\b)", "猫", "кот"]
DPI = 50.8  # two pixels to a millimetre


def poppler(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, check=True, text=True)
    assert not done.stderr
    return done.stdout


def rendered(pdf):
    poppler("pdftoppm", "-r", DPI, pdf, pdf.with_suffix(""))
    return [Image.open(page).convert("RGB") for page in sorted(pdf.parent.glob(f"{pdf.stem}-*.ppm"))]


def ink(page):
    return ImageChops.invert(page).convert("L").point(lambda level: 255 * (level > 90))


def pack_of(*faces):
    return Pack("mine", "Mine", tuple(CardSet(f"set {n}", "", (x,) * 4, x) for n, x in enumerate(faces)))


@pytest.fixture
def words(tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(WORDS), "utf-8")
    return path


@needs_poppler
@pytest.mark.parametrize(("paper", "size"), [("A4", "595.276 x 841.89"), ("letter", "612 x 792")])
def test_every_card_is_printed_four_times_with_a_back_behind_it(words, tmp_path, paper, size):
    out = tmp_path / "cards.pdf"
    assert cli.main(["print-deck", str(words), str(out), "--paper", paper]) == 0
    assert size in poppler("pdfinfo", out)
    text = poppler("pdftotext", out, "-")
    assert [text.count(word) for word in WORDS] == [4] * 4
    sides = rendered(out)
    assert len(sides) == 4
    front, back = ink(sides[2]), ImageOps.mirror(ink(sides[3]))  # of seven cards, held up to the light
    left, top = (front.width - 360) // 2, (front.height - 504) // 2
    for place in range(9):
        x, y = left + place % 3 * 120, top + place // 3 * 168
        seen = [side.crop((x + 3, y + 3, x + 117, y + 165)).getbbox() for side in (front, back)]
        if place < 7:
            assert seen[0] == pytest.approx(seen[1], abs=2)
        else:
            assert seen == [None, None]
    margin = 10  # that a printer cannot reach
    x, y, right, bottom = front.getbbox()
    assert margin <= min(x, y, front.width - right, front.height - bottom)
    assert x < left - 10 and y < top - 10  # the cut marks


@needs_poppler
def test_a_photo_is_upright_and_in_proportion(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    photo = Image.new("RGB", (80, 40), "blue")
    photo.paste("red", (0, 0, 80, 20))
    for name in "abcd":
        photo.save(folder / f"{name}.png")
    out = tmp_path / "cards.pdf"
    assert cli.main(["print-deck", str(folder), str(out), "--no-backs"]) == 0
    first, _ = rendered(out)
    card = first.crop((0, 0, first.width // 2 - 60, first.height // 2 - 84))
    red, _, blue = card.split()
    tops = [
        ImageChops.subtract(*pair).point(lambda x: 255 * (x > 200)).getbbox()
        for pair in ((red, blue), (blue, red))
    ]
    assert tops[0][1] < tops[1][1]
    assert (tops[0][2] - tops[0][0]) / (tops[1][3] - tops[0][1]) == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize("pack", BUILT_IN.values(), ids=BUILT_IN)
def test_a_built_in_deck_is_printed_whole_and_named_even_in_practise(pack):
    whole, practising = (
        list(pages.pages(replace(pack, practise=x), "a4", backs=True)) for x in (False, True)
    )
    assert sum(len(back.items) for back in whole[1::2]) == 4 * len(pack.sets)
    assert practising == whole


@pytest.mark.parametrize(
    ("deck", "out", "cause"),
    [
        ("nothing", "cards.pdf", "nothing"),
        ("shapes", "words.txt", "does not end in .pdf"),
        ("words.txt", "words.txt/cards.pdf", "could not be written"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(words, monkeypatch, capsys, deck, out, cause):
    monkeypatch.chdir(words.parent)
    assert cli.main(["print-deck", deck, out]) == 1
    assert cause in capsys.readouterr().err
    assert list(words.parent.iterdir()) == [words] and words.read_text("utf-8").split() == WORDS


def printing(launch, pack):
    game = launch()
    game.context.stack.push(PrintScene(game.context, pack))
    game.settle()
    return game


def test_the_page_makes_the_pdf_while_frames_go_on_and_only_they_use_the_fonts(launch, home, monkeypatch):
    threads, draw = set(), images.draw
    monkeypatch.setattr(images, "draw", lambda art: threads.add(threading.current_thread()) or draw(art))
    game = printing(launch, pack_of(*map(Word, WORDS)))
    game.go("letter", "backs", "make")
    game.until(lambda: game.scene.saved)
    assert game.scene.saved == home / "shared" / "Mine.pdf"
    assert game.scene.saved.read_bytes().count(b"/MediaBox [0 0 612 792]") == 2
    assert threads == {threading.current_thread()} and "Open it" in game.texts()


def test_stopping_lets_the_thread_go_and_saves_nothing(launch, home):
    game = printing(launch, pack_of(*(Word(f"word {n}") for n in range(2000))))
    before = set(threading.enumerate())
    game.go("make")
    assert "Stop" in game.texts()
    game.key(pygame.K_RETURN)
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert "Make the PDF" in game.texts() and not (home / "shared").exists()


def test_a_photo_that_has_gone_is_named(launch, tmp_path):
    game = printing(launch, pack_of(Photo(tmp_path / "gone.png"), *map(Word, WORDS)))
    game.go("make")
    game.until(lambda: any("gone.png" in text for text in game.texts()))
    assert not game.scene.saved
