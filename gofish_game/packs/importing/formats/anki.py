"""Anki's text exports: the settings in their first lines, and the markup in their fields."""

import html
import re
from dataclasses import dataclass
from urllib.parse import unquote

from gofish_game.packs.remarks import Doubt, Notes

_SETTING = re.compile(r"\s*#([a-z][a-z ]*):(.*)\n", re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_DROPPED = ("guid column", "notetype column", "deck column", "tags column")
_KNOWN = {*_DROPPED, "separator", "html", "columns", "tags", "deck", "notetype", "if matches"}

_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_IMAGE = re.compile(r"""<img\b[^<>]*?\bsrc=(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))""", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_UNSEEN = re.compile(r"<(style|script|rt|rp)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_SMALL = re.compile(r"<(sup|sub)>([-+\d]+)</\1>")
_SMALL_SIGNS = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


@dataclass(frozen=True)
class Export:
    separator: str | None
    has_html: bool
    dropped: frozenset[str]  # column numbers, from 1, as written

    def fields(self, cells: list[str]) -> list[str]:
        """A picture takes its field's place, or goes last if the field has text too."""
        kept = [
            _CLOZE.sub(r"\1", _SOUND.sub("", cell))
            for number, cell in enumerate(cells, 1)
            if str(number) not in self.dropped
        ]
        if not self.has_html:
            return kept
        fields, extras = [], []
        for cell in kept:
            pictures = [unquote(html.unescape("".join(source))) for source in _IMAGE.findall(cell)]
            text = _text_of(cell)
            fields.append(pictures.pop(0) if pictures and not text else text)
            extras += pictures
        return fields + extras


def _text_of(markup: str) -> str:
    markup = _SMALL.sub(lambda small: small[2].translate(_SMALL_SIGNS[small[1]]), _UNSEEN.sub("", markup))
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", markup))).strip()


def take_header(text: str, notes: Notes) -> tuple[Export | None, str]:
    """The settings, if the text begins with Anki's, and the text below them."""
    settings: dict[str, str] = {}
    position = 0
    while found := _SETTING.match(text, position):
        settings[found[1].strip().lower()] = found[2]
        position = found.end()
    if _KNOWN.isdisjoint(settings):
        return None, text
    notes.add(Doubt.SETTING, *(f"#{key}:{value}" for key, value in settings.items() if key not in _KNOWN))
    stated = settings.get("separator", "")
    # A spreadsheet that saved the file again has padded these lines with its separator.
    values = {key: value.strip(" \t,;").lower() for key, value in settings.items()}
    separator = _SEPARATORS.get(values.get("separator", ""), stated.strip(" ")[:1] or None)
    dropped = frozenset(values[key] for key in _DROPPED if key in values)
    return Export(separator, values.get("html") != "false", dropped), text[position:]
