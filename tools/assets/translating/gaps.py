"""What a catalogue lacks: a translation, a slot or a form."""

import re
from collections.abc import Iterator
from string import Formatter

import polib

from gofish_game.words.entries import fits, forms_of, is_well_formed, slots_of

from .template import template


def merged(old: polib.POFile) -> polib.POFile:
    """Today's messages, with the translations, header and translator's comments of `old`."""
    new, known = template(), {(entry.msgctxt, entry.msgid): entry for entry in old}
    new.header, new.metadata = old.header, new.metadata | old.metadata
    for entry in new:
        if (was := known.pop((entry.msgctxt, entry.msgid), None)) and bool(was.msgid_plural) == bool(
            entry.msgid_plural
        ):
            entry.msgstr, entry.msgstr_plural, entry.tcomment = was.msgstr, was.msgstr_plural, was.tcomment
            entry.flags = ["fuzzy"] * (was.fuzzy or was.msgid_plural != entry.msgid_plural)
    for was in known.values():  # kept at the end, for a reworded message to be translated from
        if was.msgstr or any(was.msgstr_plural.values()):
            was.obsolete = True
            new.append(was)
    return new


def gaps(catalogue: polib.POFile) -> Iterator[str]:
    catalogue = merged(catalogue)
    entries = [entry for entry in catalogue if not entry.obsolete]
    plurals = re.search(r"nplurals\s*=\s*(\d+)", catalogue.metadata["Plural-Forms"])
    forms = {
        form.partition("=")[0] for entry in entries for text in _texts(entry) for form in forms_of(text)[1:]
    }
    for entry in entries:
        if gap := _gap(entry, forms, int(plurals[1]) if plurals else 0):
            yield f"{gap}: {f'[{entry.msgctxt}] ' if entry.msgctxt else ''}{entry.msgid}"


def _texts(entry: polib.POEntry) -> list[str]:
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def _gap(entry: polib.POEntry, forms: set[str], plurals: int) -> str | None:
    texts = _texts(entry)
    if not all(texts) or entry.fuzzy:
        return "no translation"
    if entry.msgid_plural and sorted(entry.msgstr_plural) != list(range(plurals)):
        return f"not the {plurals} plurals of the header"
    if not all(fits(text, entry.msgid + entry.msgid_plural) for text in texts):
        return "a wrong slot"
    if lost := _lost_slots(entry):
        return f"no slot {', '.join(sorted(lost))}"
    wishes = (wish.removeprefix("^") for text in texts for _, _, wish, _ in Formatter().parse(text) if wish)
    if unknown := {wish for wish in wishes if wish and "?" not in wish} - forms:
        return f"no entry has the form {', '.join(sorted(unknown))}"
    return None if is_well_formed(entry.msgstr, entry.msgctxt) else "not as its note says"


def _lost_slots(entry: polib.POEntry) -> set[str]:
    """Only the last plural needs its count: another may say "a whale"."""
    *others, last = (slots_of(forms_of(text)[0]) for text in _texts(entry))
    wanted = slots_of(entry.msgid_plural or entry.msgid)
    in_every = (wanted & slots_of(entry.msgid)) - {"count"}
    return (wanted - last).union(*(in_every - slots for slots in others))
