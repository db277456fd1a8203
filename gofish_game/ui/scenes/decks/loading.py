"""Loads the pictures in play, one a frame, with progress shown."""

from pathlib import Path

from gofish_game.packs.pack import Pack, Photo
from gofish_game.packs.remarks import BadDeck
from gofish_game.words import decks, screens

from ...art.animals import Mood
from ...art.basics import Panel, Sprite, patch
from ...art.faces import photo
from ...context import Context
from ...geometry import Box, Screen
from ...input.choice import Offer
from ...paint.picture import Picture
from ...scene import Scene
from ...theme import SUN
from ...world import poses, rig
from ...world.line import line
from ...world.mooring import Mooring
from ..crew import FROG, Berth
from ..page import Page


def with_photos(context: Context, pack: Pack, scene: Scene) -> Scene:
    """The scene itself, or one that loads its pictures and then gives way to it."""
    paths = [face.path for each in pack.sets for face in each.faces if isinstance(face, Photo)]
    return LoadingScene(context, list(dict.fromkeys(paths)), scene) if paths else scene


def _hauling(screen: Screen) -> Berth:
    """Who reels in the fish that shows the progress."""
    return Berth(FROG, Mooring(screen.box.cx + 420, 760, 1, -1), poses.HAUL, Mood.GRIN)


def _progress(screen: Screen, done: float) -> Picture:
    """The nearer it is to done, the nearer the fish is to the boat."""
    boat = _hauling(screen).mooring
    bar = Box(screen.box.cx - 620, 740, 800, 56)
    filled = bar.inset(8)._replace(w=max(40, round((bar.w - 16) * done, -1)))
    fish = Sprite(150, 150, "creatures/fish", mirrored=True).at(filled.right, bar.y - 10)
    taut = line(boat.point(*rig.skeleton(poses.HAUL).tip), fish.centre, 0)
    return [Panel(bar.w, bar.h, radius=28).over(bar), patch(filled, SUN), *taut, fish]


class LoadingScene(Page):
    title = screens.LOADING
    jetty_top = None

    def __init__(self, context: Context, paths: list[Path], then: Scene) -> None:
        super().__init__(context)
        self._paths, self._then, self._loaded = paths, then, 0
        photo.cache_clear()  # a file may have changed since the last game

    @property
    def busy(self) -> bool:
        return True

    def offer(self) -> Offer:
        return Offer([])

    def update(self, dt: float) -> None:
        if self._loaded == len(self._paths):
            self.context.stack.swap(self._then)
            return
        try:
            photo(self._paths[self._loaded])
        except BadDeck as error:
            self.context.notices.post(decks.refusal(error), kind=error.fault)
        self._loaded += 1

    def berths(self) -> list[Berth]:
        return [_hauling(self.screen)]

    def content(self) -> Picture:
        return _progress(self.screen, self._loaded / len(self._paths))
