"""Keyboards of other layouts, and input methods."""

import pygame
import pytest

from gofish_game.engine import Rules
from gofish_game.match.line_up import named
from gofish_game.match.record import Record
from gofish_game.ui.input import layouts
from gofish_game.ui.input.inputs import Key
from gofish_game.ui.input.keyboard import Keyboard
from gofish_game.ui.scenes.field import Written
from gofish_game.ui.sdl import library
from gofish_game.words import languages

CTRL = pygame.KMOD_LCTRL


def stroke(letter, place, mod=0, typed=""):
    scancode = getattr(pygame, f"KSCAN_{place}")
    return {"key": ord(letter) if letter else 0, "scancode": scancode, "mod": mod, "unicode": typed}


def press(game, *how):
    game.post(pygame.KEYDOWN, **stroke(*how))
    game.post(pygame.KEYUP, **stroke(*how))
    game.tick()


@pytest.mark.parametrize(
    ("layout", "how", "meaning"),
    [
        ("Russian", ("з", "P"), Key.PAUSE),
        ("Russian", ("р", "H"), Key.HINT),
        ("Russian", ("м", "V", CTRL), Key.PASTE),
        ("Russian", ("я", "Z", CTRL), Key.UNDO),
        ("Greek", ("μ", "M"), Key.MUTE),
        ("Greek", (";", "Q"), "q"),
        ("Hebrew", ("/", "Q"), "q"),
        ("Thai", ("ภ", "4"), "4"),
        ("Persian", ("۷", "7", 0, "۷"), "7"),
        ("unknown to SDL", ("", "K"), "k"),
        ("AZERTY", ("a", "Q"), "a"),
        ("AZERTY", (",", "M"), ","),
        ("AZERTY", ("m", "SEMICOLON"), Key.MUTE),
        ("AZERTY", ("z", "W", CTRL), Key.UNDO),
        ("AZERTY", ("w", "Z", CTRL), Key.OTHER),
        ("AZERTY", ("é", "2"), "2"),
        ("Dvorak", ("l", "P"), Key.LOG),
        ("Dvorak", ("'", "Q"), "'"),
        ("Dvorak", ("k", "V", CTRL), Key.OTHER),
        ("Dvorak", ("v", "PERIOD", CTRL), Key.PASTE),
        ("bépo", ("à", "Z", CTRL), Key.OTHER),
    ],
)
def test_a_shortcut_works_on_any_layout(monkeypatch, layout, how, meaning):
    pygame.display.init()
    is_latin = layout in ("AZERTY", "Dvorak", "bépo")
    monkeypatch.setattr(layouts, "_has_key_for", lambda letter: is_latin and letter.isalpha())
    (pressed,) = Keyboard().read(pygame.Event(pygame.KEYDOWN, stroke(*how)))
    assert pressed.key == meaning


def test_a_russian_keyboard_mutes_and_pauses_and_a_cards_own_letter_comes_first(launch, monkeypatch):
    real = languages.index
    monkeypatch.setattr(languages, "index", lambda rank: "Д" if rank == "Q" else real(rank))
    deck = sorted(Rules().cards(), key=lambda card: card not in ("QS", "QH"))
    game = launch(record=Record(Rules(), named([("Frog", None), (None, "minnow")]), tuple(deck)))
    game.settle()
    assert not any("?" in text for text in game.texts())
    press(game, "д", "L")
    assert game.at_table
    assert any("?" in text for text in game.texts())
    press(game, "ь", "M")
    press(game, "з", "P")
    assert game.context.settings.muted
    assert "resume" in game.choices


def compose(game, text, start=None, length=0):
    game.post(pygame.TEXTEDITING, text=text, start=len(text) if start is None else start, length=length)
    game.tick()


def commit(game, text):
    game.post(pygame.TEXTINPUT, text=text)
    compose(game, "")


def takes_text():
    return bool(library().SDL_IsTextInputActive())


@pytest.fixture
def editing(launch, tmp_path):
    (path := tmp_path / "words.txt").write_text("hen\n山\npig\ncow\nant\nbee\n", "utf-8")
    game = launch()
    assert not takes_text()
    game.drop(path)
    return game


def test_a_field_shows_what_is_being_composed_with_the_candidates_beside_it(editing, monkeypatch):
    game, places = editing, []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game.go("cell:0:0")
    game.key(pygame.K_LEFT)
    compose(game, "や")
    compose(game, "やま")
    item = next(item for item in game.picture if isinstance(item.art, Written))
    assert (item.art.text, item.art.settled, item.art.before) == ("heやまn", "he", "heやま")
    assert takes_text()
    assert places[-1].collidepoint(game.context.screen.pixel(item.x, item.y))
    game.pixels()
    game.enter()  # it is the input method's
    commit(game, "山")
    assert game.scene.text == "he山n"
    compose(game, "あ" * 10, 0, 10)
    compose(game, "い", 10, 1)
    assert game.scene.text == f"he山{'あ' * 10}いn"
    game.key(pygame.K_ESCAPE)
    assert game.scene.text == "he山n"
    compose(game, "한")  # Korean's last letter is still open when Done is clicked
    game.go("done")
    assert "he山한n" in game.texts()
    game.go("back")
    assert not takes_text()


def test_the_search_shows_what_is_being_composed(editing):
    compose(editing, "やま")
    assert {"やま", "pig"} <= set(editing.texts())
    commit(editing, "山")
    assert editing.scene.sheet.query == "山"
    assert not {"やま", "pig"} & set(editing.texts())
