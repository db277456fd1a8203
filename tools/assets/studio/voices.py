"""Who speaks with which of Kokoro's voices, and how."""

from typing import NamedTuple

from gofish_game.words import Line, table
from gofish_game.words.language import Language
from gofish_game.words.line import NARRATOR


class Delivery(NamedTuple):
    voice: str
    pace: float
    pitch: float  # semitones
    longest: float = 0  # seconds. If given, a longer reading is made faster


# Spanish has three voices and French one, so there it is pitch and pace that tell the animals apart.
VOICES = {
    "en": {
        NARRATOR: Delivery("af_heart", 1.05, 0),
        "frog": Delivery("am_puck", 1.0, 1.5),
        "duck": Delivery("af_sarah", 1.0, 1.5),
        "bear": Delivery("am_michael", 1.0, -1),
        "penguin": Delivery("bf_emma", 1.0, 1),
        "cat": Delivery("af_bella", 1.0, 0),
        "rabbit": Delivery("af_kore", 1.0, 3),
        "shark": Delivery("bm_george", 0.95, -1),
    },
    "es": {
        NARRATOR: Delivery("ef_dora", 0.95, 0),
        "frog": Delivery("em_alex", 1.0, 3),
        "duck": Delivery("ef_dora", 1.0, 2),
        "bear": Delivery("em_santa", 0.88, -0.5),
        "penguin": Delivery("em_alex", 0.92, 0),
        "cat": Delivery("ef_dora", 0.88, -2),
        "rabbit": Delivery("ef_dora", 1.04, 4),
        "shark": Delivery("em_santa", 0.95, -3),
    },
    "fr": {
        NARRATOR: Delivery("ff_siwis", 1.0, 0),
        "frog": Delivery("ff_siwis", 1.06, -2.5),
        "duck": Delivery("ff_siwis", 1.04, 2),
        "bear": Delivery("ff_siwis", 0.88, -4),
        "penguin": Delivery("ff_siwis", 0.9, 1),
        "cat": Delivery("ff_siwis", 0.88, -1.2),
        "rabbit": Delivery("ff_siwis", 1.06, 3.5),
        "shark": Delivery("ff_siwis", 0.96, -5.5),
    },
}

RUN_UPS = {"en": "Well, let me see.", "es": "Bueno, a ver.", "fr": "Alors, dis-moi."}

# A whole ask, with its answer, should take about three seconds. A question hurried further loses its "Got".
_LONGEST = {
    table.CALL.message: 0.45,
    **{line.message: 1.1 for line in table.QUESTIONS},
    **{line.message: 0.8 for line in (*table.GO_FISH.lines, *table.HERE_YOU_GO.lines)},
}
_WORDIER = 1.5  # Spanish and French take more syllables, and may be the language that is being learnt
_BRIGHTER, _SLOWER = 1.5, 0.85  # each further take of the same words


def delivery(clip: Line) -> Delivery:
    code, longest = Language.current.code, _LONGEST.get(clip.message, 0)
    voice, pace, pitch, _ = VOICES[code][clip.speaker]
    pace, pitch = round(pace * _SLOWER**clip.take, 3), pitch + _BRIGHTER * clip.take
    return Delivery(voice, pace, pitch, longest if code == "en" else round(longest * _WORDIER, 2))
