import pygame
import pytest

from gofish_game.ui.paint.lettering import Font, emoji, missing_letters, runs, typeset, width

APPLE = "\U0001f34e"
in_colour = pytest.mark.skipif(not emoji.emoji_file(APPLE), reason="no colour emoji font is installed")


def drawn(text, size=60):
    return typeset(text, Font.WORDS, size, "#000000", (2000, 2000), smallest=size)


@in_colour
@pytest.mark.parametrize("size", [20, 200])
def test_an_emoji_is_in_its_own_colours_at_any_size(size):
    surface = drawn(APPLE, size)
    red, green, blue, _ = surface.get_at(surface.get_rect().center)
    assert red > 180 and max(green, blue) < 120
    assert 0.8 * size < surface.get_bounding_rect().height <= 1.2 * size


@in_colour
@pytest.mark.parametrize("sequence", ["✏\ufe0f", "👩\u200d🏫", "👍🏽", "🇫🇷", "1\ufe0f\u20e3"])
def test_a_sequence_is_one_picture(sequence):
    assert width(f"a{sequence * 2}", Font.WORDS, 60) == width("a", Font.WORDS, 60) + 2 * width(
        APPLE, Font.WORDS, 60
    )
    assert any(pygame.transform.average_color(drawn(sequence), consider_alpha=True)[:3])
    assert missing_letters(sequence) == ""


def test_with_no_colour_font_a_sign_is_drawn_plain(monkeypatch):
    monkeypatch.setattr(runs, "emoji_file", lambda letter: None)
    assert pygame.image.tobytes(drawn("©\ufe0f"), "RGBA") == pygame.image.tobytes(drawn("©"), "RGBA")
