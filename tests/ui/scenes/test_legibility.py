"""Words keep their size, and keep off names and counts, in the language whose words are longest."""

from dataclasses import replace

import pytest

from gofish_game.engine import Asked, Rules
from gofish_game.match.beats import Kind
from gofish_game.ui.art.basics import Badge, icon
from gofish_game.ui.art.bubbles import Bubble, Plate, bubble
from gofish_game.ui.paint.brush import Brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.lettering import Font
from gofish_game.ui.scenes.menu.title import title_box
from gofish_game.ui.scenes.table.setup import Arrangement
from gofish_game.ui.theme import Theme
from tests.tables import played


def boxes(picture, kind):
    return [item.box for item in picture if isinstance(item.art, kind)]


def in_french(launch, players, asks):
    record = played(Rules(), "Frog" + ",cpu:pike" * (players - 1), 2, asks)
    return launch("--language", "fr", record=record, size="800x600")


@pytest.mark.parametrize("players", [3, 4])
def test_no_prompt_covers_a_name_or_a_count(launch, players):
    game = in_french(launch, players, 20)
    for prompts in ((Kind.ASK,), (Kind.GIVE, Kind.GO_FISH)):
        game.play_until(lambda prompts=prompts: game.prompt in prompts)
        game.settle()
        said = boxes(game.picture, Bubble)
        assert len(said) == len(prompts)  # the prompt, and any question
        assert not [box for box in boxes(game.picture, Plate | Badge) if any(map(box.meets, said))]


def test_an_ask_for_the_longest_word_is_in_large_letters(launch):
    board = in_french(launch, 4, 0).table.board
    for seat in (1, 2, 3):
        board.show(
            replace(board.view, turn=seat, history=(Asked(seat, 0, "T"),)), Arrangement(), talking=True
        )
        board.skip()
        (ask,) = (item.art for item in board.picture([]) if isinstance(item.art, Bubble))
        assert "hippocampes" in ask.text and ask.size >= 36


@pytest.mark.parametrize("widest", [350, 470, 800])
def test_a_bubbles_words_get_the_size_that_it_states(widest):
    words = bubble("Grenouille, as-tu des hippocampes ?", Theme(), widest, 44, icon("waves", 60))
    room = (words.w - 120, words.h - 16)
    size = Brush(1, Theme(), SurfaceCache(1 << 20)).size_for([words.text], *room, 44, Font.HEADING)
    assert size == pytest.approx(words.size, abs=1.5)


@pytest.mark.parametrize("size", ["800x600", "960x600"])
def test_the_offer_of_a_lesson_keeps_off_the_title(launch, size):
    game = launch("--language", "fr", size=size)
    game.context.change(large_text=True)
    game.until(lambda: boxes(game.picture, Bubble))
    assert not boxes(game.picture, Bubble)[0].meets(title_box(game.context.screen))
