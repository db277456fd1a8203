"""Anki's text exports: the settings in their first lines, and the markup in their fields."""

import html
import re
from collections.abc import Iterator
from urllib.parse import unquote

from gofish_game.packs.remarks import Doubt, Notes

from .splitting import NOTHING, SAVED, find_separator, split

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


def cells(text: str, notes: Notes) -> Iterator[list[str]] | None:
    """Each row's fields, or None if the text does not begin with Anki's settings."""
    settings: dict[str, str] = {}
    position = 0
    while found := _SETTING.match(text, position):
        settings[found[1].strip().lower()] = found[2]
        position = found.end()
    if _KNOWN.isdisjoint(settings):
        return None
    notes.add(Doubt.SETTING, *(f"#{key}:{value}" for key, value in settings.items() if key not in _KNOWN))
    # A spreadsheet that saved the file again has padded these lines with its separator.
    values = {key: value.strip(" \t,;").lower() for key, value in settings.items()}
    stated = _SEPARATORS.get(values.get("separator", ""), settings.get("separator", "").strip(" ")[:1])
    dropped = {values[key] for key in _DROPPED if key in values}  # column numbers, from 1, as written
    rows = split(text[position:], _separator(stated, text[position:], notes), notes)
    return (_fields(row, dropped, has_html=values.get("html") != "false") for row in rows)


def _separator(stated: str, text: str, notes: Notes) -> str:
    """An export that a spreadsheet has saved again still states its old separator."""
    found = find_separator(re.sub(r"&#?\w+;", "", text), SAVED)  # the end of "&nbsp;" is no separator
    if not stated:
        return found
    if stated in text or found == NOTHING:
        return re.escape(stated)
    notes.add(Doubt.SETTING, "#separator")
    return found


def _fields(row: list[str], dropped: set[str], *, has_html: bool) -> list[str]:
    """A picture takes its field's place, or goes last if the field has text too."""
    wanted = (cell for number, cell in enumerate(row, 1) if str(number) not in dropped)
    kept = [_CLOZE.sub(r"\1", _SOUND.sub("", cell)) for cell in wanted]
    if not has_html:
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
