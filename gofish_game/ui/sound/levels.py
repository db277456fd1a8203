"""How loud everything is. The tools bake these peaks into the files, so that the mix cannot clip."""

VOICE_PEAK = 0.42
MUSIC_PEAK = 0.12
LAYER_PEAK = 0.03  # each of the two that join it
EFFECT_PEAK = 0.22
LOOP_PEAK = 0.035  # a water's steady sound
CALL_PEAK = 0.035  # and its birds and bells

# What the rest leave for effects. Several at once share it.
EFFECTS_ROOM = 0.325

_GAINS = (0.0, 0.18, 0.36, 0.63, 1.0)  # About 5 dB a step.


def gain(volume: int) -> float:
    """The share of full strength for a volume from 0 to 4."""
    return _GAINS[max(0, min(volume, len(_GAINS) - 1))]
