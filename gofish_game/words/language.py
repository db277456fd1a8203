"""A language words a sentence, with its plurals, numbers, dates and lists, from a gettext catalogue."""

from collections.abc import Mapping
from datetime import date, time
from gettext import NullTranslations
from pathlib import Path
from typing import ClassVar, NamedTuple

from .entries import forms_of


class Message(NamedTuple):
    """An entry in a catalogue, known by its English."""

    text: str
    plural: str = ""  # chosen by the slot `count`
    context: str = ""  # tells apart two meanings of one text


_THOUSANDS = Message(",", context="between thousands")
_DATE, _TIME = Message("{day} {month} {year}"), Message("{hour}:{minute}")
_MONTH_NAMES = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_MONTHS = [Message(month, context="month") for month in _MONTH_NAMES.split()]
_COMMA, _AND = Message("{items}, {next}"), Message("{items} and {next}")
CONVENTIONS = (_THOUSANDS, _DATE, _TIME, *_MONTHS, _COMMA, _AND)


class Wording(str):
    """A name may be translated with other forms, "baleine|a=une baleine", which a slot picks: {one:a}.

    {name:de?de ~} says what to write round a name that lacks the form, and {one:^a} begins with a capital.
    """

    forms: Mapping[str, str] = {}

    def __format__(self, wish: str) -> str:
        form, has_fallback, fallback = wish.removeprefix("^").partition("?")
        text = self.forms.get(form, fallback.replace("~", self) if has_fallback else str(self))
        return text[:1].upper() + text[1:] if wish.startswith("^") else text


class Language:
    current: ClassVar["Language"]  # the one that `str(line)` uses
    cards: ClassVar["Language | None"] = None  # another, in which cards are named, asked for and answered

    def __init__(self, code: str, catalogue: NullTranslations, clips: Path | None = None) -> None:
        """`clips` is the folder of a user's own recordings."""
        self.code, self._catalogue, self.clips = code, catalogue, clips

    def render(self, message: Message, /, **slots: object) -> Wording:
        """What is in a slot is never read as a pattern, so users' text stays text."""
        pattern, *forms = forms_of(self._pattern(message, slots.get("count")))
        values = {slot: self._value(value) for slot, value in slots.items()}
        try:
            wording = Wording(pattern.format_map(values))
            named = (each.partition("=") for each in forms)
            wording.forms = {name: form.format_map(values) for name, _, form in named}
        except (
            LookupError,
            ValueError,
            AttributeError,
            TypeError,
            ArithmeticError,
        ):  # a slip must not end a game
            if self is ENGLISH:
                raise
            return ENGLISH.render(message, **slots)
        return wording

    def _pattern(self, message: Message, count: object) -> str:
        (text, plural, context), catalogue = message, self._catalogue
        if plural and isinstance(count, int):
            if context:
                return catalogue.npgettext(context, text, plural, count)
            return catalogue.ngettext(text, plural, count)
        return catalogue.pgettext(context, text) if context else catalogue.gettext(text)

    def _value(self, value: object) -> Wording:
        match value:
            case Worded():
                return value.words(self)
            case int():
                return Wording(f"{value:,}".replace(",", self.render(_THOUSANDS)))
            case date(year=year, month=month, day=day):
                return self.render(_DATE, day=day, month=self.render(_MONTHS[month - 1]), year=str(year))
            case time(hour=hour, minute=minute):
                return self.render(_TIME, hour=f"{hour:02}", minute=f"{minute:02}")
            case (only,):
                return self._value(only)
            case (*others, last):
                joint = _COMMA if isinstance(value, Series) else _AND
                return self.render(joint, items=Series(others), next=last)
        return value if isinstance(value, Wording) else Wording(value or "")


class Worded:
    """Something that a language can put into words."""

    __slots__ = ()

    def words(self, language: Language) -> Wording:
        raise NotImplementedError


class Series(tuple[object, ...]):
    """In a slot: "a, b, c". A plain tuple is "a, b and c"."""


ENGLISH = Language.current = Language("en", NullTranslations())
