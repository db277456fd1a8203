"""The handoff's picture, the results and the end of the lesson."""

import math
from dataclasses import replace
from functools import cache

import pygame
import pytest

from gofish_game.engine import Ask, Rules
from gofish_game.match.past import since_last_turn
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.pack import Word
from gofish_game.ui.art.animals import Head
from gofish_game.ui.art.basics import Badge, Label, Sprite
from gofish_game.ui.art.bubbles import Plate
from gofish_game.ui.art.buttons import Button
from gofish_game.ui.art.cards import CardFront, Chip, PackArt
from gofish_game.ui.art.faces import FaceArt
from gofish_game.ui.geometry import Box, Screen
from gofish_game.ui.paint.painter import Painter
from gofish_game.ui.scenes.graduation import GraduationScene
from gofish_game.ui.scenes.handoff import HandoffPicture, reveal_box
from gofish_game.ui.scenes.results import ResultsScene, WayOn
from gofish_game.ui.scenes.results.medal import Medal
from gofish_game.ui.theme import Theme
from gofish_game.ui.world.fireworks import Bloom
from gofish_game.ui.world.tackle import Figure
from gofish_game.words.cast import Cast
from tests.tables import played, table
from tools.checks.shots import LONG_NAMES

SIZES = ["800x600", "1066x600", "1400x600"]
NAMES = LONG_NAMES.split(",")
WORDY = replace(
    CREATURES,
    sets=tuple(
        replace(each, one=word, many=word, emblem=Word(word), faces=(Word(word),) * 4)
        for each in CREATURES.sets
        for word in [f"giant {each.one.lower()}"]
    ),
)
PLAIN = Theme()
PAUSE = Box.around(64, 62, 88, 88)


def arts(picture, kind):
    return [item for item in picture if type(item.art) is kind]


def drawings(picture, name):
    return [item for item in arts(picture, Sprite) if item.art.name == name]


def texts(picture):
    return [text for item in picture if (text := getattr(item.art, "text", "").strip())]


def hidden(picture, screen, theme, size, wanted):
    """Those of the wanted items that are off screen, or painted over by something later."""

    def pixels(items, area):
        painter.target.fill("magenta", area)
        painter.forget()
        painter.paint(items)
        return painter.target.subsurface(area).copy()

    painter, found = Painter(pygame.Surface(size), theme), []
    for item in wanted:
        box = item.box
        if isinstance(item.art, Head):  # its eyes and mouth
            box = box.inset(box.w * 0.28, box.h * 0.3)
        if box.kept_in(screen.box.inset(-1)) != box:
            found.append(item)
            continue
        area = pygame.Rect(screen.pixel(box.x, box.y), (box.w * screen.scale, box.h * screen.scale))
        area = area.clip(painter.target.get_rect())
        later = [each for each in picture[picture.index(item) + 1 :] if each.box.inset(-50).meets(box)]
        if isinstance(item.art, Head):  # paws may cover eyes
            later = [each for each in later if not isinstance(each.art, Figure)]
        alone, covered = pixels([item], area), pixels([item, *later], area)
        own = area.w * area.h - pygame.mask.from_threshold(alone, "magenta", (8, 8, 8)).count()
        kept = pygame.mask.from_threshold(alone, "black", (60, 60, 60), covered)
        kept.erase(pygame.mask.from_threshold(alone, "magenta", (8, 8, 8)), (0, 0))
        if kept.count() < own * 0.97:
            found.append(item)
    return found


def must_show(picture):
    return [item for item in picture if isinstance(item.art, Head | Plate | Badge | Label | Button | Medal)]


# The handoff


def handoff(record, seat=0, *, reminders=True, pack=CREATURES, size=(1920, 1080), theme=PLAIN, after=9):
    view, cast = record.game().view(None), Cast(record.seats, pack)
    picture = HandoffPicture(view, seat, cast, PackArt.of(pack, record.rules), "lake", reminders=reminders)
    picture.update(after, Screen.of(size), theme)
    return picture


ROBBED = replace(
    table(
        "Mia,Dad,cpu:pike",
        "2C 2D 3C 4C 5C 6C 7C",
        "2H 2S 3D 8C 9C TC JC",
        "4D 5D 6D 7D 8D 9D TD",
        pond="KS KH KD",
    ),
    asks=(Ask(2, "3"), Ask(0, "2"), Ask(2, "J"), Ask(0, "8")),
)


