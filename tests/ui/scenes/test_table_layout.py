"""In the hard cases no face, hand, question or button is covered or off screen."""

from dataclasses import replace
from itertools import permutations

import pygame
import pytest

from gofish_game.arcade.trip import Step
from gofish_game.engine import RANKS, Asked, Booked, Missed, Rules, View
from gofish_game.match.beats import Kind
from gofish_game.match.party import Strength, Way, aboard
from gofish_game.match.seats import Sharing
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.pack import Word
from gofish_game.ui.art.animals import Head
from gofish_game.ui.art.basics import Badge
from gofish_game.ui.art.bubbles import Bubble, bubble
from gofish_game.ui.art.buttons import Button
from gofish_game.ui.art.cards import CardFront, Chip
from gofish_game.ui.art.faces import FaceArt
from gofish_game.ui.geometry import Screen
from gofish_game.ui.scenes.table.board import Board
from gofish_game.ui.scenes.table.pieces import pond as pond_pieces
from gofish_game.ui.scenes.table.pieces.kinds import PondCount
from gofish_game.ui.scenes.table.pieces.pond import FloatingCard
from gofish_game.ui.scenes.table.setup import Arrangement
from gofish_game.ui.theme import Theme
from gofish_game.words.cast import Cast
from tests.covering import faults
from tests.outings import on_the_trip, played_out
from tests.tables import played, seats

SHAPES = [(800, 600), (1920, 1080), (5040, 2160)]
NAMES = [
    "Alexandria Montgomery-Li",
    "Wolfeschlegelsteinhausen",
    "Владислава Преображенская",
    "Maximiliana Featherstonehaugh",
    "Bartholomew Fitzgerald III",
    "Wilhelmina van der Westhuizen",
]
WORDS = [
    *("photosynthesis", "onomatopoeia", "hippopotamus", "the Industrial Revolution", "metamorphosis"),
    *(
        "electromagnetism",
        "cat",
        "constellation",
        "parallelogram",
        "archaeology",
        "dog",
        "rhinoceros",
        "isthmus",
    ),
]
WORDY = replace(
    CREATURES,
    id="words",
    sets=tuple(
        replace(each, one=word, many=word, faces=(Word(word),) * 4, emblem=Word(word))
        for each, word in zip(CREATURES.sets, WORDS, strict=True)
    ),
)
HAND = tuple(card for place, card in enumerate(Rules().cards()) if place % 4 < 2 + (place < 12))
PAIRS = RANKS * 2


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()
    yield
    window.destroy()


def crowded(players, size, pack, *, open_hands, front=0):
    """More than any game can have at once: every seat has a hand of 29 and 26 pairs."""
    rules, hands = Rules(book_size=2), (HAND,) * players if open_hands else None
    pond = len(rules.cards()) - players * rules.hand_size(players)
    view = View(1, rules, 1, HAND, (29,) * players, (tuple(PAIRS),) * players, pond, (), (), hands)
    cast, theme = Cast(seats(",".join(NAMES[:players])), pack), Theme(large_text=True)
    board = Board(view, cast, front=front, water="lake", screen=Screen.of(size), theme=theme)
    return board, view


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("players", range(2, 7))
def test_whichever_card_is_left_the_ponds_count_hides_no_boat_or_books(size, players):
    board, view = crowded(players, size, CREATURES, open_hands=False)
    boats = [box for place in board.layout.places for box in (place.hull, place.log)]
    for spot in range(view.pond):
        count = pond_pieces.pieces(replace(view, pond=1), board.layout, ((1, spot),))[PondCount()]
        assert not any(map(count.item.box.meets, boats))


def shown(board, view, **arranged):
    board.show(view, Arrangement(**arranged), talking=True)
    board.skip()
    return board.picture([])


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize(("pack", "open_hands"), [(CREATURES, False), (WORDY, True)])
def test_whoever_asks_whom_at_a_crowded_table(size, players, pack, open_hands):
    board, view = crowded(players, size, pack, open_hands=open_hands)
    for seat, target in permutations(range(players), 2):
        ask = Asked(seat, target, "5")
        histories = [(ask, Missed(seat, target, "5")), *[(Booked(seat, "5", ("5C", "5D")),)] * (target < 2)]
        for history in histories:
            picture = shown(board, replace(view, turn=seat, history=history), picked=HAND[:3])
            assert faults(picture, board.layout.screen, board.setup.theme) == [], history
            assert any(isinstance(item.art, Bubble) for item in picture)


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("players", range(2, 7))
def test_29_cards_26_pairs_and_a_full_pond_stay_readable(size, players):
    board, view = crowded(players, size, CREATURES, open_hands=False)
    arts = [item.art for item in shown(board, view)]
    assert [art.w >= 84 for art in arts if isinstance(art, CardFront)] == [True] * 29
    assert [art.w >= 32 for art in arts if isinstance(art, FaceArt)] == [True] * 26 * players
    assert [art.h >= 46 for art in arts if isinstance(art, Badge) and art.text == "26"] == [True] * players
    assert [art.w >= 60 for art in arts if isinstance(art, FloatingCard)] == [True] * view.pond


