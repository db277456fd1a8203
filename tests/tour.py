"""A walk through the real screens, for tests of everything that they show and say."""

import pygame

from gofish_game.arcade.trip import STEPS
from gofish_game.engine import Rules
from tests.outings import nearly_over, on_the_trip
from tests.tables import played, table

HANDS = ("2C 2D 2H 3C 4C 5C 6C", "2S 3D 7C 8C 9C TC JC")
PAGES = ("own", "party", "trip", "daily", "help", "rules", "decks", "scores", "games", "settings", "quit")


def menus(start):
    game = start()
    for page in PAGES:
        game.go(page)
        game.key(pygame.K_ESCAPE)
    game.settle()
    game.key(pygame.K_F1)
    game.go("back")
    game.gather("")
    game.go("sharing", "back", "add", "back", "together", "mighty", "teams", "boat:1", "helper:1", "name:1")
    game.key(pygame.K_ESCAPE)
    game.go("back", "decks", "deck:numbers", "print", "back", "practice", "new", "back", "back", "sentence")
    game.go("back", "back", "new")
    game.type("7 = 3 + 4")
    game.go("done", "done", "column:1", "hide", "menu:0", "delete", "more", "language", "back")


def players(start):
    game = start()
    game.go("players", "new", "look:cat", "players", "dress", "hat:bow", "hat:tiara", "level:pike", "done")
    game.go("grown-ups")
    game.pass_gate()
    game.go(f"remove:{game.context.player.id}", "confirm")
    game.enter()


def lesson(start):
    game = start(speed="normal")
    game.go("lesson")
    game.play_out()


def whole_game(start):
    game = start("--players", "Cat,cpu:shark,cpu:perch", "--rules", "ranks=5,jokers", speed="normal")
    game.play_until(lambda: game.prompt and game.table.sitting.record.asks)
    for keys in ("h", "s", "ll", "pp"):
        for key in keys:
            game.settle()
            game.key(key)
    game.play_out()
    game.go("replay", "step", "later", "back", "menu", "scores", "back", "games")


def trip(start):
    game = start(record=nearly_over(on_the_trip(STEPS[-1])), automatic=True)
    game.play_out()
    game.go("onward", "map", "puddle", "game:1")
    game.play_out()


def party(start):
    game = start(
        record=played(Rules(ranks=4, book_size=2, ask_for="card"), "Bear,Penguin,Rabbit", 3, 0),
        speed="normal",
    )
    game.play_out()


def against_the_shark(start):
    game = start()
    game.gather("")
    game.go("together", "play")
    game.play_out()


def by_hand(start):
    game = start(record=table("Frog,cpu:perch", *HANDS))
    game.settle()
    game.click("hand:3C", pygame.BUTTON_RIGHT)
    game.go("sort", "a-z")
    game.play_until(lambda: len(game.table.sitting.record.asks) > 8)


def aquarium(start):
    game = start(record=played(Rules(ranks=4, book_size=2), "Frog,cpu:minnow", 1, 0))
    game.play_out()
    game.go("new")
    game.enter()
    game.go("feed", "swim", "room:rare", "find:salmon", "feed", "room:fresh", "find:otter")


WALKS = (aquarium, menus, players, lesson, whole_game, trip, party, against_the_shark, by_hand)


def watched(launch, look):
    """A way to start the game, after which `look` is given it on every frame."""

    def start(*arguments, **more):
        game = launch(*arguments, **more)
        game.on_frame = lambda: look(game)
        return game

    return start
