"""In every sorted list, a letter with an accent goes with its letter."""

import pygame

from gofish_game.arcade.practice import Practised, by_need

NAMES = ["Dauphin", "éléphant", "Étoile", "zèbre"]


def test_sets_to_practise():
    assert [each.name for each in sorted(map(Practised, reversed(NAMES)), key=by_need)] == NAMES


def test_a_folder_of_pictures(launch, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for name in NAMES:
        pygame.image.save(pygame.Surface((9, 9)), folder / f"{name}.png")
    game = launch("--players", "Frog,cpu:pike", "--deck", str(folder))
    game.until(lambda: game.at_table)
    assert [each.one for each in game.table.pack.sets] == NAMES


def test_the_languages_of_a_deck(launch, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(NAMES), encoding="utf-8")
    game = launch("--language", "fr")
    game.drop(tmp_path / "list.txt")
    game.go("more", "language")
    while "pick:he" not in game.choices:
        game.go("next")
    order = list(game.choices)
    assert order.index("pick:he") < order.index("pick:hi") < order.index("pick:hu")
