"""The styles that the shark learns against. All forget nothing, and take every catch that they have heard."""

import numpy as np

from .outlook import look
from .tables import Array, Table, legal

# A pike that reads habits; the pike as it plays, by counting alone; one who makes the ask that it has gone
# longest without; one with habits of its own, which differ from game to game; and the shark itself.
STYLES = PIKE, COUNTER, ASK_BACK, HABITS, SHARK = range(5)
HABIT_COUNT = 4
SURE = 1e6


def some_habits() -> Array:
    """How far it counts draws, and how it likes ranks that it has shown, its big sets, and a whim."""
    draws, secrecy, hoarding, whim = np.random.random(HABIT_COUNT)
    return np.array([draws, max(2 * secrecy - 1, 0), 2 * hoarding - 1, whim**3])


def rival_ask(table: Table, style: int, habits: Array) -> tuple[int, int]:
    heard = _has_heard(table)
    if not heard and style in (PIKE, COUNTER):
        look(table, style == PIKE)
    best, ask = -np.inf, (0, 0)
    for rank in range(table.ranks):
        for target in range(table.players):
            if legal(table, target, rank):
                worth = (
                    SURE * (table.shown[target, rank] > 0)
                    if heard
                    else _worth(table, target, rank, style, habits)
                )
                worth += 0.001 * np.random.random()
                if worth > best:
                    best, ask = worth, (target, rank)
    return ask


def _has_heard(table: Table) -> bool:
    for rank in range(table.ranks):
        for target in range(table.players):
            if table.shown[target, rank] and legal(table, target, rank):
                return True
    return False


def _worth(table: Table, target: int, rank: int, style: int, habits: Array) -> float:
    me = table.turn
    if style == ASK_BACK:
        return float(-table.last_asked[me, target, rank])
    if style == HABITS:
        draws = min(table.draws[target] - table.denied_at[target, rank], 2 + 10 * habits[0])
        liking = 3 * habits[1] * (table.shown[me, rank] > 0) + 2 * habits[2] * table.held[me, rank]
        return float(draws + liking - 3 * (draws == 0) + 12 * habits[3] * np.random.random())
    chance = table.chance[target, rank]
    return float(SURE * (1 + chance if chance else table.lucky[rank]))
