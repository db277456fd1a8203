"""The languages there are: English, and one for each .po file that ships or that a user has added."""

import os
import re
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gofish_game.packs.languages import language_tag
from gofish_game.packs.limits import MEGABYTE

from . import languages as words
from .entries import fits, is_well_formed
from .language import ENGLISH, Language
from .line import NOTHING, Line
from .system_language import system_languages

if TYPE_CHECKING:
    from polib import POEntry, POFile

LARGEST_FILE = 2 * MEGABYTE
_COUNTS_TRIED = range(200)  # of a catalogue's rule for plurals
_LONGEST_QUOTE = 60


class Reading(NamedTuple):
    language: Language | None
    trouble: Line = NOTHING


class Catalogues:
    """A file is read only when its language is wanted. A user's own comes before the shipped one."""

    def __init__(self, shipped: Path, own: Path | None = None) -> None:
        self._shipped, self._own = shipped, own
        self._troubles: dict[Path, Line] = {}

    def all(self) -> list[Language]:
        """English first, then by code."""
        codes = dict.fromkeys([ENGLISH.code, *sorted(map(_code, self._files()))])
        return [language for code in codes if (language := self._exactly(code))]

    def find(self, wanted: str) -> Language | None:
        """For es-MX: that, or else es, or else Spanish of any country."""
        if not (tag := language_tag(wanted)):
            return None
        base = tag.partition("-")[0]
        cousins = (code for code in map(_code, self._files()) if code.startswith(f"{base}-"))
        return next(filter(None, map(self._exactly, dict.fromkeys((tag, base, *cousins)))), None)

    def chosen(self, setting: str = "") -> Language:
        """The setting's, or else the system's, or else English."""
        found = self.find(setting) or next(filter(None, map(self.find, system_languages())), None)
        return found or ENGLISH

    def take_troubles(self) -> list[Line]:
        """With the files that have been read since it was last asked."""
        troubles, self._troubles = self._troubles, {}
        return list(troubles.values())

    def _files(self) -> list[Path]:
        return [file for folder in (self._own, self._shipped) if folder for file in _po_files(folder)]

    def _exactly(self, code: str) -> Language | None:
        for file in (file for file in self._files() if _code(file) == code):
            language, trouble = read(file, own=file.parent == self._own)
            if trouble:
                self._troubles[file] = trouble
            if language:
                return language
        return ENGLISH if code == ENGLISH.code else None


def read(file: Path, *, own: bool = False) -> Reading:
    """A user's `own` file has its clips, if any, in a folder of the same name beside it."""
    try:
        status = file.stat()
        return _read(file, own, (status.st_mtime_ns, status.st_size))
    except OSError:
        return _refused(file, words.UNREADABLE)


def _po_files(folder: Path) -> list[Path]:
    try:
        return sorted(file for file in folder.iterdir() if file.suffix == ".po" and file.name[0] != ".")
    except OSError:
        return []


def _code(file: Path) -> str:
    return language_tag(file.stem) or file.stem


@lru_cache(maxsize=32)
def _read(file: Path, own: bool, edition: object) -> Reading:
    import polib  # English needs no catalogue, so its launch does not wait for this

    if not (code := language_tag(file.stem)):
        return _refused(file, words.BAD_NAME)
    if not file.is_file():
        return _refused(file, words.UNREADABLE)
    if file.stat().st_size > LARGEST_FILE:
        return _refused(file, words.TOO_BIG.of(megabytes=LARGEST_FILE // MEGABYTE))
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeError:
        return _refused(file, words.NOT_UTF8)
    try:
        catalogue = polib.pofile(f"{text}\n", encoding="utf-8")
    except (OSError, ValueError, LookupError) as error:
        where = re.search(r"\(line (\d+)\)", str(error))  # polib gives the place in no other way
        return _refused(file, words.BAD_LINE.of(number=where[1]) if where else words.NO_TRANSLATIONS)
    if not (entries := catalogue.translated_entries()):
        return _refused(file, words.NO_TRANSLATIONS)
    slips = [entry for entry in entries if not _is_usable(entry)] if own else []  # a test checks the shipped
    for entry in slips:
        entry.flags.append("fuzzy")  # which leaves it out
    try:
        translations = _compiled(catalogue)
    except (ValueError, LookupError, ArithmeticError):
        return _refused(file, words.BAD_PLURALS)
    clips = file.with_suffix("")
    language = Language(code, translations, clips if own and clips.is_dir() else None)
    if not slips:
        return Reading(language)
    first = slips[0].msgid[:_LONGEST_QUOTE]
    return Reading(language, words.SLIPS.of(file=file.name, count=len(slips), first=first))


def _is_usable(entry: "POEntry") -> bool:
    return all(
        fits(text, entry.msgid + entry.msgid_plural) and is_well_formed(text, entry.msgctxt)
        for text in entry.msgstr_plural.values() or [entry.msgstr]
    )


def _compiled(catalogue: "POFile") -> GNUTranslations:
    """Raises if its rule for plurals is missing, or fails."""
    rule = catalogue.metadata["Plural-Forms"]
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": rule}
    translations = GNUTranslations(BytesIO(catalogue.to_binary()))
    for count in _COUNTS_TRIED:
        translations.ngettext("", "", count)
    return translations


def _refused(file: Path, why: Line) -> Reading:
    name = os.fsencode(file.name).decode(errors="replace")
    return Reading(None, words.REFUSED.of(file=name).then(why))
