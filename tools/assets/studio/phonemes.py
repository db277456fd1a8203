"""A text's sounds, and whether two texts sound alike."""

import re
from difflib import SequenceMatcher
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from gofish_game.words.language import Language
from gofish_game.words.line import NARRATOR
from tools.assets.studio.pronunciation import as_read
from tools.assets.studio.voices import VOICES

_ACCENTS = {"a": "en-us", "b": "en-gb", "e": "es", "f": "fr-fr"}  # by the first letter of a voice
# espeak's sounds, as Kokoro writes them.
_SOUNDS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "əʊ": "Q", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ɚ": "əɹ"}
_AMERICAN = {"ː": "", "ɾ": "T"}
_OTHERWISE = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "dʒ": "ʤ", "tʃ": "ʧ", "-": ""}
_SIGNS = {"en-us": _SOUNDS | _AMERICAN, "en-gb": _SOUNDS, "es": _OTHERWISE, "fr-fr": _OTHERWISE}


def phonemes(text: str, voice: str) -> str:
    accent = _ACCENTS[voice[0]]
    (sounds,) = _espeak(accent).phonemize([text], strip=True)
    for sound, sign in _SIGNS[accent].items():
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
    voice = VOICES[Language.current.code][NARRATOR].voice
    return re.sub(r"[^\w\u0303]|[ˈˌ]", "", phonemes(words, voice)) if _letters(text) else ""


@cache
def _espeak(accent: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(accent, preserve_punctuation=True, with_stress=True, language_switch="remove-flags")
