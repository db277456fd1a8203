"""Twin games differ only in cards that a viewer cannot know, so that viewer must see and hear the same."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from gofish_game.engine import Ask, Rules
from gofish_game.match import sitting
from gofish_game.match.beats import Kind, Show
from gofish_game.match.party import Strength, Way, aboard
from gofish_game.match.record import Tied
from gofish_game.match.seats import Sharing
from gofish_game.ui.scenes.table.announcer import Announcer
from gofish_game.ui.scenes.table.crew import Crew
from tests.tables import played, table, twin

PLAYERS = "Frog,Duck,cpu:perch,Penguin"
VIEWERS = (None, 0, 1, 3)
PAINT_EVERY = 60


class Party:
    """Replays asks through real input. Who is looking is tracked from the presses, not asked of the game."""

    def __init__(self, game, record, heard):
        self.game, self.record, self.heard = game, record, heard
        self.looking = None
        self.frames = []
        game.on_frame = self.note

    def note(self):
        painted = len(self.frames) % PAINT_EVERY == 0
        pixels = hash(pygame.image.tobytes(self.game.pixels(), "RGB")) if painted else None
        self.frames.append((self.looking, (self.game.picture, pixels), tuple(self.heard)))
        self.heard.clear()

    def play(self):
        game = self.game
        for _ in range(200):
            game.settle()
            made = len(game.table.sitting.record.asks)
            if made >= len(self.record.asks):
                return self.frames
            if game.prompt is Kind.ASK:
                self.ask(self.record.asks[made], made)
            else:
                self.answer()
        raise AssertionError("the party is stuck")

    def answer(self):
        game, kind = self.game, self.game.prompt
        self.play_along()
        if kind is Kind.HANDOFF:
            self.visit("p", pygame.K_F1)
        if kind in (Kind.HANDOFF, Kind.LOOK_AWAY):
            self.looking = game.beat.seat
        elif kind is Kind.PASS_ON and len(game.table.sitting.record.asks) % 2:
            game.click("peek")
            return
        elif kind in (Kind.HIDE_HAND, Kind.GIVE, Kind.GO_FISH):
            self.looking = None
        game.enter()

    def play_along(self):
        """Whoever's go it is not presses their own pad."""
        seats, waiting = self.game.table.sitting.record.seats, self.game.beat.seat
        self.game.context.evening.pads[1] = seats[0 if waiting else 1].who
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.game.post(kind, instance_id=1, button=len(self.game.table.sitting.record.asks) % 4)

    def visit(self, *keys):
        for key in keys:
            self.game.key(key)
            self.game.wait(0.6, 0.1)
        for _ in keys:
            self.game.key(pygame.K_ESCAPE)
            self.game.settle()

    def ask(self, ask, made):
        game, seat = self.game, self.game.beat.seat
        self.play_along()
        game.key(pygame.K_MENU)
        game.go("sort", ("z-a", "front", "to-back")[made % 3])
        game.key("s")
        game.key("h")
        game.key("a")  # held or not, it must sound the same
        game.key("h")
        if made % 3 == 0:
            self.looking = None
            if made % 2:
                self.visit("pl"[made % 4 // 2])
            else:
                game.post(pygame.WINDOWFOCUSLOST)
            game.resize((640, 480 + made))
            game.settle()
            self.looking = seat
            game.enter()
        game.key(ask.want[0].lower())
        if suit := ask.want[1:]:
            game.click(f"suit:{suit}")
        game.tick(0.4)
        if self.record.sharing is Sharing.WATCH:
            self.looking = None
        game.click_at(game.where(f"seat:{ask.target}"))


@pytest.fixture
def frames(launch, heard, monkeypatch, home):
    def play(record, start, by_hand=False):
        def scripted(level, view, rng):
            made = sum(type(event).__name__ == "Asked" for event in view.history)
            return record.asks[made]

        monkeypatch.setattr(sitting, "choose", scripted)
        (home / "settings.json").unlink(missing_ok=True)
        game = launch(record=replace(record, asks=record.asks[:start]), speed="fast", size="640x480")
        game.context.change(automatic=not by_hand)
        heard.clear()
        return Party(game, record, heard).play()

    return play


def party(sharing, asks, **switches):
    """It ends on a person's turn, so no computer chooses beyond the record."""
    records = (played(Rules(**switches), PLAYERS, 5, count) for count in range(asks, asks + 9))
    return replace(next(each for each in records if each.game().turn != 2), sharing=sharing)


def first_leak(mine, theirs, viewer):
    assert len(mine) == len(theirs)
    for number, ((looking, seen, sounds), (_, other, other_sounds)) in enumerate(
        zip(mine, theirs, strict=True)
    ):
        if sounds != other_sounds:
            return f"frame {number}: heard {sounds} and {other_sounds}"
        if looking in (None, viewer) and seen != other:
            return f"frame {number}: saw {set(seen[0]) ^ set(other[0])}"
    return None


@pytest.mark.parametrize("sharing", [Sharing.WATCH, Sharing.PASS])
@pytest.mark.parametrize(
    ("start", "end", "by_hand", "switches"),
    [
        (0, 6, False, {}),
        (8, 14, True, {"jokers": True, "book_size": 2, "empty_hand": "refill"}),
        (24, 30, False, {"ask_for": "card", "next_turn": "asked"}),
    ],
)
def test_twins_look_and_sound_the_same(frames, sharing, start, end, by_hand, switches):
    record = party(sharing, end, **switches)
    mine = frames(record, start, by_hand)
    for viewer in VIEWERS:
        other = twin(record, viewer, Random(start))
        assert other.game().snapshot()["hands"] != record.game().snapshot()["hands"]
        assert first_leak(mine, frames(other, start, by_hand), viewer) is None
    assert any(sounds for _, _, sounds in mine)


def teams(record):
    return replace(record, seats=aboard(record.seats, Way.TEAMS, Strength.SLEEPY))


def play_off(record):
    return replace(record, tied=Tied(record.rules, record.seats, 0, ()))


@pytest.mark.parametrize("kind", [teams, play_off])
def test_twins_look_and_sound_the_same_with_teams_a_play_off_and_a_peek(frames, kind):
    record = kind(party(Sharing.WATCH, 5))
    mine = frames(record, 0, by_hand=True)
    assert any(getattr(item.art, "text", "") == "Hide my cards" for _, (seen, _), _ in mine for item in seen)
    for viewer in (None, 1):
        other = twin(record, viewer, Random(2))
        assert other.game().snapshot()["hands"] != record.game().snapshot()["hands"]
        assert first_leak(mine, frames(other, 0, by_hand=True), viewer) is None


def test_a_team_learns_nothing_of_the_sharks_hand(launch, heard, monkeypatch, home):
    """The twins differ in a card of his, which has changed places with one deep in the pond."""

    def seen_and_heard(record):
        monkeypatch.setattr(sitting, "choose", lambda level, view, rng: Ask(0, "K"))
        (home / "settings.json").unlink(missing_ok=True)
        game, frames = launch(record=record, speed="fast", size="640x480"), []
        heard.clear()
        game.on_frame = lambda: frames.append((game.picture, tuple(heard)))
        for card, target in (("hand:2C", 1), ("hand:9C", 0), ("hand:3C", 1)):
            game.play_until(lambda: game.prompt is Kind.ASK)
            for key in "hs":
                game.key(key)
            game.go("log", "back", card, f"seat:{target}")
        assert Ask(0, "K") in game.table.sitting.record.asks
        return frames

    def dealt(his):
        hands = ("2C 3C 4C 5C 6C 7C 8C", "9C 9D 9H TC TD TH JC", f"KC KD KH 2D 3D JD {his}")
        record = table("Frog,Duck,cpu:shark", *hands, pond="4D 5D 6D 7D 8D 4H 5H 6H")
        return replace(
            record, seats=aboard(record.seats, Way.TOGETHER, Strength.SLEEPY), sharing=Sharing.OPEN
        )

    assert seen_and_heard(dealt("QS")) == seen_and_heard(dealt("AS"))


def test_books_that_swim_free_or_are_netted_tell_nothing_of_the_sharks_hand(launch, heard, monkeypatch):
    """Each side lays a book, and his fills the net. The twins differ in a card that he never shows."""

    def seen_and_heard(his):
        hands = ("2C 2D 2H 3C 4C 5C KS", "2S 9D 9H TC TD TH JC", f"KC KD KH 6D 7D 8D {his}")
        record = table("Frog,Duck,cpu:shark", *hands, pond="4D 5D 6H")
        crew = (*record.seats[:2], replace(record.seats[2], net=1))
        asks = iter((Ask(0, "K"), Ask(0, "7")))
        monkeypatch.setattr(sitting, "choose", lambda level, view, rng: next(asks))
        game = launch(
            record=replace(record, seats=crew, sharing=Sharing.OPEN), speed="normal", automatic=True
        )
        frames = []
        heard.clear()
        game.on_frame = lambda: frames.append((game.picture, len(heard)))
        game.go("hand:2C", "seat:1", "hand:3C", "seat:2", "hand:9D", "seat:0")
        assert game.beat.view.books == (("2",), (), ("K",))
        return frames, list(heard)

    frames, sounds = seen_and_heard("QS")
    assert any("His net is full!" in sound for sound in sounds)
    assert (frames, sounds) == seen_and_heard("AS")


def show_the_hand_on_turn(monkeypatch):
    monkeypatch.setattr(sitting.Sitting, "_view", lambda self: self._shown.view(self._game.turn))


def tilt_a_fan_by_its_cards(monkeypatch):
    secret, real_view, real_rest = [], sitting.Sitting._view, Crew.rest
    monkeypatch.setattr(sitting.Sitting, "_view", lambda self: secret.append(self._game) or real_view(self))

    def rest(crew, *arguments, **more):
        real_rest(crew, *arguments, **more)
        for seat, sailor in enumerate(crew.sailors):
            tilt = sum(map(ord, "".join(secret[-1].view(seat).hand))) % 20
            sailor.strike(sailor.pose._replace(fan_paw_x=-90 - tilt), 0)

    monkeypatch.setattr(Crew, "rest", rest)


def hum_the_hand(monkeypatch):
    real = sitting.Sitting.answer

    def answer(self, choice=None):
        real(self, choice)
        if isinstance(self.beat, Show):
            hand = self.beat.view.hand
            monkeypatch.setattr(Announcer, "cue", lambda announcer, name: announcer.sound(str(hand)))

    monkeypatch.setattr(sitting.Sitting, "answer", answer)


@pytest.mark.parametrize("plant", [show_the_hand_on_turn, tilt_a_fan_by_its_cards, hum_the_hand])
def test_a_planted_leak_is_caught(frames, monkeypatch, plant):
    record = party(Sharing.PASS, 2)
    plant(monkeypatch)
    assert first_leak(frames(record, 0), frames(twin(record, None, Random(1)), 0), None)
