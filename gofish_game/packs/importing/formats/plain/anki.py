"""Anki's text exports: the settings in their first lines, which older ones lack, and rows of markup."""

import re
from dataclasses import dataclass

from gofish_game.packs.languages import language_tag
from gofish_game.packs.remarks import Doubt, Notes
from gofish_game.packs.text import clean

from ...grid import Row
from ...headings import language_of
from .markup import field_of

_SETTING = re.compile(r'\s*"?#([a-z][a-z ]*):(.*)\n', re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_DROPPED = ("guid column", "notetype column", "deck column", "tags column")
_KNOWN = {*_DROPPED, "separator", "html", "columns", "tags", "deck", "notetype", "if matches", "language"}


@dataclass(frozen=True)
class Export:
    separator: str = ""  # as stated
    has_html: bool = True
    dropped: frozenset[str] = frozenset()  # column numbers, from 1, as written
    deck_column: str = ""
    columns: str = ""  # their headings
    language: str | None = None

    def row(self, cells: list[str]) -> Row:
        """A picture takes its field's place, or goes last if the field has text too."""
        texts: list[str] = []
        extras, sounds, deck = [], {}, ""
        for number, cell in enumerate(cells, 1):
            if str(number) == self.deck_column:
                deck = clean(cell.rpartition("::")[2])
            if str(number) not in self.dropped:
                text, pictures, sound = field_of(cell, has_html=self.has_html) if cell else ("", [], None)
                if sound:
                    sounds[len(texts)] = sound
                texts.append(pictures.pop(0) if pictures and not text else text)
                extras += pictures
        return Row(Row.of(texts + extras).cells, group=deck, sounds=sounds)


def export_in(text: str, notes: Notes) -> tuple[Export | None, str]:
    """The settings that the text begins with, if any, and the text with their lines left blank."""
    settings: dict[str, str] = {}
    position = 0
    while found := _SETTING.match(text, position):
        settings[found[1].strip().lower()] = found[2]
        position = found.end()
    if _KNOWN.isdisjoint(settings):
        return None, text
    notes.add(Doubt.SETTING, *(f"#{key}:{value}" for key, value in settings.items() if key not in _KNOWN))
    # A spreadsheet that saved the file again has padded these lines with its separator.
    values = {key: value.strip(' \t,;"').lower() for key, value in settings.items()}
    language = values.get("language", "")
    export = Export(
        _SEPARATORS.get(values.get("separator", ""), settings.get("separator", "").strip(" ")[:1]),
        values.get("html") != "false",
        frozenset(values[key] for key in _DROPPED if key in values),
        values.get("deck column", ""),
        settings.get("columns", ""),
        language_of(language) or language_tag(language),
    )
    return export, "\n" * text.count("\n", 0, position) + text[position:]
