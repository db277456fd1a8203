"""The languages that a deck can be spoken in, and what is said when the computer has no voice for one."""

import sys

from .line import Line, shown, verbatim

_ENGLISH_NAMES = {
    **{"ar": "Arabic", "bn": "Bengali", "ca": "Catalan", "zh": "Chinese", "cs": "Czech", "da": "Danish"},
    **{"nl": "Dutch", "en": "English", "fi": "Finnish", "fr": "French", "de": "German", "el": "Greek"},
    **{"he": "Hebrew", "hi": "Hindi", "hu": "Hungarian", "id": "Indonesian", "ga": "Irish", "it": "Italian"},
    **{"ja": "Japanese", "ko": "Korean", "la": "Latin", "mi": "Māori", "nb": "Norwegian", "fa": "Persian"},
    **{"pl": "Polish", "pt": "Portuguese", "pa": "Punjabi", "ro": "Romanian", "ru": "Russian"},
    **{"es": "Spanish", "sw": "Swahili", "sv": "Swedish", "ta": "Tamil", "th": "Thai", "tr": "Turkish"},
    **{"uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese", "cy": "Welsh"},
}
LANGUAGE_NAMES = {tag: shown(name, context="language") for tag, name in _ENGLISH_NAMES.items()}

_NO_VOICE = shown("This computer has no voice for {language}, so this deck’s words are not spoken.")
_ADD_ONE = shown("You can add one in the computer’s speech settings.")
_INSTALL_ESPEAK = shown("Installing espeak-ng may add one.")


def language_name(tag: str) -> Line:
    return LANGUAGE_NAMES.get(tag.partition("-")[0]) or verbatim(tag)


def no_voice(tag: str) -> Line:
    remedy = _ADD_ONE if sys.platform in ("win32", "darwin") else _INSTALL_ESPEAK
    return _NO_VOICE.of(language=language_name(tag)).then(remedy)
