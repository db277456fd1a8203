"""The caret, and what else a teacher meets on first opening a list."""

import pygame
import pytest

from gofish_game.ui.paint.lettering import Font, width
from gofish_game.ui.scenes.field import Written

LEFT, RIGHT, HOME, END = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END
ERASE, DELETE = pygame.K_BACKSPACE, pygame.K_DELETE


@pytest.fixture
def fixing(launch, tmp_path):
    def start(text):
        (path := tmp_path / "words.txt").write_text(f"{text}\nhen\npig\ncow\nant\nbee\n", "utf-8")
        game = launch()
        game.drop(path)
        game.go("cell:0:0")
        return game

    return start


def written(game):
    return next(item for item in game.picture if isinstance(item.art, Written))


@pytest.mark.parametrize(
    ("text", "presses", "fixed"),
    [
        ("becuse", [LEFT, LEFT, LEFT, "a"], "because"),
        ("frend", [HOME, LEFT, RIGHT, RIGHT, "i", END, RIGHT, "s"], "friends"),
        ("xcatt", [HOME, ERASE, DELETE, END, DELETE, LEFT, ERASE], "cat"),
        ("घरों", [LEFT, "म"], "घमरों"),
        ("שלם", [RIGHT, "ו"], "שלום"),
    ],
)
def test_a_typo_is_fixed_where_it_is(fixing, text, presses, fixed):
    game = fixing(text)
    for press in presses:
        game.type(press) if isinstance(press, str) else game.key(press)
    game.enter()
    assert game.scene.draft.pack.sets[0].one == fixed


def test_a_click_or_the_arrows_on_screen_place_the_caret(fixing):
    game = fixing("beutiful")
    item = written(game)
    x = item.x - item.art.w / 2 + width("beu", Font.WORDS, item.art.size)
    game.click_at(game.context.screen.pixel(x, item.y))
    assert written(game).art.before == "beu"
    game.go("caret-left", "caret-left", "caret-right", "key:20")
    assert game.scene.text == "beautiful"


def test_a_long_line_slides_to_keep_the_caret_in_view(fixing):
    game = fixing("Start" + "go" * 300 + "end")
    for key, begins, ends in ((END, "…", "end"), (HOME, "Start", "…")):
        game.key(key)
        art = written(game).art
        assert art.text.startswith(begins) and art.text.endswith(ends) and art.text.startswith(art.before)
        assert width(art.text, Font.WORDS, art.size) <= art.w


def test_the_editor_shows_the_voices_language_and_what_practise_will_do(fixing):
    game = fixing("cat")
    game.go("back", "practise")
    assert {"English", "On: hear it, then find it"} < set(game.texts())
    game.go("voice", "pick:fr", "done")
    assert "French" in game.texts() and game.scene.draft.pack.language == "fr"


def test_a_deck_from_the_command_line_has_one_notice_for_all_its_remarks(launch, tmp_path):
    rows = "".join(f"{word},{word}s,noun\n" for word in ("cat", "hen", "pig", "cow", "ant", "bee"))
    (path := tmp_path / "farm.csv").write_text(f"Word,Answer,Part of speech\n{rows}")
    game, seen = launch("--deck", str(path)), set()
    for _ in range(8):
        seen |= {text for text in game.texts() if "“" in text}
        game.wait(4, 1)
    assert len(seen) == 1 and seen.pop().endswith("(1 more remark)")
