"""A field of Anki's as its card shows it: HTML as text, and a cloze as its answer."""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote

from ..raised import Shift, shifted

_SOUND = re.compile(r"\[sound:([^\[\]]*)\]", re.IGNORECASE)
_SPEECH = re.compile(r"\[/?anki:tts[^\[\]]*\]")
_CLOZE_PART = re.compile(r"(\{\{c\d[\d, ]*::|::|\}\}(?!\}(?:[^}]|$)))", re.IGNORECASE)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_TAG = re.compile(r"<(/?)([a-zA-Z][\w:]*+)((?:[\s/][^<>]*)?)>")
_SOURCE = re.compile(r"""\bsrc=(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_ALIGNED = re.compile(r"vertical-align: ?(sup|sub)", re.IGNORECASE)
_SHIFTS = {"sup": Shift.UP, "sub": Shift.DOWN}
_BREAKS = ("br", "div", "p", "li", "tr", "td", "hr")
_UNSEEN = ("style", "script", "rt", "rp")
_ACCENTED = "&(?:[a-z](?:acute|grave|circ|uml|tilde|cedil|ring|slash|caron)|(?:ae|oe|sz)lig);"
# Only these are sure to be markup: a list about HTML may well have a lone "<b>" or "&amp;".
_SURE_SIGN = re.compile(
    r"\[sound:[^\[\]]+\.\w{3,4}\]|\{\{c\d[\d, ]*::|[^\s,;]<br ?/?>|<img [^<>]*src="
    r"|[^\s,;]&(?:nbsp|#x?\w{1,6});|\w&(?:amp|lt|gt|quot|[lr][sd]quo|sup\d|deg|times|divide|minus);"
    rf"|\w{_ACCENTED}|{_ACCENTED}\w"
    r"|\w &(?:amp|lt|gt); \w|<(b|i|u|em|strong|div|p|span|font|sup|sub|ruby|a)(?: [^<>]*)?>[^<>\t\n]+</\1>",
    re.IGNORECASE,
)


class Field(NamedTuple):
    text: str
    pictures: list[str]
    sound: str | None


def has_markup(text: str) -> bool:
    return any(sign in text for sign in "[{<&") and bool(_SURE_SIGN.search(text))


def field_of(cell: str, *, has_html: bool) -> Field:
    sound = _SOUND.search(cell)
    cell = _answers(_SPEECH.sub("", _SOUND.sub("", cell)))
    text, pictures = _shown(cell) if has_html else (cell, [])
    return Field(text.strip(), pictures, sound and html.unescape(sound[1]).strip())


def _answers(text: str) -> str:
    """Clozes nest, and each may end in a hint."""
    if "{{" not in text:
        return text
    kept: list[str] = []
    hints: list[int | None] = []  # for each open cloze, where its hint starts
    for part in _CLOZE_PART.split(text):
        if part.startswith("{{") and part.endswith("::"):
            hints.append(None)
        elif hints and part == "::" and hints[-1] is None:
            hints[-1] = len(kept)
        elif hints and part == "}}":
            if (hint := hints.pop()) is not None:
                del kept[hint:]
        else:
            kept.append(part)
    return "".join(kept)


def _shown(markup: str) -> tuple[str, list[str]]:
    text, *rest = _TAG.split(_COMMENT.sub("", markup).replace("&NBSP;", " "))
    runs, pictures = [(html.unescape(text), Shift.NONE)], []
    inside: list[tuple[str, Shift | None]] = [("", Shift.NONE)]  # open tags; None hides what is in one
    for closes, tag, attributes, text in zip(*[iter(rest)] * 4, strict=True):
        tag = tag.lower()
        if tag == "img" and (source := _SOURCE.search(attributes)):
            pictures.append(unquote(html.unescape("".join(source.groups("")))))
        elif tag in _BREAKS:
            runs.append((" ", Shift.NONE))
        elif closes:
            if inside[-1][0] == tag:
                inside.pop()
        elif tag in _UNSEEN:
            inside.append((tag, None))
        elif tag in ("span", *_SHIFTS):
            aligned = _ALIGNED.search(attributes)
            inside.append((tag, _SHIFTS.get(aligned[1].lower() if aligned else tag, inside[-1][1])))
        if shift := inside[-1][1]:
            runs.append((html.unescape(text), shift))
    return shifted(runs), pictures
