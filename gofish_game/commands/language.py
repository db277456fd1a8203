"""The language of a command, from before its options are read until a window has its own."""

from collections.abc import Sequence
from itertools import pairwise

from gofish_game.store.home import Home, data_folder
from gofish_game.ui.languages import catalogues_in, speak
from gofish_game.words.language import Language


def speak_for_options(arguments: Sequence[str]) -> None:
    """For help, and for what is wrong with an option. The players' file is not read for those."""
    words = (word for argument in arguments for word in argument.split("=", 1))
    asked = dict(pairwise(words)).get("--language", "")
    Language.current, Language.cards = catalogues_in(data_folder()).chosen(asked), None


def speak_as_set(home: Home, asked: str | None) -> None:
    player, settings = home.players.current, home.settings
    cards = settings.cards_language if player.cards_language is None else player.cards_language
    speak(home, catalogues_in(home.folder), asked or player.language or settings.language, cards)
