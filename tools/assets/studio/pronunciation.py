"""How to read a phrase aloud, and whether two texts sound alike."""

import re
from difflib import SequenceMatcher
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

# A pattern, and the spelling that the synthesiser reads as we mean it.
_RESPELLINGS = {
    r"’": "'",
    r"\xa0": " ",
    r"[“”]": "",
    r"\bA–Z": "eigh to Z",
    r"\bZ–A": "Z to eigh",
    r"\bA(?=('s)?\W*$)": "eigh",
    r"\bBrrr\b": "Burr",
    r"\bPurr-fect\b": "Perfect",
    r"\b(Quack|Fin)-tastic\b": r"\1 tasstic",
    r"\bjaw-some\b": "jawsum",
    r"\bOctopuses\b": "Octapusses",
    r"\bso close\b": "so cloce",
    r"…": ".",
    r",$": "!",  # a name called on its own
    r"(?<=\w)$": ".",
}
# espeak's sounds, as Kokoro writes them.
_SOUNDS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "əʊ": "Q", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ɚ": "əɹ"}
_AMERICAN = {"ː": "", "ɾ": "T"}


def as_read(phrase: str) -> str:
    for pattern, spelling in _RESPELLINGS.items():
        phrase = re.sub(pattern, spelling, phrase)
    return phrase


def phonemes(text: str, *, british: bool = False) -> str:
    (sounds,) = _espeak("en-gb" if british else "en-us").phonemize([text], strip=True)
    for sound, sign in (_SOUNDS if british else _SOUNDS | _AMERICAN).items():
        sounds = sounds.replace(sound, sign)
    return str(sounds)


def likeness(phrase: str, heard: str) -> float:
    """From 0 to 1, which means the same words or the same sounds: "Whales" and "Wales", "Two" and "2"."""
    if _letters(phrase) == _letters(heard):
        return 1.0
    return SequenceMatcher(None, _sounds(phrase), _sounds(heard)).ratio()


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def _sounds(text: str) -> str:
    words = " ".join(re.findall(r"[\w']+", as_read(text)))
    return re.sub(r"[\Wˈˌ]", "", phonemes(words)) if _letters(text) else ""


@cache
def _espeak(accent: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(accent, preserve_punctuation=True, with_stress=True)
