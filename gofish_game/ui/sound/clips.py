"""Where a line's recording is: found by the line's identity and its speaker, whatever the language."""

import re
import zlib
from dataclasses import replace
from pathlib import Path

from gofish_game.words import Line
from gofish_game.words.language import ENGLISH, Language

from ..assets import ASSETS

VOICE = ASSETS / "voice"

_LONGEST_HINT = 28  # Windows limits the length of a path


def clip_file(clip: Line) -> Path:
    """The checksum is what finds it. The English before that is for whoever looks in the folder."""
    language, english = clip.language or Language.current, replace(clip, language=None).words(ENGLISH)
    hint = re.sub("[^a-z0-9]+", "-", english.lower())[:_LONGEST_HINT].strip("-")
    checksum = zlib.crc32(_identity(clip).encode(errors="replace"))
    return (language.clips or VOICE / language.code) / clip.speaker / f"{hint}-{checksum:08x}.opus"


def _identity(value: object) -> str:
    if not isinstance(value, Line):
        return str(value)
    slots = (f"{slot}={_identity(filling)}" for slot, filling in value.slots)
    return "|".join([value.message.context, value.message.text, str(value.take), *slots])
