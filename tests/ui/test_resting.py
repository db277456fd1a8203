import pygame
import pytest


def moves(game):
    before = game.picture
    game.wait(2, 0.5)
    return game.picture != before


@pytest.mark.parametrize("doors", [("settings",), ("family",)])
def test_after_two_minutes_with_no_input_the_scene_rests_until_there_is_some(launch, doors):
    game = launch()
    game.go(*doors)
    game.wait(110, 2)
    assert moves(game)
    game.wait(10, 2)
    assert not moves(game)
    game.mouse(pygame.MOUSEMOTION, (5, 5))
    assert moves(game)


def test_the_menu_rests_once_its_show_is_over_and_does_not_start_another(launch):
    game = launch()
    menu = game.scene
    game.wait(125, 5)
    game.until(lambda: game.scene is menu, dt=2)
    game.wait(70, 2)
    assert game.scene is menu
    assert not moves(game)


@pytest.mark.parametrize(
    "doors", [(), ("family",), ("family", "pause"), ("aquarium",), ("trip",), ("party",)]
)
def test_the_display_may_sleep_on_a_screen_that_waits(launch, doors):
    game = launch()
    game.go(*doors)
    for _ in range(10):  # at the menu, into its show
        game.wait(8, 2)
        assert pygame.display.get_allow_screensaver()


def test_the_display_stays_awake_while_a_game_is_watched(launch):
    game = launch("--players", "cpu:minnow,cpu:minnow", speed="slow")
    game.wait(40, 2)
    assert not pygame.display.get_allow_screensaver()
    game.key("p")
    game.wait(12, 2)
    assert pygame.display.get_allow_screensaver()
