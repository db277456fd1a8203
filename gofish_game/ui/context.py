"""What every scene shares: the data folder, the settings, the speaker and the stack of scenes."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from gofish_game.arcade.trip import STOP_BY_ID
from gofish_game.match.players import Player
from gofish_game.match.record import POND
from gofish_game.store.history import History
from gofish_game.store.home import Home
from gofish_game.store.settings import Settings

from .evening import Evening
from .geometry import Screen
from .input.inputs import Device
from .languages import catalogues_in, speak
from .notices import Notices
from .sound import Speaker
from .stack import Stack
from .theme import Theme

PACE = {"slow": 0.7, "normal": 1.0, "fast": 2.0, "instant": 1.0}
_PERSONAL = ("helper", "opponents", "water", "language", "cards_language")  # each player has their own


class Context:
    def __init__(self, home: Home, overrides: Mapping[str, Any], seed: int | None = None) -> None:
        """`overrides` are settings for this run only, until the player changes them."""
        self.home, self.players = home, home.players
        self.seeded = seed is not None
        self.rng = Random(seed)  # shuffles; decoration has sources of its own
        self.screen = Screen.of((1920, 1080))
        self.speaker = Speaker()
        self.notices = Notices()
        self.stack = Stack(self, self.speaker)
        self.pasted: dict[str, str] = {}  # by id, lists that the disk would not keep
        self.evening = Evening()
        self.closing = False
        self.resting = False  # nobody is there, so what moves by itself keeps still
        self.device = Device.MOUSE  # whichever was last pressed
        self.catalogues = catalogues_in(home.folder)
        self._overrides = dict(overrides)
        self._languages: tuple[str, str] | None = None
        self._apply()

    @property
    def player(self) -> Player:
        """Whoever is playing."""
        return self.players.current

    @property
    def history(self) -> History:
        return self.home.history()

    @property
    def settings(self) -> Settings:
        """The house's, under the player's own, under this run's."""
        if self._applied_for is not self.player:
            self._apply()
        return self._settings

    def change(self, **settings: Any) -> None:
        self._overrides = {key: value for key, value in self._overrides.items() if key not in settings}
        if own := {name: settings.pop(name) for name in _PERSONAL if name in settings}:
            self.players.change(self.player.id, **own)
        self.home.change(**settings)
        self._apply()

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def wished_water(self) -> str:
        return self.settings.water if self.settings.water in STOP_BY_ID else POND

    def chosen_water(self) -> str:
        """For the menu and for games off the trip. One that has shut again gives way to the pond."""
        water = self.wished_water()
        is_open = water == POND or self.home.survey.backlog or water in self.home.open_waters()
        return water if is_open else POND

    def tell_troubles(self) -> None:
        """With any language's file that has just been read."""
        for trouble in self.catalogues.take_troubles():
            self.notices.post(trouble)

    def quit(self) -> None:
        self.closing = True

    @property
    def instant(self) -> bool:
        return self.settings.speed == "instant" and not self.stack.top.is_a_show

    @property
    def pace(self) -> float:
        """How fast time passes for an animation."""
        return PACE[self.settings.speed]

    def _apply(self) -> None:
        self._applied_for: Player = self.player
        own = {name: value for name in _PERSONAL if (value := getattr(self.player, name)) is not None}
        self._settings: Settings = replace(self.home.settings, **own | self._overrides)
        settings = self._settings
        self.theme = Theme.of(settings)
        if self._languages != self.theme.languages:
            self._languages = self.theme.languages
            speak(self.home, self.catalogues, *self._languages)
            self.tell_troubles()
        volumes = (0, 0, 0) if settings.muted else (settings.music, settings.effects, settings.voice)
        self.speaker.set_volumes(*volumes)
