"""The words by which a header or a title is known."""

import re
from collections.abc import Collection

from ..text import folded
from .grid import most

_LANGUAGES = """
    afrikaans albanian amharic arabic armenian basque bengali bosnian bulgarian burmese cantonese catalan
    chinese croatian czech danish dutch english esperanto estonian farsi filipino finnish french gaelic
    galician georgian german greek gujarati hawaiian hebrew hindi hungarian icelandic igbo indonesian irish
    italian japanese kannada kazakh khmer korean kurdish lao latin latvian lithuanian macedonian malay
    malayalam maltese mandarin maori māori marathi mongolian navajo nepali norwegian pashto persian polish
    portuguese punjabi romanian russian samoan sanskrit serbian sinhala slovak slovene slovenian somali
    spanish swahili swedish tagalog tamil telugu thai turkish ukrainian urdu uzbek vietnamese welsh xhosa
    yiddish yoruba zulu
    español inglés francés alemán français anglais espagnol allemand deutsch englisch französisch spanisch
    italiano inglese português inglês nederlands engels svenska dansk norsk suomi polski türkçe cymraeg
    gaeilge русский английский українська ελληνικά العربية עברית 日本語 英語 中文 英文 한국어 영어
"""
_OF_A_PLAIN_LIST = frozenset(f"word term {_LANGUAGES}".split())
_KINDS = "name word term front back question answer set definition meaning translation picture image face"
# These head columns too, but are as likely to be vocabulary, so they never make a header by themselves.
_TOPICS = """
    example sentence part of speech note comment hint clue pronunciation reading gender category topic tag
    vocabulary vocab phrase photo number numeral problem sum equation singular plural opposite synonym
    antonym noun verb adjective infinitive present past tense country state capital element symbol letter
"""


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(word + ending for word in words.split() for ending in ("", "s"))


_OF_A_TABLE = _OF_A_PLAIN_LIST | _with_plurals(_KINDS)
_PERHAPS = _OF_A_TABLE | _with_plurals(_TOPICS)
_OF_NUMBERING = frozenset(("#", "no.", "no", "nr.", "nr", "№", "n°", "nº"))

_TITLE = re.compile(
    r"\b(?:week|unit|lesson|chapter|list|grade|year|level|term|page|class) \d"
    r"|\b(?:spelling|sight|vocab\w*|word) (?:words|list)\b|^#+ \w|\w:$",
    re.IGNORECASE,
)


def heads_plain_list(cell: str) -> bool:
    """Stricter than for a table, since "name" and "back" are sight words."""
    return folded(cell) in _OF_A_PLAIN_LIST


def heads_table(cells: Collection[str]) -> bool:
    """Such as "Front, Back", "English word, Picture 2" or "Problem, Answer"."""
    return any(_made_of(_OF_A_TABLE, cell) for cell in cells) and most(map(may_head_column, cells))


def may_head_column(cell: str) -> bool:
    return _made_of(_PERHAPS, cell)


def _made_of(known: frozenset[str], cell: str) -> bool:
    words = re.findall(r"[^\W\d_]+", folded(cell))
    return bool(words) and known.issuperset(words)


def heads_numbering(cell: str) -> bool:
    return folded(cell) in _OF_NUMBERING


def sounds_like_title(text: str) -> bool:
    return bool(_TITLE.search(text))


def sounds_like_week(text: str) -> bool:
    return bool(re.match(r"week ?\d", folded(text)))


def language_of(heading: str) -> str | None:
    return {"english": "en", "french": "fr", "spanish": "es", "german": "de"}.get(folded(heading))
