"""A seeded monkey: random presses, clicks, drags and resizes across every screen.

python tools/run.py monkey [--inputs 200000] [--seed 0]

It fails on an exception, a dead end, or a card that the table has lost.
"""

import argparse
import importlib
import pkgutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from gofish_game.match.beats import Prompt
from gofish_game.store.faults import CannotSave
from gofish_game.ui import scenes
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.context import Context
from gofish_game.ui.job import Job
from gofish_game.ui.scene import Scene
from gofish_game.ui.scenes.attract import AttractScene
from gofish_game.ui.scenes.decks.editor.remarks import RemarksScene
from gofish_game.ui.scenes.decks.waiting import WaitingScene
from gofish_game.ui.scenes.gate import GateScene
from gofish_game.ui.scenes.graduation import GraduationScene
from gofish_game.ui.scenes.menu.front import MenuScene
from gofish_game.ui.scenes.menu.unsaved import UnsavedScene
from gofish_game.ui.scenes.players.belongings import belongings
from gofish_game.ui.scenes.players.grown_ups import GrownUpsScene
from gofish_game.ui.scenes.players.parting import PartingScene
from gofish_game.ui.scenes.players.wardrobe import WardrobeScene
from gofish_game.ui.scenes.table.pieces.pond import FloatingCard
from gofish_game.ui.scenes.trip.finale import FinaleScene
from gofish_game.ui.world.tackle import FAN, Fan
from gofish_game.words import screens
from tools.driver import Driver, headless

KEYS = (
    *[pygame.K_RETURN] * 12,
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 3,
    *(pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_MENU, pygame.K_BACKSPACE, pygame.K_F1),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, *map(ord, "234567890jqkahslmp")),
)
SIZES = ((800, 600), (640, 480), (1024, 768), (1280, 720), (1260, 540), (500, 800), (320, 240))
TEXTS = ("{0}", "%s", "../x", "\0", "\u200b", "\ud800", "猫", "שלום", "W" * 40, " ", "{}")
LISTS = ("cat,gato\ndog,perro\nhen,gallina\npig,cerdo\ncow,vaca", "too, few", "a b\nc\nd\ne\nf\ng\nh")
PAINT_EVERY = 25
OUTING = 25  # inputs
SESSION = 5000  # inputs, after which the game is started again on the same data folder


