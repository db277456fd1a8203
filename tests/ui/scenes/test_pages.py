"""The screens round the table are plain to someone who has not seen them before."""

from dataclasses import replace

import pygame
import pytest

from gofish_game.engine import Ask, Rules
from gofish_game.ui.art.basics import shout
from gofish_game.ui.art.bubbles import Bubble
from gofish_game.ui.art.tallies import Standing
from gofish_game.ui.geometry import Box
from gofish_game.ui.paint import brush
from gofish_game.ui.paint.lettering import fit
from gofish_game.ui.paint.painter import Painter
from gofish_game.ui.scenes.page import TOP
from gofish_game.ui.theme import Theme
from gofish_game.words import verbatim
from tests.tables import played, table

FINISHED = played(Rules(ranks=5), "Frog,cpu:minnow", 1)


def bubbles(game):
    return [item for item in game.picture if isinstance(item.art, Bubble)]


@pytest.mark.parametrize("key", ["p", "l"])
def test_the_tables_words_are_put_away_under_pause_and_the_log(launch, key):
    game = launch()
    game.go("family")
    assert bubbles(game)
    game.key(key)
    assert not bubbles(game)
    game.key(key)
    assert bubbles(game)


def test_pause_steps_through_the_speeds(launch):
    game = launch()
    game.go("family", "pause", "speed", "speed")
    assert game.context.settings.speed == "normal"


def test_in_the_replay_the_arrows_pass_over_what_leads_nowhere(launch):
    game, visited = launch(record=FINISHED), set()
    game.settle()
    for _ in range(5):
        game.key(pygame.K_LEFT)
        visited.add(game.focus)
    assert {"run", "step"} <= visited <= {"run", "step", "later"}


def test_a_touch_or_the_arrows_bring_out_one_seats_tools(launch):
    def removable():
        return [id for id in game.choices if id.startswith("remove:")]

    game = launch()
    game.gather("", "", "")
    seats = game.context.settings.party
    game.go("boat:2")
    assert (removable(), game.context.settings.party) == (["remove:2"], seats)
    for key in (pygame.K_RIGHT, pygame.K_DOWN):
        game.key(key)
    assert (removable(), game.focus[-2:]) == (["remove:3"], ":3")
    game.go("remove:3")
    game.tick()
    assert (removable(), game.context.settings.party) == ([], seats[:3])


def test_tiles_in_a_row_share_a_size_of_type(launch, monkeypatch):
    typeset, sizes = brush.typeset, {}

    def watched(text, font, size, colour, box, *, smallest, **more):
        sizes[text] = fit(text, font, size, box, smallest, True).size
        return typeset(text, font, size, colour, box, smallest=smallest, **more)

    monkeypatch.setattr(brush, "typeset", watched)
    game = launch(size="800x600")
    game.context.change(large_text=True)
    game.go("party", "sharing")
    game.pixels()
    assert sizes["Everyone watches"] == sizes["Pass it on"] == sizes["Open hands"]


def test_a_past_game_shows_its_water_and_crowns_its_winner(launch):
    game = launch()
    game.context.home.save("reef", replace(FINISHED, mode="trip", stop="reef"))
    game.go("games")
    _, emblem, *faces = game.choices["game:0"].look.picture.parts
    assert emblem.name == "waters/reef"
    crowned = [seat for seat, face in enumerate(faces) if isinstance(face, Standing) and face.crowned]
    assert crowned == list(FINISHED.game().winners)


def test_a_past_draw_crowns_nobody(launch):
    record = table("Mia,Dad", "2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D", ending="first_out")
    game = launch()
    game.context.home.save("draw", replace(record, asks=tuple(Ask(1, rank) for rank in "2345678")))
    game.go("games")
    faces = [face for face in game.choices["game:0"].look.picture.parts if isinstance(face, Standing)]
    assert ([face.crowned for face in faces], "It’s a draw!" in game.texts()) == ([False, False], True)


def test_an_outline_leaves_a_gap_between_words(launch):
    launch()
    painter = Painter(pygame.Surface((1920, 1080)), Theme())
    painter.paint([shout(Box(0, 0, 1000, 120), "make a book", 72)])
    lettered = pygame.mask.from_threshold(painter.target, "#000000", (4, 4, 4))
    lettered.invert()
    words = sorted(lettered.get_bounding_rects(), key=lambda word: word.x)
    assert len(words) == 3
    assert min(words[1].x - words[0].right, words[2].x - words[1].right) >= 8


@pytest.mark.parametrize("large", [False, True])
def test_a_long_notice_stays_above_a_pages_buttons(launch, large):
    game = launch(size="800x600")
    game.context.change(large_text=large)
    game.go("settings")
    game.context.notices.post(verbatim("This file could not be read. " * 8))
    game.tick()
    (notice,) = bubbles(game)
    assert notice.box.bottom <= TOP
