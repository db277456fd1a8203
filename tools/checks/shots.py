"""Renders every screen, and a strip of frames for every moment, to PNG.

python tools/run.py shots [--size 1920x1080] [--language es] [--out shots] [NAME ...]
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame

from gofish_game.arcade.finds import ROOMS
from gofish_game.arcade.trip import STEPS
from gofish_game.engine import (
    Ask,
    Asked,
    Booked,
    Caught,
    Drew,
    Event,
    Game,
    LuckyDraw,
    Missed,
    Rules,
    SwamAway,
    WentOut,
)
from gofish_game.match.beats import EveryoneLook, Kind, Show, Tip
from gofish_game.match.dealing import shuffled
from gofish_game.match.line_up import named
from gofish_game.match.match_point import is_match_point
from gofish_game.match.record import Record
from gofish_game.store.records import encode
from gofish_game.ui.world.waters import WATERS
from gofish_game.words import trip
from tools.driver import Driver, headless
from tools.measure.benchmarks.aquarium import everything_found

LONG_NAMES = (
    "Alexandria Montgomery-Li,Alexandria Montgomery-Lu,Владислава Преображенская,"
    "山田太郎と花子,Wolfeschlegelsteinhausen,محمد عبد الرحمن"
)


class Studio:
    def __init__(self, out: Path, size: str, scratch: Path, language: str) -> None:
        self.out, self.size, self.scratch, self.language = out, size, scratch, language

    def game(self, *arguments: str) -> Driver:
        return Driver(
            Path(tempfile.mkdtemp(dir=self.scratch)),
            "--seed",
            "3",
            "--language",
            self.language,
            *arguments,
            size=self.size,
        )

    def opened(self, record: Record, *arguments: str) -> Driver:
        path = self.scratch / "record.json"
        path.write_bytes(encode(record))
        return self.game("--open", str(path), *arguments)

    def shoot(self, game: Driver, name: str) -> None:
        game.wait(0.6)
        game.until(lambda: not game.scene.controller.guarded)
        pygame.image.save(game.pixels(), self.out / f"{name}.png")

    def strip(self, game: Driver, name: str, columns: int = 4, rows: int = 3) -> None:
        """Evenly spaced frames of the beat that has just begun."""
        beat, frames = game.beat, []
        while game.at_table and game.beat is beat:
            w, h = game.pixels().get_size()
            frames.append(pygame.transform.smoothscale(game.pixels(), (480, 480 * h // w)))
            game.tick(1 / 30)
        w, h = frames[0].get_size()
        sheet = pygame.Surface((columns * w, rows * h))
        for place in range(columns * rows):
            frame = frames[place * (len(frames) - 1) // (columns * rows - 1)]
            sheet.blit(frame, (place % columns * w, place // columns * h))
        pygame.image.save(sheet, self.out / f"{name}.png")


def records(rules: Rules, players: str, seed: int) -> Iterator[tuple[Record, Game]]:
    """A game of random asks, after each one."""
    rng = Random(seed)
    seats = named(
        [(None, each[4:]) if each.startswith("cpu:") else (each, None) for each in players.split(",")]
    )
    record = Record(rules, seats, shuffled(rules, len(seats), rng))
    game = record.game()
    while game.turn is not None:
        yield record, game
        ask: Ask = rng.choice(game.view(game.turn).legal_asks)
        record, game = replace(record, asks=(*record.asks, ask)), game.play(ask)
    yield record, game


def most(rules: Rules, players: str, measure: Callable[[Game], float], seeds: int = 40) -> Record:
    """The position, with seat 0 on turn, that measures most."""
    found = (each for seed in range(seeds) for each in records(rules, players, seed) if each[1].turn == 0)
    return max(found, key=lambda each: measure(each[1]))[0]


def menus(studio: Studio) -> None:
    with studio.game() as game:
        game.wait(4.6)  # until the first fish is out of the water
        studio.shoot(game, "menu")
        for id in ("play", "more"):
            game.go(id)
            studio.shoot(game, f"menu-{id}")
            game.go("back")
        for id in (
            "own",
            "party",
            "trip",
            "daily",
            "help",
            "rules",
            "decks",
            "scores",
            "games",
            "settings",
            "quit",
        ):
            game.go(id)
            studio.shoot(game, f"menu-{id}")
            game.key(pygame.K_ESCAPE)
        game.settle()
        game.go("language")
        studio.shoot(game, "menu-language")
        game.go("back")
        game.key(pygame.K_F1)
        studio.shoot(game, "menu-controls")
        game.go("back", "own", "more", "more", "more", "more", "level:1", "level:2", "level:2", "level:3")
        studio.shoot(game, "menu-own-five")
        game.go("back")
        game.wait(75, 0.2)
        studio.shoot(game, "attract")


def players(studio: Studio) -> None:
    with studio.game("--speed", "instant") as game:
        game.go("players", "new")
        studio.shoot(game, "players-new")
        game.go("look:cat", "players")
        studio.shoot(game, "players-harbour")
        game.go("dress", "hat:pirate", "hat:tiara")
        studio.shoot(game, "players-wardrobe")
        game.go("done")
        for name in (LONG_NAMES.split(",") + [None] * 33)[:33]:
            game.context.players.add(name=name)
        studio.shoot(game, "players-class")
        game.go("grown-ups")
        studio.shoot(game, "players-gate")
        game.pass_gate()
        game.go(f"remove:{game.context.player.id}")
        studio.shoot(game, "players-removing")
        game.go("confirm")
        studio.shoot(game, "players-list")


def tables(studio: Studio) -> None:
    for players in range(2, 7):
        seats = ",".join(["Frog", "cpu:minnow", "cpu:perch", "cpu:pike", "cpu:shark", "cpu:perch"][:players])
        with studio.game("--players", seats) as game:
            game.play_until(lambda game=game: game.prompt and len(game.table.sitting.record.asks) > 17)
            studio.shoot(game, f"table-{players}")
            game.enter()
            studio.shoot(game, f"table-{players}-picked")
    with studio.game("--players", seats, "--rules", "memory,jokers", "--speed", "instant") as game:
        game.play_until(lambda: game.prompt and len(game.table.sitting.record.asks) > 24)
        game.key("s")
        game.key("h")
        studio.shoot(game, "table-sonar-hint")
        game.enter()
        studio.shoot(game, "table-suits")
        for key, name in (("l", "log"), ("p", "pause")):
            game.key(key)
            studio.shoot(game, name)
            game.key(key)
        game.click("seat:0")
        studio.shoot(game, "table-refusal")


def extremes(studio: Studio) -> None:
    def hand(game: Game) -> float:
        return len(game.view(0).hand)

    def books(game: Game) -> float:
        return max(map(len, game.view(0).books))

    six = "Frog" + ",cpu:perch" * 5
    for name, record in {
        "biggest-hand": most(Rules(ask_for="card"), "Frog,cpu:perch", hand),
        "most-pairs": most(Rules(book_size=2), "Frog,cpu:perch", books, 200),
        "most-pairs-six": most(Rules(book_size=2, next_turn="asked"), six, books, 200),
    }.items():
        with studio.opened(record) as game:
            studio.shoot(game, name)


def moments(studio: Studio) -> None:
    wanted: dict[str, Callable[[Event, Show], object]] = {
        "ask": lambda event, _: isinstance(event, Asked) and event.seat == 0,
        "match-point": lambda _, show: is_match_point(show.heard),
        "their-ask": lambda event, _: isinstance(event, Asked) and event.seat != 0,
        "big-catch": lambda event, _: isinstance(event, Caught) and len(event.cards) > 2,
        "catch": lambda event, _: isinstance(event, Caught) and event.seat == 0,
        "caught-from-you": lambda event, _: isinstance(event, Caught) and event.target == 0,
        "go-fish": lambda event, show: isinstance(event, Missed) and show.view.pond,
        "go-fish-empty-pond": lambda event, show: isinstance(event, Missed) and not show.view.pond,
        "draw": lambda event, _: isinstance(event, Drew) and event.cards and not event.empty_hand,
        "draw-to-empty-hand": lambda event, _: isinstance(event, Drew) and event.empty_hand,
        "lucky-draw": lambda event, _: isinstance(event, LuckyDraw),
        "book": lambda event, _: isinstance(event, Booked) and event.seat == 0 and event.cards[-1][0] != "X",
        "joker-book": lambda event, _: isinstance(event, Booked) and event.cards[-1][0] == "X",
        "swim-away": lambda event, _: isinstance(event, SwamAway),
        "out": lambda event, _: isinstance(event, WentOut),
    }
    arguments = ("--players", "Frog,cpu:perch,cpu:minnow,cpu:shark", "--rules", "jokers,empty_hand=refill")
    with studio.game(*arguments) as game:
        studio.strip(game, "moment-deal")
        while wanted:
            if not game.at_table:
                game.go("again")
            beat = game.beat
            name = next(
                (n for n, fits in wanted.items() if isinstance(beat, Show) and fits(beat.event, beat)), None
            )
            if name:
                del wanted[name]
                studio.strip(game, f"moment-{name}")
            else:
                game.enter() if game.prompt else game.tick(1 / 30)


def endings(studio: Studio) -> None:
    with studio.game("--speed", "instant") as game:
        for id in ("family", "little", "shark"):
            game.go(id)
            game.play_out()
            game.wait(1)
            studio.shoot(game, f"results-{id}")
            game.go("menu")
        game.go("trip", "puddle", "game:1")
        game.play_out()
        studio.shoot(game, "results-trip")
        game.go("replay", "later")
        studio.shoot(game, "replay")
        game.go("back", "onward", "back")
        studio.shoot(game, "trip-begun")
        game.go("back", "scores")
        studio.shoot(game, "scores")
        game.go("back", "games")
        studio.shoot(game, "games")


def outings(studio: Studio) -> None:
    with studio.game() as game:
        game.go("trip", "puddle")
        game.until(lambda: "game:1" in game.choices)
        game.settle()
        studio.shoot(game, "trip-landing")
        game.click("game:1")
        game.until(lambda: game.at_table and str(trip.goal(STEPS[0].leg.goal)) in game.texts())
        studio.shoot(game, "trip-goal")
    last = STEPS[-1]
    end, _ = list(records(last.leg.rules, "Frog,cpu:pike,cpu:shark", 1))[-1]
    with studio.game("--daily", "--speed", "instant") as game:
        studio.shoot(game, "daily-table")
        game.play_out()
        game.go("calendar")
        studio.shoot(game, "daily-fished")
        game.context.home.save("last", replace(end, mode="trip", stop=last.water, leg=last.number))
        game.go("back", "trip")
        studio.shoot(game, "trip-complete")
        game.go("finale")
        studio.shoot(game, "trip-finale")


def waters(studio: Studio) -> None:
    """Each in mid-ask, with another number of seats."""
    for number, water in enumerate(WATERS):
        players = ",".join(
            ["Frog", "cpu:minnow", "cpu:perch", "cpu:pike", "cpu:shark", "cpu:perch"][: 2 + number % 5]
        )
        asks = [
            record
            for record, game in records(Rules(), players, number)
            if game.turn and any(game.view(0).books)
        ]
        with studio.opened(replace(asks[0], water=water)) as game:
            game.until(lambda game=game: isinstance(game.beat, Show) and isinstance(game.beat.event, Asked))
            game.wait(0.6)
            studio.shoot(game, f"water-{water}")


def parties(studio: Studio) -> None:
    with studio.game() as game:
        game.gather()
        game.go("add")
        studio.shoot(game, "party-joining")
        game.go("back", "sharing")
        studio.shoot(game, "party-sharing")
        game.go("back", "back")
        game.gather(*[""] * 5)
        for seat, name in enumerate(LONG_NAMES.split(",")[1:], 1):
            game.go(f"boat:{seat}", f"name:{seat}")
            game.type(name)
            studio.shoot(game, "party-name")
            game.enter()
        game.go("boat:1", "helper:1")
        studio.shoot(game, "party-six")
        game.go("length", "play")
        game.play_until(lambda: game.prompt is Kind.PASS_ON)
        studio.shoot(game, "party-pass-on")
        game.play_until(lambda: game.prompt is Kind.HANDOFF and len(game.table.sitting.record.asks) > 9)
        studio.shoot(game, "party-handoff")
        game.go("reveal")
        studio.shoot(game, "party-hand")
        game.play_until(lambda: isinstance(game.beat, EveryoneLook))
        studio.shoot(game, "party-everyone-look")
        game.play_until(lambda: game.prompt is Kind.LOOK_AWAY)
        studio.shoot(game, "party-look-away")
        game.context.change(speed="instant")
        game.play_out()
        game.go("again")
        game.play_out()
        studio.shoot(game, "party-results")
        for sharing, prompt in (("pass", Kind.HIDE_HAND), ("open", Kind.ASK)):
            game.go("menu" if "menu" in game.choices else "pause")
            game.go(*(["leave"] if "leave" in game.choices else []), "party", "sharing", sharing, "play")
            game.play_until(
                lambda prompt=prompt: game.prompt is prompt and len(game.table.sitting.record.asks) > 20
            )
            studio.shoot(game, f"party-{sharing}")

    for way, joining in (("teams", ("", "", "perch")), ("together", ("",)), ("together", ("",) * 4)):
        with studio.game("--speed", "instant") as game:
            name = f"party-{way}-{len(joining) + 1}"
            game.gather(*joining)
            game.go(way, "boat:1")
            studio.shoot(game, name)
            game.go("play")
            game.play_until(lambda: game.prompt is Kind.ASK and sum(map(len, game.beat.view.books)) > 3)
            studio.shoot(game, f"{name}-table")
            game.play_out()
            studio.shoot(game, f"{name}-results")
            game.go("menu", "party")
            studio.shoot(game, f"{name}-trophies")

    def asks_since(game: Game) -> float:
        askers = [event.seat for event in game.view(None).history if isinstance(event, Asked)]
        return askers[::-1].index(0) if 0 in askers else 0

    with studio.opened(most(Rules(give="one"), LONG_NAMES, asks_since)) as game:
        studio.shoot(game, "party-long-recap")


def by_hand(studio: Studio) -> None:
    with studio.game("--players", "Frog,cpu:perch,cpu:pike", "--speed", "instant") as game:
        game.go()
        game.click("pond", pygame.BUTTON_RIGHT)
        studio.shoot(game, "menu-of-pond")
        game.key(pygame.K_ESCAPE)
        cards = [id for id in game.choices if id.startswith("hand:")]
        for name, card, entry in (("card", cards[0], "request"), ("sort", cards[-1], "sort")):
            game.click(card, pygame.BUTTON_RIGHT)
            game.go("score")
            studio.shoot(game, f"menu-of-{name}")
            game.go(entry)
            studio.shoot(game, f"menu-of-{name}-open")
            game.click_at((5, 5))
        for kind in (Kind.CAST, Kind.GIVE, Kind.SCORE):
            game.play_until(lambda kind=kind: game.prompt is kind)
            studio.shoot(game, f"by-hand-{kind.name.lower()}")


def lesson(studio: Studio) -> None:
    with studio.game() as game:
        game.click("lesson")
        game.until(lambda: game.at_table and isinstance(game.beat, Tip))
        studio.shoot(game, "lesson-tip")
        game.settle()
        studio.shoot(game, "lesson-card")
        game.enter()
        studio.shoot(game, "lesson-question")
        game.play_out()
        game.wait(1)
        studio.shoot(game, "lesson-end")


def decks(studio: Studio) -> None:
    from PIL import Image

    lists = {
        "long-words.txt": "photosynthesis\nonomatopoeia\nhippopotamus\nantidisestablishmentarianism\n"
        "the Industrial Revolution\nelectromagnetic radiation\nmetamorphosis\n",
        "japanese.csv": "犬,dog\n猫,cat\n鳥,bird\n魚,fish\nありがとうございます,thank you\n学校,school\n",
        "hebrew.csv": "כלב,dog\nחתול,cat\nציפור,bird\nדג,fish\nبيت,house\nكتاب,book\nספר,book\n",
    }
    for name, text in lists.items():
        (studio.scratch / name).write_text(text, encoding="utf-8")
    photos = studio.scratch / "photos"
    photos.mkdir(exist_ok=True)
    for number, name in enumerate(("Grandma", "our_dog", "beach", "school bus", "Uncle Joe", "garden")):
        fractal = Image.effect_mandelbrot((504, 378), (-2 + number / 4, -1, 0.6, 1), 30 + number * 9)
        photo = Image.merge(
            "RGB", (fractal, fractal.point(lambda v, n=number: 40 * n), fractal.point(lambda v: 255 - v))
        )
        exif = Image.Exif()
        exif[274] = 6 if number % 2 else 1
        photo.resize((4032, 3024)).save(photos / f"{name}.jpg", exif=exif)
    for deck in (
        "classic",
        "numbers",
        "letters",
        "shapes",
        *(str(studio.scratch / name) for name in (*lists, "photos")),
    ):
        with studio.game(
            "--players", "Frog,cpu:perch,cpu:pike", "--deck", deck, "--speed", "instant"
        ) as game:
            game.until(lambda game=game: game.at_table)
            game.play_until(lambda game=game: game.prompt and len(game.table.sitting.record.asks) > 0)
            game.enter()
            studio.shoot(game, f"deck-{Path(deck).stem}")
    with studio.game("--speed", "instant") as game:
        weeks = "".join(f"Week {number // 10 + 1},word {number}\n" for number in range(200))
        (studio.scratch / "weeks.csv").write_text(f"Week,Word\n{weeks}", encoding="utf-8")
        game.drop(studio.scratch / "weeks.csv")
        for name, presses in {
            "weeks": ("group:Week 2", "fold:Week 2"),
            "remarks": ("remark",),
            "encodings": ("back", "file", "encoding"),
            "languages": ("back", "more", "language"),
            "adding": ("back", "add"),
        }.items():
            game.go(*presses)
            studio.shoot(game, f"editor-{name}")
        game.drop(photos)
        studio.shoot(game, "editor-photos")
        game.drop(studio.scratch / "hebrew.csv")
        studio.shoot(game, "editor-list")
        game.go("practise", "play")
        game.enter()
        studio.shoot(game, "deck-practise")


def classroom(studio: Studio) -> None:
    with studio.game("--speed", "instant") as game:
        game.go("decks", "deck:shapes", "practise", "play")
        game.play_out()
        game.go("menu", "decks", "deck:shapes", "practice")
        studio.shoot(game, "classroom-practice")
        game.go("new")
        game.type("Amelia")
        game.key(pygame.K_LEFT)
        studio.shoot(game, "classroom-register")
        game.go("back")
        game.go("back", "print")
        studio.shoot(game, "classroom-print")
        game.go("make")
        game.until(lambda: game.scene.saved)
        studio.shoot(game, "classroom-printed")


def access(studio: Studio) -> None:
    with studio.game("--speed", "instant") as game:
        game.go("settings", "large_text", "high_contrast", "four_colours")
        studio.shoot(game, "access-settings")
        game.go("back")
        studio.shoot(game, "access-menu")
        game.go("family")
        game.play_until(lambda: game.prompt and len(game.table.sitting.record.asks) > 17)
        studio.shoot(game, "access-table")


def aquarium(studio: Studio) -> None:
    with studio.game("--speed", "instant") as game:
        game.go("little")
        game.play_out()
        game.go("new")
        studio.shoot(game, "aquarium-new")
        game.go("back", "menu", "aquarium", "find:seal-baby")
        studio.shoot(game, "aquarium-first")
    with studio.game("--speed", "instant") as game, everything_found():
        game.go("aquarium")
        for room, ids in ROOMS.items():
            game.go(f"room:{room}", f"find:{ids[0]}")
            studio.shoot(game, f"aquarium-{room}")


SETS = (
    aquarium,
    menus,
    players,
    tables,
    extremes,
    moments,
    endings,
    outings,
    waters,
    parties,
    by_hand,
    lesson,
    decks,
    classroom,
    access,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(each.__name__ for each in SETS))
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--language", default="en")
    parser.add_argument("--out", type=Path, default=Path("shots"))
    arguments = parser.parse_args()
    headless()
    out = arguments.out / arguments.size
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for each in SETS:
            if each.__name__ in arguments.names or not arguments.names:
                each(Studio(out, arguments.size, Path(scratch), arguments.language))
    print(f"The pictures are in {out}")


if __name__ == "__main__":
    main()