def test_a_bubble_over_a_face_or_off_the_screen_is_caught():
    board, view = crowded(3, SHAPES[0], CREATURES, open_hands=False)
    screen, theme, words = board.layout.screen, board.setup.theme, bubble("Hello", Theme(), 300)
    for at in (board.layout.places[1].face.centre, (0, 400)):
        assert faults([*shown(board, view), words.at(*at)], screen, theme)


@pytest.mark.parametrize("players", [2, 4])
def test_no_acting_puts_a_face_under_a_sign_or_a_bubble(launch, players):
    game = launch(
        record=played(Rules(), "Frog" + ",cpu:pike" * (players - 1), 2, 12), size="800x600", speed="fast"
    )
    for _ in range(150):
        game.enter() if game.prompt else game.tick(0.07)
        still = [
            item for item in game.picture if isinstance(item.art, Head | Chip | Bubble) and item.alpha == 1
        ]
        assert faults([game.picture[0], *still], game.context.screen, game.context.theme, signs=False) == []


def test_a_photo_deck_at_a_full_table(launch, tmp_path):
    for number, word in enumerate(WORDS):
        pygame.image.save(pygame.Surface((40 + 9 * number, 90)), tmp_path / f"{word}.png")
    players = ",".join(NAMES[:1] + ["cpu:pike"] * 5)
    game = launch("--players", players, "--deck", str(tmp_path), "--rules", "pairs", size="800x600")
    game.until(lambda: game.at_table)
    game.play_until(lambda: game.prompt and len(game.table.sitting.record.asks) > 15)
    check(game)


@pytest.mark.parametrize("size", ["800x600", "1400x600"])
@pytest.mark.parametrize(
    ("way", "people"), [(Way.TEAMS, 6), (Way.TOGETHER, 1), (Way.TOGETHER, 3), (Way.TOGETHER, 5)]
)
def test_flags_the_net_and_the_race_cover_nothing(launch, size, way, people):
    crew = aboard(seats(",".join(NAMES[:people])), way, Strength.SLEEPY)
    record = played(Rules(ranks=9), ",".join(NAMES[: len(crew)]), 4, 26)
    game = launch(record=replace(record, seats=crew, sharing=Sharing.OPEN), size=size)
    game.context.change(large_text=True)
    for _ in range(4):
        game.settle()
        check(game)
        game.enter()


def check(game, **more):
    game.wait(0.6, 0.2)
    assert faults(game.picture, game.context.screen, game.context.theme, **more) == []


@pytest.mark.parametrize("size", ["800x600", "1260x540"])
@pytest.mark.parametrize("players", range(2, 7))
def test_sonar_its_notice_a_hint_a_suit_and_a_refusal_all_find_room(launch, size, players):
    line_up = NAMES[0] + ",cpu:pike" * (players - 1)
    game = launch(record=played(Rules(ask_for="card"), line_up, 2, 40), size=size, automatic=True)
    game.context.change(large_text=True, high_contrast=players % 2 == 0)
    game.settle()
    check(game)
    for key in ("s", "h", pygame.K_RETURN, pygame.K_RETURN):
        game.key(key)
        check(game)
    game.click("seat:0")
    assert game.refusal
    check(game, signs=False)


@pytest.mark.parametrize("step", [Step("lake", 2), Step("reef", 3), Step("lagoon", 1)], ids=str)
def test_a_goals_sign_covers_nothing_and_nothing_covers_it(launch, step):
    record = played_out(on_the_trip(step))
    game = launch(record=replace(record, asks=record.asks[:9]), size="800x600", automatic=True)
    game.context.change(large_text=True, sonar=True)
    game.settle()
    for key in ("h", pygame.K_RETURN):
        game.key(key)
        check(game)
    game.click("goal")
    check(game, signs=False)
    game.context.change(speed="fast")
    for _ in range(25):
        game.enter() if game.prompt else game.tick(0.2)
        still = [
            item for item in game.picture if isinstance(item.art, Head | Button | Bubble) and item.alpha == 1
        ]
        assert faults([game.picture[0], *still], game.context.screen, game.context.theme) == []


@pytest.mark.parametrize("sharing", Sharing)
@pytest.mark.parametrize("players", [2, 4, 6])
def test_every_prompt_of_a_party_that_plays_by_hand(launch, sharing, players):
    record = replace(played(Rules(book_size=2), ",".join(NAMES[:players]), 4, 3), sharing=sharing)
    game = launch(record=record, size="800x600")
    game.context.change(large_text=True)
    seen = set()
    while game.at_table and len(game.table.sitting.record.asks) < 13:
        game.settle()
        if game.prompt not in (None, Kind.HANDOFF):
            seen.add(game.prompt)
            check(game, signs=game.prompt is Kind.ASK)
        game.enter()
    assert {Kind.ASK, Kind.CAST, Kind.SCORE} <= seen


@pytest.mark.parametrize("size", ["800x600", "1260x540"])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_replays_controls_leave_the_pond_and_every_hand_in_view(launch, size, players):
    game = launch(record=played(Rules(), "Frog" + ",cpu:pike" * (players - 1), 1), size=size)
    game.settle()
    check(game)
    buttons = [choice.box for choice in game.choices.values()]
    afloat = [item.box for item in game.picture if isinstance(item.art, FloatingCard)]
    assert afloat
    assert not [card for card in afloat if any(map(card.meets, buttons))]
    game.go("later")
    check(game)
