"""The pace of everything that moves by itself."""

STEPS_A_SECOND = 15  # slow motion needs no more
_ROUNDING = 1e-6  # so that a time which is already in step stays where it is


def in_step(clock: float) -> float:
    """All of it moves on the same frames, which leaves the rest with nothing to paint."""
    return int(clock * STEPS_A_SECOND + _ROUNDING) / STEPS_A_SECOND


def between_beats(before: float, now: float) -> bool:
    """There are two beats to a step. What has barely moved waits for the next, so fewer frames repaint it."""
    return in_step(2 * before) == in_step(2 * now)
