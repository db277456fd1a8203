"""A list copied from notes or a chat may come fenced, or as a table drawn with bars."""

import re

from gofish_game.packs.remarks import Doubt, Notes

from ...grid import most

_FENCE = re.compile(r"^ ?```\w* ?$", re.MULTILINE)
_DIVIDER = re.compile(r"^ ?([-=_*])\1{3,} ?$|^--- ?$", re.MULTILINE)
_TABLE_ROW = re.compile(r" ?\|(.*)\| ?")
_RULE = re.compile(r"[-:| ]+")


def without_markdown(text: str, notes: Notes) -> str:
    """Fences and dividing lines go, and a table's bars become tabs. A star may be meant, so it stays."""
    notes.add(Doubt.MARKDOWN, *(fence.strip() for fence in _FENCE.findall(text)))
    notes.add(Doubt.MARKDOWN, *(line[0].strip() for line in _DIVIDER.finditer(text)))
    text = _DIVIDER.sub("", _FENCE.sub("", text))
    lines = text.split("\n")
    if not most(_TABLE_ROW.fullmatch(line) for line in lines if line.strip()):
        return text
    if not re.search(r"\|[^\n]*\|[^\n]*\||---|\| \w", text):  # "|-3|" is a sum
        return text
    kept = []
    for line in lines:
        if not (row := _TABLE_ROW.fullmatch(line)):
            kept.append(line)
        elif not _RULE.fullmatch(line):
            kept.append(row[1].replace("|", "\t"))
    return "\n".join(kept)
