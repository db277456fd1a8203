"""How to read a phrase aloud."""

import re

from gofish_game.words.language import Language

# A pattern, and the spelling that the synthesiser reads as we mean it.
_EVERYWHERE = {r"’": "'", r"[\xa0\u202f]": " ", r"[“”]|« ?| ?»": ""}
_ENDINGS = {r"…": ".", r",$": "!", r"(?<=\w)$": "."}  # the comma is after a name called on its own
_ENGLISH = {
    r"\bA–Z": "eigh to Z",
    r"\bZ–A": "Z to eigh",
    r"\bA(?=('s)?\W*$)": "eigh",
    r"\bBrrr\b": "Burr",
    r"\bPurr-fect\b": "Perfect",
    r"\b(Quack|Fin)-tastic\b": r"\1 tasstic",
    r"\bjaw-some\b": "jawsum",
    r"\bOctopuses\b": "Octapusses",
    r"\bso close\b": "so cloce",
}
_RESPELLINGS = {
    "en": _ENGLISH,
    "es": {r"[¡¿]": "", r"\b([AZ])–([AZ])\b": r"de la \1 a la \2", r"\bY(?=\W*$)": "ye", r"\bBrrr\b": "Uy"},
    "fr": {
        r" (?=[?!:;])": "",
        r"\b([AZ])–([AZ])\b": r"de \1 à \2",
        r"\bY(?=\W*$)": "i grec",
        r"\bBrrr\b": "Ouh",
        # espeak takes these for English.
        r"(?i)\b(jok)ers?\b": r"\1ère",
        r"(?i)\b(d)os\b": r"\1ô",
        r"\bluth\b": "lutte",
        r"\bAxolotl\b": "Akso lotte le",
        r"\bViking\b": "Vikigne",
        # And it drops, adds or mistakes a consonant in these.
        r"\bMachaon\b": "Makaon",
        r"\b(Chut|Oups)\b": r"\1e",
        r"^Plus$": "Plusse",
        r"\ble plus de\b": "le plusse de",
        r"\b(si|di)x(?= de\b)": r"\1sse",
        r"\bhuit(?= de\b)": "huite",
        r"\bdes un\b": "des hun",
        r"\bdes hexagones\b": "des zexagones",
    },
}


def as_read(phrase: str) -> str:
    for pattern, spelling in (_EVERYWHERE | _RESPELLINGS[Language.current.code] | _ENDINGS).items():
        phrase = re.sub(pattern, spelling, phrase)
    return phrase
