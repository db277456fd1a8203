"""Roughly how long a preset takes."""

from gofish_game.engine.rules import MIN_PLAYERS, PRESETS

# At normal speed with the voice on. `python tools/run.py pace --lengths` checks them against real games.
_AN_ASK, _A_BOOK, _THE_DEAL = 3.3, 2.2, 4.0  # seconds
_YOUR_SHARE = 4.6  # more seconds for each of your own asks: the thought, and the presses that it leads to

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


def seconds(preset: str, players: int) -> float:
    rules, asks = PRESETS[preset], ASKS[preset][players - MIN_PLAYERS]
    books = rules.ranks * 4 // rules.book_size if rules.ending == "all_books" else rules.ranks // 2
    return _THE_DEAL + asks * (_AN_ASK + _YOUR_SHARE / players) + books * _A_BOOK


def minutes(preset: str, players: int) -> int:
    return max(1, round(seconds(preset, players) / 60))
