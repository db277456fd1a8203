"""Loads the pictures in play before the game that shows them."""

from functools import partial
from pathlib import Path

from gofish_game.packs.importing.job import Progress
from gofish_game.packs.pack import Pack, Photo
from gofish_game.packs.remarks import BadDeck
from gofish_game.words import screens

from ...art.faces import photo
from ...context import Context
from ...job import Job
from ...scene import Scene
from .waiting import WaitingScene, tell


def with_photos(context: Context, pack: Pack, scene: Scene) -> Scene:
    """The scene itself, or one that loads its pictures and then gives way to it."""

    def loaded() -> Scene:
        for error in job.result():
            tell(context, error)
        return scene

    paths = [face.path for each in pack.sets for face in each.faces if isinstance(face, Photo)]
    if not paths:
        return scene
    photo.cache_clear()  # a file may have changed since the last game
    job = Job(partial(_load, list(dict.fromkeys(paths))))
    if job.is_quick():
        return loaded()
    return WaitingScene(context, screens.LOADING, job, lambda: context.stack.swap(loaded()))


def _load(paths: list[Path], progress: Progress) -> list[BadDeck]:
    errors = []
    for done, path in enumerate(paths):
        progress(done / len(paths))
        try:
            photo(path)
        except BadDeck as error:
            errors.append(error)
    return errors
