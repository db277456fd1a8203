"""A user's text, made fit for a card."""

import re
import unicodedata

from .limits import LONGEST_TEXT
from .remarks import Doubt, Notes

# With the colour codes that come along when text is copied from a terminal.
CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
# Joiners are not here: Persian, Indic scripts and emoji are spelled with them.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_LINE_END = re.compile("\r{1,2}\n|[\r\v\f\x85\u2028\u2029]")
_SPACE = re.compile(r"[^\S\t\n]")
# A lost letter, which Excel saves as a question mark, or UTF-8 that some program once took for Windows-1252.
_GARBLED = re.compile(r"\ufffd|(?<![\w?])\?\?|[^\W\d]\?+[^\W\d]|[ÃÂ][\xa1-\xbf]|â€")
# Composing takes time with the square of a run of accents, and no other thread runs meanwhile.
_STRETCH = 2 * LONGEST_TEXT


def clean(text: str) -> str:
    """One line with single spaces, composed accents, and nothing that a font or a file cannot take."""
    line = " ".join(_INVISIBLE.sub("", CONTROLS.sub("", text)).split())
    if len(line) <= _STRETCH:
        return unicodedata.normalize("NFC", line)
    stretches = (line[start : start + _STRETCH] for start in range(0, len(line), _STRETCH))
    return "".join(unicodedata.normalize("NFC", each) for each in stretches)


def folded(text: str) -> str:
    """The same in any letter case. `casefold` would go too far, and make Maße and Masse one word."""
    return text.lower()


def bare(text: str) -> str:
    """Without capitals or accents, to search and sort by: é goes with e, and not after z."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return letters if letters.isascii() else "".join(x for x in letters if not unicodedata.combining(x))


def plain_lines(text: str, notes: Notes) -> str:
    """The text with one kind of line ending and one kind of space."""
    text = text.rstrip("\x00\x1a")  # padding, and DOS's end-of-file mark
    text = _LINE_END.sub("\n", text)
    for line in text.split("\n"):
        if CONTROLS.search(line):
            notes.add(Doubt.CONTROL_CODES, clean(line))
        if _GARBLED.search(line):
            notes.add(Doubt.GARBLED, clean(line))
    return _SPACE.sub(" ", _INVISIBLE.sub("", CONTROLS.sub("", text)))
