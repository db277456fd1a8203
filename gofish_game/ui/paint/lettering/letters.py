"""What Unicode says of letters: which can be drawn, which belong together, and in what script."""

import unicodedata

JOINERS = "\u200c\u200d"  # Invisible, but they change the shapes of Arabic and Indic letters.
_MOST_MARKS = 4  # No language piles more accents on one letter.

# The scripts whose letters change shape or place, by the first word of their Unicode names.
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


def drawable(text: str) -> str:
    """The text without control codes and other things that have no shape. Line ends become \\n."""
    if text.isascii() and text.isprintable():
        return text
    lines = unicodedata.normalize("NFC", text).replace("\t", " ").splitlines()
    return "\n".join(
        "".join(cluster[: 1 + _MOST_MARKS] for cluster in clusters("".join(filter(_has_shape, line))))
        for line in lines
    )


def clusters(text: str) -> list[str]:
    """Each letter with its accents: nothing may come between them."""
    found: list[str] = []
    for letter in text:
        if found and (letter in JOINERS or unicodedata.category(letter).startswith("M")):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def script(cluster: str) -> str:
    """The ISO 15924 code by which to shape this letter."""
    return _SHAPED_SCRIPTS.get(unicodedata.name(cluster[0], "").partition(" ")[0], "Latn")


def is_wide(cluster: str) -> bool:
    """Whether this is Chinese or Japanese writing, which has no spaces. Korean has them."""
    return unicodedata.east_asian_width(cluster[0]) in "WF" and not "가" <= cluster[0] <= "힣"


def _has_shape(letter: str) -> bool:
    if "\ufe00" <= letter <= "\ufe0f" or "\U000e0100" <= letter <= "\U000e01ef":  # Variation selectors.
        return False
    return letter in JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
