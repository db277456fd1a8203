"""Everything that `gofish_game.words` defines: the messages to translate, and the clips to record."""

import importlib
import pkgutil
from itertools import product

from gofish_game import words
from gofish_game.ui.languages import SHIPPED
from gofish_game.ui.sound.clips import clip_file
from gofish_game.words import Line
from gofish_game.words.catalogues import Catalogues
from gofish_game.words.language import Language, Message
from gofish_game.words.line import MESSAGES, SCRIPT

_HELD_OUT = 12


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


def speak(code: str) -> None:
    """From now on, lines are in this language."""
    if not (language := (catalogues := Catalogues(SHIPPED)).find(code)):
        raise SystemExit(" ".join(map(str, catalogues.take_troubles())) or f"{code}.po is not in {SHIPPED}")
    Language.current = language


def is_held_out(clip: Line) -> bool:
    """One clip in twelve is never judged or retaken, so that it can measure the voice fairly."""
    return int(clip_file(clip).stem[-8:], 16) % _HELD_OUT == 0


def _load() -> None:
    for module in pkgutil.iter_modules(words.__path__):
        importlib.import_module(f"{words.__name__}.{module.name}")
