"""Knows a header, a title or a week by its words."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from . import vocabulary
from .grid import most

_LONGEST_HEADING = 60


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    """In lower case, without accents, numbers or signs. "wordClass" and "word_class" are two words."""
    apart = unicodedata.normalize("NFD", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text)).lower()
    return tuple(
        re.findall(r"[^\W\d_]+", "".join(each for each in apart if unicodedata.category(each)[0] != "M"))
    )


def _words_of(cell: str) -> tuple[str, ...]:
    return _words(cell) if len(cell) <= _LONGEST_HEADING else ()


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(word + ending for word in _words(words) for ending in ("", "s"))


_TAGS = {name: tag for tag, *names in map(_words, vocabulary.LANGUAGES.split(",")) for name in names}
_OF_A_PLAIN_LIST = frozenset(_words(vocabulary.WORD)).union(_TAGS)
_ENGLISH = _with_plurals(vocabulary.ENGLISH_KINDS)
_FOREIGN = _with_plurals(vocabulary.WORD + vocabulary.KINDS) - _ENGLISH
_OF_A_TABLE = _OF_A_PLAIN_LIST | _ENGLISH | _FOREIGN
_OF_RECORDS = frozenset(map(_words, vocabulary.RECORDS.split(",")))
_PERHAPS_OF_RECORDS = frozenset(map(_words, vocabulary.PERHAPS_RECORDS.split(",")))
_OF_WEEKS = frozenset(_words(vocabulary.WEEKS))
_PERHAPS = _OF_A_TABLE | _with_plurals(vocabulary.TOPICS + vocabulary.SOUNDS) | _OF_WEEKS
_SERIALS = ("s.no", "s.no.", "s. no.", "s/n", "sr. no.", "sr no", "sl. no.", "sl no", "item no.", "serial")
_OF_NUMBERING = frozenset(("#", "no.", "no", "nr.", "nr", "№", "n°", "nº", "lp.", "num", "num.", *_SERIALS))
_PARTS_OF_SPEECH = _with_plurals(vocabulary.PARTS_OF_SPEECH)
_CODES = frozenset(("en", "es", "fr", "de", "it", "pt", "nl", "pl", "ru", "ja", "zh", "ko", "ar", "tr"))

_TITLE = re.compile(
    r"\b(?:week|unit|lesson|chapter|list|grade|year|level|term|page|class) \d"
    r"|\b(?:spelling|sight|vocab\w*|word) (?:words|list)\b|^#+ \w|\w:$",
    re.IGNORECASE,
)
_INSTRUCTIONS = re.compile(
    r"(?:teacher['’]?s?['’]? )?"
    r"(?:read ?me|instruc[ct]\w+|directions|how to use|about|info\w*|notes?|help|cover|contents|credits"
    r"|licen[cs]e|start here|guide|overview|anleitung|hinweise|consignes|mode d.emploi|lisez.moi|l[ée]e?a?me"
    r"|istruzioni)(?: (?:first|page|sheet|this\b.*|for \w+))?\W*",
    re.IGNORECASE,
)
_COUNT = r"\d{1,3}[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_WEEK = re.compile(
    rf"(?:#+ )?(?:(?:{'|'.join(vocabulary.WEEKS.split())})\.?(?:[ _-]?#?(?:{_COUNT})| (?-i:[A-H]))\b ?)+"
    r"|\d{1,2}(?:\.|st|nd|rd|th) (?:week|woche)\b|第\d+[週周課课]",
    re.IGNORECASE,
)
_WEEK_WITHIN = re.compile(
    rf"\b(?:{_WEEK.pattern})|^(?:w|(?:autumn|fall|winter|spring|summer) )\d\d?$", re.IGNORECASE
)
_AFTER_A_WEEK = re.compile(
    r"(?: ?(?:words|spellings?|vocab\w*|\([^()]*\)|[:–—-] ?[^,;\t]*|:))?", re.IGNORECASE
)


def heads_plain_list(cell: str) -> bool:
    """Stricter than for a table, since "name" and "back" are sight words."""
    words = _words_of(cell)
    return len(words) == 1 and words[0] in _OF_A_PLAIN_LIST and cell.isalpha() and not _is_short(cell)


def _is_short(cell: str) -> bool:
    """One language's "word" may be another's word: "mot", "ord", "sana"."""
    return cell.islower() and cell.isascii() and len(cell) < 5 and cell not in ("word", "term", *_TAGS)


def heads_table(cells: Collection[str]) -> bool:
    """Such as "Front, Back", "English word, Picture 2", "Wort, Übersetzung" or "EN, FR"."""
    codes = [cell for cell in cells if not (heads_records(cell) or heads_numbering(cell))]
    if len(codes) > 1 and _CODES.issuperset(map(str.lower, codes)):
        return all(map(str.isupper, codes)) or "en" in codes
    if any(cell in _ENGLISH for cell in cells) and any(_made_of(_FOREIGN, cell) for cell in cells):
        return False  # "question, pregunta" is vocabulary
    return any(map(_surely_heads_column, cells)) and most(map(may_head_column, cells))


def _surely_heads_column(cell: str) -> bool:
    """Small words may join a kind to its language: "Palabra en inglés"."""
    is_joined = len(_OF_A_TABLE.intersection(_words_of(cell))) > 1 and _made_of(_PERHAPS, cell)
    return is_joined or _made_of(_OF_A_TABLE, cell)


def may_head_column(cell: str) -> bool:
    return _made_of(_PERHAPS, cell) or may_head_records(cell) or heads_numbering(cell)


def _made_of(known: frozenset[str], cell: str) -> bool:
    words = _words_of(cell)
    return bool(words) and known.issuperset(words)


def heads_numbering(cell: str) -> bool:
    return cell.lower() in _OF_NUMBERING


def heads_records(cell: str) -> bool:
    """Such as "id", "Part of speech", "word_id" or "CEFR level"."""
    words = _words_of(cell)
    return words in _OF_RECORDS or (len(words) == 2 and words[1] in ("id", "level", "rank", "tags"))


def may_head_records(cell: str) -> bool:
    return heads_records(cell) or _words_of(cell) in _PERHAPS_OF_RECORDS


def heads_weeks(cell: str) -> bool:
    words = _words_of(cell)
    is_numbered = any(map(str.isdigit, cell))
    return (
        bool(words) and words[0] in _OF_WEEKS and words[1:] in ((), ("no",), ("number",)) and not is_numbered
    )


def names_part_of_speech(cell: str) -> bool:
    return _made_of(_PARTS_OF_SPEECH, cell)


def language_of(heading: str) -> str | None:
    """The tag of the one language that a heading such as "French word" names."""
    if heading.lower() in _CODES:
        return heading.lower()
    tags = {_TAGS[word] for word in _words_of(heading) if word in _TAGS}
    return tags.pop() if len(tags) == 1 else None


def names_instructions(name: str) -> bool:
    """Of a sheet or a file."""
    return bool(_INSTRUCTIONS.fullmatch(name))


def sounds_like_title(text: str) -> bool:
    return bool(_TITLE.search(text) or starts_with_week(text))


def starts_with_week(text: str) -> str:
    """The "Week 3" or "Unit 2" that the text starts with, or nothing."""
    found = _WEEK.match(text)
    return found[0].strip() if found else ""


def mentions_week(text: str) -> bool:
    """Looser than `names_week`: "Autumn Week 1", "Week 1 Sep 5", "Spring 2" or "W3"."""
    return len(text) <= _LONGEST_HEADING and len(_words(text)) <= 2 and bool(_WEEK_WITHIN.search(text))


def names_week(text: str) -> bool:
    """Such as "Week 3", "Week 3 words" or "Unit 2: Animals"."""
    week = starts_with_week(text)
    return bool(week and _AFTER_A_WEEK.fullmatch(text, len(week)))
