"""Who speaks with which of Kokoro's voices, and how."""

from typing import NamedTuple

from gofish_game.words import Line, table
from gofish_game.words.line import NARRATOR


class Delivery(NamedTuple):
    voice: str
    pace: float
    pitch: float  # semitones. The whole voice moves, so the speaker seems smaller or larger
    longest: float = 0  # seconds. If given, a longer reading is made faster


_VOICES = {
    NARRATOR: Delivery("af_heart", 1.05, 0),
    "frog": Delivery("am_puck", 1.0, 1.5),
    "duck": Delivery("af_sarah", 1.0, 1.5),
    "bear": Delivery("am_michael", 1.0, -1),
    "penguin": Delivery("bf_emma", 1.0, 1),
    "cat": Delivery("af_bella", 1.0, 0),
    "rabbit": Delivery("af_kore", 1.0, 3),
    "shark": Delivery("bm_george", 0.95, -1),
}

# A whole ask, with its answer, should take about three seconds. A question hurried further loses its "Got".
_LONGEST = {
    table.CALL.message: 0.45,
    **{line.message: 1.1 for line in table.QUESTIONS},
    **{line.message: 0.8 for line in (*table.GO_FISH.lines, *table.HERE_YOU_GO.lines)},
}
_BRIGHTER, _SLOWER = 1.5, 0.85  # each further take of the same words


def delivery(clip: Line) -> Delivery:
    voice, pace, pitch, _ = _VOICES[clip.speaker]
    pace, pitch = round(pace * _SLOWER**clip.take, 3), pitch + _BRIGHTER * clip.take
    return Delivery(voice, pace, pitch, _LONGEST.get(clip.message, 0))
