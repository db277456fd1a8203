"""Everything that `gofish_game.words` defines: the messages to translate, and the clips to record."""

import importlib
import pkgutil
from itertools import product

from gofish_game import words
from gofish_game.words import Line
from gofish_game.words.language import Message
from gofish_game.words.line import MESSAGES, SCRIPT


def messages() -> list[Message]:
    _load()
    return list(MESSAGES)


def clips() -> list[Line]:
    """Each spoken line, by each of its speakers, with each value of each slot."""
    _load()
    found = (
        line.of(**dict(zip(values, filling, strict=True))).by(speaker)
        for line, speakers, values in SCRIPT
        for speaker in speakers
        for filling in product(*values.values())
    )
    return list(dict.fromkeys(found))


def _load() -> None:
    for module in pkgutil.iter_modules(words.__path__):
        importlib.import_module(f"{words.__name__}.{module.name}")