def test_the_recap_tells_what_was_taken_and_each_seats_asks_and_books():
    picture = handoff(ROBBED).picture()
    taken = f"Dad took 2 {CREATURES.set_of('2').many} from Mia"
    assert {"Pass to Mia the Frog", taken, "+2"} <= set(texts(picture))
    assert [item.art.face for item in arts(picture, FaceArt)] == [
        CREATURES.set_of(rank).emblem for rank in "2J8"
    ]
    assert [item.art.face for item in arts(picture, Chip)] == [CREATURES.set_of("2").emblem]
    assert len(arts(picture, CardFront)) == len(drawings(picture, "icons/waves")) == 2


def test_with_no_reminders_the_recap_is_the_last_ask_alone():
    picture = handoff(ROBBED, reminders=False).picture()
    assert [item.art.face for item in arts(picture, FaceArt)] == [CREATURES.set_of("8").emblem]
    assert not arts(picture, CardFront) + arts(picture, Chip)
    assert "Nothing was taken" not in texts(picture)


def test_other_people_cover_their_eyes_and_computers_do_not():
    picture = handoff(ROBBED).picture()
    covered = {
        face.art.animal: sum(
            paw.box.holds(face.centre._replace(x=face.x + side * face.art.w / 7))
            for paw in arts(picture, Figure)
            for side in (-1, 1)
        )
        >= 2
        for face in arts(picture, Head)
        if face.art.w > 150  # a sailor's, and not one on a sign
    }
    assert covered == {"frog": False, "duck": True, "bear": False}


def test_the_next_player_sails_up_and_then_the_picture_rests():
    moment, screen, widths = handoff(ROBBED, after=0), Screen.of((1920, 1080)), []
    while moment.moving:
        assert moment.picture() == moment.picture()
        widths.append(max(item.box.w for item in arts(moment.picture(), Head) if item.art.animal == "frog"))
        moment.update(0.1, screen, PLAIN)
    assert widths == sorted(widths)
    assert widths[-1] > 2 * widths[0]


def test_with_reduced_motion_the_handoff_is_still():
    theme = Theme(reduced_motion=True)
    moment = handoff(ROBBED, theme=theme, after=0)
    assert not moment.moving
    assert moment.picture() == handoff(ROBBED, theme=theme, after=0.5).picture()


@cache
def longest_recap(players, **switches):
    def told(record):
        game = record.game()
        return 0 if game.turn is None else len(since_last_turn(game.view(None).history, game.turn))

    whole = played(Rules(**switches), ",".join(NAMES[:players]), 1, 120)
    return max((replace(whole, asks=whole.asks[:count]) for count in range(len(whole.asks))), key=told)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("players", "pack", "switches"),
    [
        (2, CREATURES, {"book_size": 2}),
        (3, WORDY, {}),
        (4, CREATURES, {"ask_for": "card"}),
        (5, WORDY, {"give": "one"}),
        (6, CREATURES, {"give": "one", "next_turn": "asked"}),
    ],
    ids=range(2, 7),
)
def test_nothing_at_a_handoff_is_covered_or_off_screen(launch, size, players, pack, switches):
    launch()
    record, theme = longest_recap(players, **switches), Theme(large_text=True)
    pixels = tuple(map(int, size.split("x")))
    screen = Screen.of(pixels)
    picture = handoff(record, record.game().turn, pack=pack, size=pixels, theme=theme).picture()
    wanted = must_show(picture) + arts(picture, FaceArt)
    assert set(NAMES[:players]) <= set(texts(picture))
    assert hidden(picture, screen, theme, pixels, wanted) == []
    assert [item for item in wanted if item.box.meets(reveal_box(screen)) or item.box.meets(PAUSE)] == []


# The results


def books(record):
    return [len(each) for each in record.game().view(None).books]


@cache
@cache
def sixty_games(players, **switches):
    return [played(Rules(**switches), players, seed) for seed in range(60)]


def finished(players, winners=1, **switches):
    """Of the games with so many winners, the one with the longest log."""
    games = sixty_games(players, **switches)
    fitting = [(max(count), each) for each in games if (count := books(each)).count(max(count)) == winners]
    return max(fitting, key=lambda each: each[0])[1]


