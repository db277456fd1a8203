"""A made-up language: English with every vowel accented, and 40% more letters."""

import math
import re
from pathlib import Path

from .template import template

CODE = "xx"
VOWELS, ACCENTED = "aeiouyAEIOUY", "âëïôûÿÂËÏÔÛŸ"
_LONGER = 0.4
_ACCENT = str.maketrans(VOWELS, ACCENTED)
_SLOT_OR_WORD = re.compile(r"\{\w*\}|[A-Za-z]+")
_AS_THEY_ARE = ("alphabet", "keyboard")  # these contexts hold letters, and not words


def made_up(text: str) -> str:
    """Its words grow alike, by repeating their ends. A lone letter is a key or a card, and stays."""
    words = [word for word in _SLOT_OR_WORD.findall(text) if word.isalpha() and word[1:]]
    growth = _LONGER * len(re.sub(r"\{\w*\}", "", text)) / max(1, sum(map(len, words)))
    owed = 0.0

    def grown(found: re.Match[str]) -> str:
        nonlocal owed
        if (word := found[0]) not in words:
            return word
        owed += growth * len(word)
        more = math.ceil(owed - 1e-9)
        owed -= more
        return (word + (word.lower() * more)[-more:] * (more > 0)).translate(_ACCENT)

    return _SLOT_OR_WORD.sub(grown, text)


def install(home: Path) -> None:
    """As a user's own language, in this data folder."""
    catalogue = template()
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        else:
            entry.msgstr = entry.msgid if entry.msgctxt in _AS_THEY_ARE else made_up(entry.msgid)
    (home / "languages").mkdir(parents=True, exist_ok=True)
    catalogue.save(str(home / "languages" / f"{CODE}.po"))
