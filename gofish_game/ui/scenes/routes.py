"""Where each of the menu's buttons leads. The menu is up before any of this is imported."""

from collections.abc import Callable, Mapping
from functools import partial

from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.packs.creatures import CREATURES

from ..art.cards import PackArt
from ..context import Context
from ..scene import Scene
from . import launch
from .attract import AttractScene
from .decks.gallery import GalleryScene, bring_in, paste
from .how_to_play import HowToPlayScene
from .menu.quitting import QuitScene
from .menu.unsaved import UnsavedScene
from .past.games import GamesScene
from .past.scores import ScoresScene
from .settings.controls import ControlsScene
from .settings.scene import SettingsScene
from .setup.house_rules import HouseRulesScene
from .setup.own_game import OwnGameScene
from .setup.party import PartyScene

__all__ = ["bring_in", "controls", "go", "hold_if_unsaved"]


def _how_to_play(context: Context) -> Scene:
    return HowToPlayScene(context, context.settings.rules, PackArt(CREATURES))


_SCENES: Mapping[str, Callable[[Context], Scene]] = {
    "party": PartyScene,
    "trip": launch.trip_map,
    "own": OwnGameScene,
    "help": _how_to_play,
    "rules": HouseRulesScene,
    "decks": GalleryScene,
    "scores": ScoresScene,
    "games": GamesScene,
    "settings": SettingsScene,
    "quit": QuitScene,
    "attract": AttractScene,
}
_ACTIONS: Mapping[str, Callable[[Context], None]] = {
    "continue": launch.newest_unfinished,
    "lesson": launch.lesson,
    "paste": paste,
    **{id: partial(launch.quick_game, id=id) for id in QUICK_GAMES},
}


def go(context: Context, id: str) -> None:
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