def results(game, record, pack=CREATURES):
    context, id = game.context, game.context.home.new_id()
    context.home.save(id, record)
    ways = [
        WayOn(name, "Play the decider", "again", print) for name in ["map"] * bool(record.stop) + ["again"]
    ]
    context.stack.home(ResultsScene(context, id, record, pack, ways))
    game.tick()
    game.until(lambda: not (context.stack.curtain and context.stack.curtain.rising), dt=0.02)


def counts(game):
    return [int(item.art.text) for item in arts(game.picture, Badge)]


def test_the_logs_are_counted_a_creature_at_a_time_and_then_the_winner_is_crowned(launch, heard):
    game, record = launch(speed="normal"), finished("Mia,Dad,Jo")
    results(game, record)
    totals = []
    while "skip" in game.choices:
        totals.append(sum(counts(game)))
        game.tick(0.05)
    assert sorted(set(totals)) == list(range(14))
    assert sorted(counts(game)) == sorted(books(record))
    assert [each for each in heard if each in ("count", "crown", "win")] == [*["count"] * 13, "crown", "win"]
    (crown,) = drawings(game.picture, "icons/crown")
    nearest = min(arts(game.picture, Head), key=lambda face: math.dist(face.centre, crown.centre))
    assert nearest.art.animal == record.seats[record.game().winners[0]].animal


def test_the_fireworks_end(launch):
    game = launch()
    results(game, finished("Mia,Dad,Jo"))
    game.until(lambda: arts(game.picture, Bloom), frames=20)
    game.until(lambda: not game.scene.busy, frames=50)
    assert not arts(game.picture, Bloom)


def test_a_tie_is_shared(launch):
    game = launch()
    results(game, finished("Mia,Dad,Jo", 2))
    assert "It’s a tie!" in game.texts()
    assert len(drawings(game.picture, "icons/crown")) == 2


def test_a_draw_with_no_books_crowns_nobody(launch):
    hands = ("2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D")
    record = table("Mia,Dad", *hands, ending="first_out")
    game = launch()
    results(game, replace(record, asks=tuple(Ask(1, rank) for rank in "2345678")))
    game.wait(1)
    assert "It’s a draw!" in game.texts()
    assert counts(game) == [0, 0]
    assert not drawings(game.picture, "icons/crown") + arts(game.picture, Bloom)


def test_with_reduced_motion_nothing_travels_and_the_results_end_still(launch):
    game, places = launch("--reduced-motion", speed="normal"), set()
    results(game, finished("Mia,Dad,Jo"))
    while "skip" in game.choices:
        places |= {item.x for item in arts(game.scene.picture(), Head)}
        game.tick(0.05)
    assert len(places) <= 2 * 3
    game.tick()  # the focus reaches the doors
    first = game.picture
    game.wait(3)
    assert game.picture == first
    assert not game.scene.busy


HARD_RESULTS = {
    "pairs on the trip": lambda: replace(finished(f"{NAMES[0]},cpu:shark", book_size=2), stop="lake"),
    "words to practise": lambda: replace(finished(",".join(NAMES[:4]), 2), missed=tuple("23456789TJQKA")),
    "five": lambda: finished(",".join(NAMES[:5])),
    "six": lambda: finished(LONG_NAMES, book_size=2),
    "three of six tie": lambda: finished(LONG_NAMES, 3),
    "five of six tie": lambda: finished(LONG_NAMES, 5, ranks=5),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("case", HARD_RESULTS)
def test_nothing_in_the_results_is_covered_or_off_screen(launch, size, case):
    game, record = launch(size=size), HARD_RESULTS[case]()
    game.context.change(large_text=True)
    record = replace(record, wins=(10,) * len(record.seats), assisted=True)
    results(game, record, WORDY if record.missed else CREATURES)
    game.wait(5, 0.5)
    assert {seat.name for seat in record.seats} <= set(game.texts())
    assert sorted(counts(game)) == sorted(books(record))
    assert covered(game) == []


def covered(game):
    context = game.context
    return hidden(game.picture, context.screen, context.theme, game.pixels().size, must_show(game.picture))


@pytest.mark.parametrize("size", SIZES)
def test_nothing_at_the_end_of_the_lesson_is_covered_or_off_screen(launch, size):
    game = launch(size=size)
    game.context.change(large_text=True)
    game.context.stack.home(GraduationScene(game.context, print))
    game.wait(5, 0.5)
    assert {"You’re ready to play!", "Play", "Menu"} <= set(game.texts())
    assert covered(game) == []
