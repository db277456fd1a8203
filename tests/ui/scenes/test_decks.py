import pygame
import pytest
from PIL import Image

from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.pack import Photo, Word
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.scenes.decks.editor.scene import EditorScene
from gofish_game.ui.scenes.menu.front import MenuScene

PAIRS = {"cat": "gato", "dog": "perro", "hen": "gallina", "pig": "cerdo", "cow": "vaca", "fox": "zorro"}


@pytest.fixture
def pairs(tmp_path):
    path = tmp_path / "farm.csv"
    path.write_text("English,Spanish\n" + "".join(f"{a},{b}\n" for a, b in PAIRS.items()), encoding="utf-8")
    return path


@pytest.fixture
def photos(tmp_path):
    (tmp_path / "photos").mkdir()
    for colour in ("red", "green", "blue", "gold", "pink"):
        Image.new("RGB", (900, 600), colour).save(tmp_path / "photos" / f"{colour}.jpg")
    return tmp_path / "photos"


def tray(game):
    return [item.art for item in game.picture if isinstance(item.art, CardFront) and item.y > 780]


@pytest.mark.parametrize("deck", BUILT_IN)
def test_each_built_in_deck_plays_from_the_gallery(launch, deck):
    game = launch("--rules", "quick,memory")
    game.go("decks", f"deck:{deck}", "play")
    assert game.table.pack.id == deck
    assert len({(card.face, card.suit, card.rank, card.caption) for card in tray(game)}) == len(
        game.beat.view.hand
    )
    game.pixels()
    game.play_out()
    game.pixels()


def test_cards_that_show_the_same_word_are_stacked_so_that_no_half_word_shows(launch, pairs):
    game = launch("--deck", str(pairs), "--players", "Frog,cpu:perch")
    game.settle()
    stacks = [group for group in game.table.board.groups if len(group.cards) > 1]
    assert stacks
    assert all(group.step <= group.card_width * 0.12 for group in stacks)


def test_a_remembered_column_that_no_longer_makes_a_deck_gives_way_to_the_first(launch, pairs):
    game = launch()
    game.drop(pairs)
    game.go("column:1", "ask", "practise", "use")
    pairs.write_text("".join(f"{name},{'pet' if name < 'e' else 'farm'}\n" for name in PAIRS))
    game.drop(pairs)
    game.go("play")
    assert {each.one for each in game.table.pack.sets} == set(PAIRS)
    assert game.table.pack.practise


def test_a_dropped_list_opens_in_the_editor_and_its_choices_are_remembered(launch, pairs):
    game = launch()
    game.drop(pairs)
    assert "Duck, got any “cat”?" in game.texts()
    game.go("column:1", "ask", "practise", "sentence")
    game.type("¿Tienes {}?")
    game.enter()
    game = launch()
    game.go("decks", f"deck:{pairs}")
    assert {"¿Tienes gato?", "Spanish"} <= set(game.texts())
    assert game.choices["practise"].look.ticked
    game.go("play")
    assert game.table.sitting.record.rules.ranks == len(PAIRS)


def test_learn_shows_face_and_name_and_no_index(launch, pairs):
    game = launch("--deck", str(pairs), "--players", "Frog,cpu:pike")
    assert tray(game)
    assert all((card.face, card.rank) == (Word(PAIRS[card.caption]), None) for card in tray(game))


def test_practise_asks_for_the_name_and_a_wrong_pick_costs_no_turn(launch, pairs):
    game = launch()
    game.drop(pairs)
    game.go("practise", "play")
    assert sum(id.startswith("hand:") for id in game.choices) == len(game.beat.view.hand)
    assert {(card.caption, card.fill) for card in tray(game)} == {(None, tray(game)[0].fill)}
    rank = game.focus[5]
    right = game.table.pack.set_of(rank).one
    game.enter()
    names = {str(choice.label): id for id, choice in game.choices.items() if id.startswith("name:")}
    assert len(names) == 4
    del names[right]
    game.go(next(iter(names.values())))
    assert any(text.startswith(f"Not quite. This is “{right}”.") for text in game.texts())
    game.go("question")
    assert game.table.sitting.record.asks[0].want == rank
    game.play_out()
    assert any(text.startswith(f"To practise: {right}") for text in game.texts())


def test_a_pasted_list_is_kept_in_the_decks_folder(launch, home, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "the\nand\nsaid\nwas\nyou\n")
    game = launch()
    game.key("v", pygame.KMOD_LCTRL)
    assert isinstance(game.scene, EditorScene)
    game.go("use", "decks")
    (path,) = (home / "decks").iterdir()
    assert game.choices[f"deck:{path}"].look.ticked


def test_long_lists_take_the_least_played_sets_first(launch, tmp_path):
    (tmp_path / "long.txt").write_text("\n".join(f"word{chr(97 + n)}" for n in range(21)))
    seen = []
    for _ in range(3):
        game = launch("--deck", str(tmp_path / "long.txt"), "--rules", "quick", "--players", "Frog,cpu:pike")
        seen += [each.one for each in game.table.pack.sets]
    assert len(set(seen)) == 21


def test_photos_are_on_the_cards_and_a_game_outlives_them(launch, photos):
    game = launch("--deck", str(photos), "--players", "Frog,cpu:pike")
    game.settle()
    assert all(isinstance(card.face, Photo) for card in tray(game))
    game.pixels()
    (photos / "gold.jpg").unlink()
    game = launch()
    game.go("continue")
    assert any("gold.jpg" in text for text in game.texts())
    assert Word("gold") in [each.faces[0] for each in game.table.pack.sets]
    game.play_out()


def test_a_chosen_deck_that_has_gone_gives_way_to_the_creatures(launch, pairs):
    game = launch()
    game.drop(pairs)
    game.go("use")
    pairs.unlink()
    game.go("little")
    assert game.table.pack.id == "creatures"
    assert any("farm.csv" in text for text in game.texts())


@pytest.mark.parametrize(("name", "content"), [("sheet.pdf", b"%PDF-1.4"), ("empty.csv", b"")])
def test_a_bad_drop_gets_one_message_that_names_the_file(launch, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    game = launch()
    game.drop(tmp_path / name)
    assert isinstance(game.scene, MenuScene)
    assert sum(name in text for text in game.texts()) == 1
    assert (tmp_path / name).read_bytes() == content


def test_letters_that_no_font_has_get_a_remark(launch, tmp_path):
    (tmp_path / "odd.txt").write_text("cat\ndog\nhen\npig\U000e1234\n", encoding="utf-8")
    game = launch()
    game.drop(tmp_path / "odd.txt")
    assert any("U+E1234" in text for text in game.texts())


def test_playing_again_keeps_the_games_own_deck(launch):
    launch("--deck", "shapes", "--rules", "quick", "--players", "Frog,cpu:pike")
    game = launch()
    game.go("continue")
    game.play_out()
    game.go("again")
    assert game.table.pack.id == "shapes"


def test_a_sentence_with_no_place_for_the_name_gets_one(launch, pairs):
    game = launch()
    game.drop(pairs)
    game.go("sentence")
    game.type("Dame")
    game.enter()
    assert "Dame cat" in game.texts()