class Monkey:
    def __init__(self, game: Driver, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.seen: Counter[str] = Counter()

    def act(self) -> None:
        game, rng = self.game, self.rng
        self.seen[type(game.scene).__name__] += 1
        moves = (
            self._key,
            self._click,
            self._stray_click,
            self._drag,
            self._hold,
            self._other,
            self._play_on,
        )
        rng.choices(moves, (30, 24, 6, 5, 3, 3, 30 if game.at_table else 0))[0]()
        game.tick(rng.choice((0.016, 0.016, 0.1, 0.2, 0.7)))
        game.context.closing = False
        if rng.randrange(PAINT_EVERY) == 0:
            game.pixels()
        self._check_cards()

    def find_way_out(self) -> None:
        """From anywhere, Esc and Leave must lead back to the menu."""
        game = self.game
        for key in KEYS:
            game.key_up(key)
        for _ in range(40):
            game.until(lambda: not (game.context.stack.curtain or game.scene.controller.guarded))
            if isinstance(game.scene, MenuScene):
                return
            game.click("leave") if "leave" in game.choices else game.key(pygame.K_ESCAPE)
        raise AssertionError(f"a dead end at {type(game.scene).__name__}")

    def _check_cards(self) -> None:
        game = self.game
        if not game.at_table or not isinstance(game.beat, Prompt) or game.context.stack.curtain:
            return
        board = game.table.board
        if board.moving or "hint" not in game.choices:
            return
        view, arts = game.beat.view, [item.art for item in game.picture]
        assert board.view == view, "the table shows another view than the sitting's"
        fronts = Counter((art.face, art.rank, art.suit) for art in arts if isinstance(art, CardFront))
        held = Counter(
            (art.face, art.rank, art.suit) for art in (board.pack_art.front(c, 1) for c in view.hand)
        )
        assert fronts >= held, f"a card of {view.hand} is not on the tray"
        assert sum(isinstance(art, FloatingCard) for art in arts) == view.pond, "the pond is miscounted"
        hiding = board.arrangement.looking_away
        fans = [min(size, FAN) for seat, size in enumerate(view.hand_sizes) if size and seat not in hiding]
        assert sorted(art.cards for art in arts if isinstance(art, Fan)) == sorted(fans), (
            "a fan is miscounted"
        )

    def _anywhere(self) -> tuple[int, int]:
        w, h = self.game.app.window.surface.get_size()
        return self.rng.randrange(-5, w + 5), self.rng.randrange(-5, h + 5)

    def _on_a_choice(self) -> tuple[int, int]:
        choices = [id for id, choice in self.game.choices.items() if choice.box.w]
        return self.game.where(self.rng.choice(choices)) if choices else self._anywhere()

    def _key(self) -> None:
        gate = self.game.scene
        if type(gate) is GateScene and self.rng.random() < 0.5:  # a grown-up comes by
            for digit in gate.code:
                self.game.key(str(digit))
        key = self.rng.choice(KEYS)
        self.rng.choices((self.game.key, self.game.key_down, self.game.key_up), (20, 1, 3))[0](key)

    def _play_on(self) -> None:
        self.game.key_up(pygame.K_RETURN)
        # Now and then a long run of presses, or few games would reach their results.
        for _ in range(self.rng.choices((1, 400), (150, 1))[0]):
            if self.game.at_table:
                self.game.enter()
                self.game.tick(0.2)

    def _click(self) -> None:
        at, button = (
            self._on_a_choice(),
            self.rng.choices((pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT), (6, 1))[0],
        )
        for _ in range(self.rng.choice((1, 1, 1, 2))):
            self.game.click_at(at, button)

    def _stray_click(self) -> None:
        self.game.click_at(self._anywhere())

    def _drag(self) -> None:
        self.game.mouse(pygame.MOUSEBUTTONDOWN, self._on_a_choice())
        end = self._on_a_choice()
        self.game.mouse(pygame.MOUSEMOTION, end)
        if self.rng.random() < 0.2:
            self._key()
        self.game.mouse(pygame.MOUSEBUTTONUP, end)

    def _hold(self) -> None:
        at = self._on_a_choice()
        self.game.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.game.wait(0.8, 0.2)
        self.game.mouse(pygame.MOUSEBUTTONUP, at)

    def _other(self) -> None:
        game, rng = self.game, self.rng
        rng.choices(
            (
                lambda: game.resize(rng.choice(SIZES)),
                lambda: game.post(pygame.WINDOWFOCUSLOST),
                lambda: game.post(pygame.MOUSEWHEEL, y=rng.randint(-3, 3)),
                lambda: game.post(pygame.TEXTINPUT, text=rng.choice(TEXTS)),
                lambda: game.post(pygame.TEXTEDITING, text=rng.choice(TEXTS), start=0, length=0),
                lambda: game.post(pygame.DROPTEXT, text=rng.choice(LISTS)),
                lambda: game.wait(62 if isinstance(game.scene, MenuScene) else 9, 1),
            ),
            (10, 10, 10, 10, 10, 1, 4),
        )[0]()


def rampage(home: Path, seed: int, inputs: int) -> Counter[str]:
    """How many inputs landed on each kind of scene."""
    rng, seen = Random(seed), Counter[str]()
    with mock.patch("subprocess.Popen"):  # "Open folder" must not open hundreds of file managers
        for done in range(0, inputs, SESSION):
            with Driver(home, "--seed", str(rng.randrange(1 << 30)), size="800x600") as game:
                monkey = Monkey(game, rng)
                for count in range(1, min(SESSION, inputs - done) + 1):
                    monkey.act()
                    if count % 500 == 0:
                        monkey.find_way_out()
                seen += monkey.seen
    return seen


def far_scenes(context: Context) -> Iterator[Scene]:
    """Those that random presses seldom or never reach."""
    pop, other = context.stack.pop, context.players.add()
    yield AttractScene(context)
    yield FinaleScene(context, pop)
    yield GraduationScene(context, pop)
    yield WardrobeScene(context, context.player)
    yield GrownUpsScene(context)
    yield PartingScene(context, other, belongings(context.home, other), lambda: None, removing=True)
    yield RemarksScene(context, [screens.LOADING] * 20)
    yield UnsavedScene(context, CannotSave(context.home.folder, full=True))
    yield WaitingScene(context, screens.LOADING, mock.Mock(Job, finished=False, done=0.5), pop)


def outings(home: Path, seed: int, rounds: int) -> Counter[str]:
    """The monkey is set down on each far scene, so many times."""
    with mock.patch("subprocess.Popen"), Driver(home, "--seed", str(seed), size="800x600") as game:
        monkey = Monkey(game, Random(seed))
        for _ in range(rounds):
            for scene in far_scenes(game.context):
                game.context.stack.home(scene)
                game.until(lambda: not game.context.stack.curtain)
                for _ in range(OUTING):
                    monkey.act()
                monkey.find_way_out()
    return monkey.seen


def kinds_of_scene() -> set[str]:
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    kinds, waiting = set(), [Scene]
    while waiting:
        kinds.add(kind := waiting.pop())
        waiting += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if kind is not Scene and kind.__name__.endswith("Scene")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    headless()
    with tempfile.TemporaryDirectory() as home:
        seen = rampage(Path(home), arguments.seed, arguments.inputs)
        seen += outings(Path(home), arguments.seed, 1 + arguments.inputs // 2500)
    print(f"{seen.total():,} inputs, with no exception, dead end or lost card:")
    for scene, count in seen.most_common():
        print(f"{count:9,}  {scene}")
    print("Never reached:", ", ".join(sorted(kinds_of_scene() - set(seen))) or "none")


if __name__ == "__main__":
    main()
