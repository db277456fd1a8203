import gc
import weakref
from threading import Event

import pygame
import pytest

from gofish_game.ui.paint.painter import Painter
from gofish_game.ui.paint.picture import art
from gofish_game.ui.paint.slow import EASEL, SlowArt
from gofish_game.ui.theme import Theme

SKETCHED, FINISHED = pygame.Color("grey"), pygame.Color("blue")


@art
class Mural(SlowArt):
    """It is not finished until it is let."""

    let: Event

    def render(self, scale):
        assert self.let.wait(30)
        return filled(FINISHED)

    def sketch(self, scale):
        return filled(SKETCHED)


def filled(colour):
    surface = pygame.Surface((144, 108))
    surface.fill(colour)
    return surface


def mural(*, ready=False):
    made = Mural(1440, 1080, Event())
    if ready:
        made.let.set()
    return made


@pytest.fixture
def painter():
    return Painter(filled("black"), Theme())


def show(painter, art, **how):
    painter.paint([art.at(720, 540)], **how)
    return painter.target.get_at((9, 9))


def test_in_a_hurry_a_sketch_stands_in_until_the_drawing_is_ready(painter):
    slow = mural()
    assert show(painter, slow, hurry=True) == SKETCHED
    assert not painter.paint([slow.at(720, 540)], hurry=True)
    slow.let.set()
    EASEL.needed(slow, painter.screen.scale).result()
    assert show(painter, slow, hurry=True) == FINISHED


def test_otherwise_painting_waits_for_it_even_after_a_sketch(painter):
    slow = mural()
    assert show(painter, slow, hurry=True) == SKETCHED
    slow.let.set()
    assert show(painter, slow) == FINISHED


def test_guesses_do_not_push_out_what_is_on_screen(painter):
    shown, scale = mural(ready=True), painter.screen.scale
    show(painter, shown)
    shown.let.clear()  # to draw it again would now take for ever
    for _ in range(3):
        EASEL.expect(mural(ready=True), scale)
    assert show(Painter(painter.target, Theme(large_text=True)), shown, hurry=True) == FINISHED


def test_no_more_than_two_drawings_are_held(painter):
    drawn = []
    for _ in range(5):
        show(painter, slow := mural(ready=True))
        drawn.append(weakref.ref(EASEL.needed(slow, painter.screen.scale).result()))
    gc.collect()
    assert [each() is not None for each in drawn] == [False, False, False, True, True]


def test_the_frame_loop_does_not_wait(launch, monkeypatch):
    app, slow = launch().app, mural()
    monkeypatch.setattr(app, "picture", lambda: [slow.over(app.context.screen.box)])
    app.frame(0.1, [])
    assert app.window.surface.get_at(app.window.surface.get_rect().center) == SKETCHED
    slow.let.set()
