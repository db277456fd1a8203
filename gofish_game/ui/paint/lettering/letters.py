"""What Unicode says of letters: which can be drawn, which belong together, and in what script."""

import re
import unicodedata

JOINERS = "\u200c\u200d"  # Invisible, but they change the shapes of Arabic and Indic letters.
_MOST_MARKS = 4  # No language piles more accents on one letter.
_LONGEST_EMOJI = 11  # Two people with their skin tones, a heart and a kiss.
_AS_EMOJI = "\ufe0f"
_FLAG_LETTER = re.compile("[\U0001f1e6-\U0001f1ff]")
_SKIN_OR_TAG = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
# They have no shape, but say which emoji is meant.
EMOJI_MARKS = re.compile("[\ufe0f\U000e0020-\U000e007f]")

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
    return "\n".join("".join(map(_trimmed, clusters("".join(filter(_has_shape, line))))) for line in lines)


def clusters(text: str) -> list[str]:
    """Each letter with its accents: nothing may come between them."""
    found: list[str] = []
    for letter in text:
        if found and (
            letter in JOINERS or unicodedata.category(letter)[0] == "M" or _joins(found[-1], letter)
        ):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def is_emoji(cluster: str) -> bool:
    """A sign that is a picture by nature, or is marked as one: "✏️" is, and "→" is not."""
    first = cluster[0]
    if unicodedata.category(first) not in ("So", "Sk", "Cn"):
        return _AS_EMOJI in cluster and (first == "ℹ" or not first.isalnum() or "\u20e3" in cluster)
    return _AS_EMOJI in cluster or len(cluster) > 1 or "\U0001f000" <= first < "\U00020000" or is_wide(first)


def script(cluster: str) -> str:
    """The ISO 15924 code by which to shape this letter."""
    return _SHAPED_SCRIPTS.get(unicodedata.name(cluster[0], "").partition(" ")[0], "Latn")


def is_wide(cluster: str) -> bool:
    """Whether this is Chinese or Japanese writing, which has no spaces. Korean has them."""
    return unicodedata.east_asian_width(cluster[0]) in "WF" and not "가" <= cluster[0] <= "힣"


def _joins(cluster: str, letter: str) -> bool:
    """Whether the letter is more of an emoji: a skin tone, the rest of a flag, or another of a family."""
    if letter < "\u2190" or not is_emoji(cluster):
        return False
    is_flag = _FLAG_LETTER.fullmatch(cluster) and _FLAG_LETTER.match(letter)
    return bool(is_flag or _SKIN_OR_TAG.match(letter) or cluster.endswith("\u200d"))


def _trimmed(cluster: str) -> str:
    if is_emoji(cluster) and not EMOJI_MARKS.match(cluster):
        return cluster[:_LONGEST_EMOJI]
    return EMOJI_MARKS.sub("", cluster)[: 1 + _MOST_MARKS]


def _has_shape(letter: str) -> bool:
    if EMOJI_MARKS.match(letter):
        return True
    if "\ufe00" <= letter <= "\ufe0f" or "\U000e0100" <= letter <= "\U000e01ef":  # Variation selectors.
        return False
    return letter in JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
