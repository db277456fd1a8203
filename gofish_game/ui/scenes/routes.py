"""Where each of the menu's buttons leads. The menu is up before any of this is imported."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.packs.creatures import CREATURES
from gofish_game.words import labels
from gofish_game.words.players import PLAYERS

from ..art.cards import PackArt
from ..context import Context
from ..geometry import Point
from ..scene import Scene
from . import launch
from .aquarium.scene import dive
from .attract import AttractScene
from .decks import bringing
from .decks.editor.scene import EditorScene
from .decks.gallery import GalleryScene
from .gate import QuitScene, guarded
from .how_to_play import HowToPlayScene
from .language import LanguageScene
from .menu.unsaved import UnsavedScene
from .party import PartyScene
from .past.games import GamesScene
from .past.scores import ScoresScene
from .players.harbour import harbour
from .settings.controls import ControlsScene
from .settings.scene import SettingsScene
from .setup.house_rules import HouseRulesScene
from .setup.own_game import OwnGameScene


def _how_to_play(context: Context) -> Scene:
    return HowToPlayScene(context, context.settings.rules, PackArt(CREATURES))


_SCENES: Mapping[str, Callable[[Context], Scene]] = {
    "party": lambda context: PartyScene(context, partial(launch.party, context)),
    "trip": lambda context: launch.trip(context).map(),
    "daily": lambda context: launch.daily(context).calendar(),
    "own": OwnGameScene,
    "help": _how_to_play,
    "rules": HouseRulesScene,
    "decks": GalleryScene,
    "scores": ScoresScene,
    "games": GamesScene,
    "settings": SettingsScene,
    "language": LanguageScene,
    "players": harbour,
    "quit": QuitScene,
    "attract": AttractScene,
}
_ACTIONS: Mapping[str, Callable[[Context], None]] = {
    "continue": launch.newest_unfinished,
    "lesson": launch.lesson,
    "paste": bringing.paste,
    "aquarium": dive,
    **{id: partial(launch.quick_game, id=id) for id in QUICK_GAMES},
}
_LOCKED = {"settings": labels.SETTINGS, "decks": labels.DECKS, "paste": labels.DECKS, "players": PLAYERS}


def go(context: Context, id: str) -> None:
    if id in _LOCKED:
        guarded(context, _LOCKED[id], partial(_go, context, id))
    else:
        _go(context, id)


def bring_in(context: Context, what: tuple[Path, ...] | str, at: Point | None = None) -> None:
    """Something was dropped on the window. Whoever is among the decks has passed any gate."""
    if any(isinstance(scene, GalleryScene | EditorScene) for scene in context.stack.scenes):
        bringing.bring_in(context, what, at)
    else:
        guarded(context, labels.DECKS, partial(bringing.bring_in, context, what))


def _go(context: Context, id: str) -> None:
    if id in _ACTIONS:
        _ACTIONS[id](context)
    else:
        context.stack.push(_SCENES[id](context))


def hold_if_unsaved(context: Context) -> None:
    """Quitting waits if it would lose a game, until the player has been told and quits again."""
    if not isinstance(context.stack.top, UnsavedScene) and (why := context.home.save_everything()):
        context.closing = False
        if isinstance(context.stack.top, QuitScene):
            context.stack.pop()
        context.stack.push(UnsavedScene(context, why))


def controls(context: Context) -> None:
    """F1 shows them from anywhere, and puts them away again."""
    if isinstance(context.stack.top, ControlsScene):
        context.stack.pop()
    else:
        context.stack.push(ControlsScene(context))
