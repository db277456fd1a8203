import subprocess
import sys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish_game.ui.paint.lettering import Font, fits, missing_letters, typeset, width

ROOMY = (2000, 2000)
both_fonts = pytest.mark.parametrize("font", Font)


def drawn(text, font=Font.WORDS, size=40, box=ROOMY, smallest=None, **options):
    return typeset(text, font, size, "#ffffff", box, smallest=smallest or size, **options)


def pixels(surface):
    return surface.get_size(), pygame.image.tobytes(surface, "RGBA")


def needs(letters):
    if missing_letters(letters):
        pytest.skip(f"no installed font has {letters!a}")


def left_edge_of(part, whole):
    """Where in the whole line the part's ink is found."""
    part, whole = (pygame.mask.from_surface(drawn(text)) for text in (part, whole))
    x = max(range(whole.get_size()[0]), key=lambda x: whole.overlap_area(part, (x, 0)))
    assert whole.overlap_area(part, (x, 0)) > 0.9 * part.count()
    return x


@both_fonts
def test_a_line_keeps_its_size_in_a_box_as_wide_as_it_measures(font):
    for size in (13, 25, 64):
        box = (int(width("Go fish!", font, size)), int(1.2 * size))
        assert pixels(drawn("Go fish!", font, size, box, smallest=5)) == pixels(drawn("Go fish!", font, size))
        assert drawn("Go fish!", font, size).get_size() == box


@both_fonts
def test_capitals_are_centred(font):
    surface = drawn("HEH", font, 100)
    assert abs(surface.get_bounding_rect().centery - surface.get_rect().centery) <= 3


@both_fonts
def test_the_baseline_is_the_same_whatever_the_letters(font):
    def foot_of_h(text):
        surface = drawn(text, font, 100)
        return surface.get_height(), surface.subsurface(
            0, 0, 50, surface.get_height()
        ).get_bounding_rect().bottom

    assert foot_of_h("H") == foot_of_h("H gy") == foot_of_h("H Ẫ") == foot_of_h("H Ж")


@both_fonts
def test_tall_accents_are_not_cut_off(font):
    assert len(pygame.mask.from_surface(drawn("Ẫ", font, 100)).connected_components()) >= 2
    assert pixels(drawn("Ẫ", font, 100)) != pixels(drawn("Â", font, 100))


def test_wraps_at_spaces_before_shrinking():
    box = (int(width("got any", Font.WORDS, 40)) + 5, 200)
    assert pixels(drawn("got any Eels", box=box, smallest=10)) == pixels(drawn("got any\nEels"))


def test_shrinks_before_breaking_a_word():
    box = (int(width("Seahorses", Font.WORDS, 30)), 200)
    assert pixels(drawn("Seahorses", box=box, smallest=10)) == pixels(drawn("Seahorses", size=30))


def test_breaks_a_word_before_cutting_it():
    box = (int(width("Seaho", Font.WORDS, 40)) + 2, 100)
    assert pixels(drawn("Seahorses", box=box)) == pixels(drawn("Seaho\nrses"))
    assert fits("Seahorses", Font.WORDS, box, 40)
    assert not fits("Seahorses", Font.WORDS, box, 40, wrap=False)


def test_cuts_with_an_ellipsis_last():
    box = (int(width("Sea…", Font.WORDS, 40)) + 2, 48)
    assert pixels(drawn("Seahorses", box=box)) == pixels(drawn("Sea…"))
    assert not fits("Seahorses", Font.WORDS, box, 40)


def test_aligns_short_lines():
    def start(align):
        surface = drawn("Seahorses\nI", align=align)
        return surface.subsurface(0, 50, surface.get_width(), 30).get_bounding_rect().left

    assert start("left") < 10 < start("center") < start("right")


def test_the_outline_surrounds_the_letters_and_has_no_holes():
    plain = drawn("%", Font.HEADING, 270)
    outlined = drawn("%", Font.HEADING, 270, outline=26)
    assert outlined.get_size() == plain.get_rect().inflate(52, 52).size
    assert outlined.get_bounding_rect().width == pytest.approx(plain.get_bounding_rect().width + 52, abs=2)
    clear = pygame.mask.from_surface(outlined)
    clear.invert()
    assert len(clear.connected_components()) == 1


@pytest.mark.parametrize("text", ["", " ", "\0", "\ud800", "\u200b", "\xad", "\u200d", "\n\n"])
def test_text_without_a_shape_draws_nothing(text):
    assert drawn(text, outline=2).get_bounding_rect().width == 0
    assert missing_letters(text) == ""


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.text(st.characters() | st.sampled_from(" \n\0\ud800\u200d\u0301aשع字1,"), max_size=30),
    st.sampled_from(Font),
    st.tuples(st.integers(1, 300), st.integers(1, 120)),
    st.booleans(),
)
def test_any_text_stays_in_its_box(text, font, box, wrap):
    surface = drawn(text, font, 30, box, smallest=12, outline=2, wrap=wrap)
    assert surface.get_width() <= box[0] + 4
    assert surface.get_height() <= box[1] + 4


@pytest.mark.parametrize(
    "text",
    ["w" * 200_000, "a b " * 50_000, "e" + "\u0301" * 5000 + "w" * 99],
    ids=["word", "words", "accents"],
)
def test_endless_text_is_cut(text):
    assert not fits(text, Font.WORDS, (200, 60), 20)
    assert drawn(text, box=(200, 60), smallest=20).get_width() <= 200


def test_headings_borrow_cyrillic_from_the_other_font():
    assert width("Привет", Font.HEADING, 40) == width("Привет", Font.WORDS, 40)


def test_names_the_letters_no_font_has():
    assert missing_letters("Zoë \U000effff Ж \U000effff") == "\U000effff"


def test_chinese_wraps_between_letters_but_not_before_a_comma():
    needs("你好世界，")
    assert pixels(drawn("你好世，界", box=(125, 200), smallest=10)) == pixels(drawn("你好\n世，界"))


def test_hebrew_reads_leftwards_inside_an_english_sentence():
    needs("שלום")
    line = "Duck, got any של ום?"
    order = [left_edge_of(part, line) for part in ("Duck", "any", "ום", "של", "?")]
    assert order == sorted(order)


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("של, got any Eels?", ["של", "got", "Eels"]),
        ("של 42 ום", ["ום", "42", "של"]),
        ("Duck gives של 2 Eels", ["Duck", "של", "2", "Eels"]),
    ],
)
def test_mixed_directions(line, seen):
    needs("שלום")
    assert sorted(seen, key=lambda part: left_edge_of(part, line)) == seen


def test_arabic_letters_join():
    needs("سلم")
    assert len(pygame.mask.from_surface(drawn("سلم", size=80)).connected_components()) == 1


def test_still_draws_after_pygame_has_quit():
    before = pixels(drawn("Duck"))
    pygame.font.quit()
    assert pixels(drawn("Duck")) == before


def test_latin_text_never_searches_the_computer_for_fonts():
    script = (
        "import os; from gofish_game.ui.paint.lettering import *; os.walk = None;"
        "typeset('Zoë’s turn… “Go fish!” – 2 × 3', Font.HEADING, 30, 'red', (90, 40), smallest=20)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
