"""The language that a deck's names are spoken in."""

import re
import unicodedata

_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8}){0,3})", re.IGNORECASE | re.ASCII)
# By the first word of a letter's Unicode name. Kana come before the characters that Japanese shares.
_BY_SCRIPT = {
    **{"HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko", "CJK": "zh", "THAI": "th", "GREEK": "el"},
    **{"CYRILLIC": "ru", "ARABIC": "ar", "HEBREW": "he", "DEVANAGARI": "hi", "BENGALI": "bn", "TAMIL": "ta"},
}


def language_tag(value: object) -> str | None:
    """A tag in its usual spelling, "pt-BR" for "PT_br", or None for anything that is not one."""
    if not (isinstance(value, str) and (found := _TAG.fullmatch(value))):
        return None
    others = (part.upper() if len(part) == 2 else part.lower() for part in re.findall(r"[^-_]+", found[2]))
    return "-".join([found[1].lower(), *others])


def language_of(text: str, usual: str) -> str:
    """For text whose language nobody has stated: the likeliest for its script, or `usual` for Latin."""
    if text.isascii():
        return usual
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in text}
    likely = (language for script, language in _BY_SCRIPT.items() if script in scripts)
    return usual if "LATIN" in scripts else next(likely, usual)
