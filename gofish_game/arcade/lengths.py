"""Roughly how long a preset takes."""

from gofish_game.engine.rules import MIN_PLAYERS

SECONDS_AN_ASK = 6  # at normal speed with the voice on, and a moment's thought

# For 2 to 6 players, from tools/measure/game_lengths.py.
ASKS = {
    "classic": (56, 55, 60, 58, 57),
    "quick": (23, 18, 22, 25, 25),
    "first_out": (54, 56, 51, 45, 39),
    "pairs": (48, 45, 48, 45, 42),
    "jokers": (56, 54, 58, 57, 57),
    "memory": (104, 127, 128, 126, 131),
    "little": (23, 17, 20, 19, 22),
}


def minutes(preset: str, players: int) -> int:
    return max(1, round(ASKS[preset][players - MIN_PLAYERS] * SECONDS_AN_ASK / 60))
