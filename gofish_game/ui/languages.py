"""Puts the languages that the settings ask for to use."""

from pathlib import Path

from gofish_game.store.home import Home
from gofish_game.words.catalogues import Catalogues
from gofish_game.words.language import Language
from gofish_game.words.languages import alphabet

from .assets import ASSETS

SHIPPED = ASSETS / "languages"


def catalogues_in(data_folder: Path) -> Catalogues:
    return Catalogues(SHIPPED, data_folder / "languages")


def speak(home: Home, catalogues: Catalogues, game: str, cards: str) -> None:
    """With no code, or one whose file has gone, the game follows the system and the cards the game."""
    Language.current, learnt = catalogues.chosen(game), catalogues.find(cards)
    Language.cards = learnt if learnt and learnt.code != Language.current.code else None
    home.alphabet = alphabet(Language.cards or Language.current)
