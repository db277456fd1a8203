"""Loads the pictures in play, one a frame, with progress shown."""

from pathlib import Path

from gofish_game.packs.pack import Pack, Photo
from gofish_game.packs.remarks import BadDeck
from gofish_game.words import decks, screens

from ..art.basics import Panel, patch, shout, sprite
from ..art.faces import photo
from ..context import Context
from ..geometry import Screen
from ..input.choice import Offer
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import SUN
from .page import backdrop


def with_photos(context: Context, pack: Pack, scene: Scene) -> Scene:
    """The scene itself, or one that loads its pictures and then gives way to it."""
    paths = [face.path for each in pack.sets for face in each.faces if isinstance(face, Photo)]
    return LoadingScene(context, list(dict.fromkeys(paths)), scene) if paths else scene


def progress(screen: Screen, text: str, done: float) -> Picture:
    bar = screen.column(540, 64, 900)
    filled = bar.inset(8)._replace(w=max(48, round((bar.w - 16) * done, -1)))
    fish = sprite("creatures/fish", 110).at(filled.right, bar.cy)
    return [
        shout(screen.column(400, 100), text, 72),
        Panel(bar.w, bar.h, radius=32).over(bar),
        patch(filled, SUN),
        fish,
    ]


class LoadingScene(Scene):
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
            self.context.notices.post(decks.refusal(error))
        self._loaded += 1

    def picture(self) -> Picture:
        done = self._loaded / len(self._paths)
        return backdrop(self.screen, self.theme, 0) + progress(self.screen, screens.LOADING, done)
