"""The odds for the seat on turn: `Odds` over a table's counts, without `Certainty`."""

import numpy as np

from gofish_game.opponents.hand import trust
from gofish_game.opponents.odds import CLUMPING, DOUBT, LEAN_TO_SHOWN, LEAST_WEIGHT, ROUNDS, TINY

from .tables import WIDTH, Array, Table


def look(table: Table, wary: bool) -> None:
    """Fill in `missing`, `lucky`, `hidden` and `chance`. Unless `wary`, by counting cards alone."""
    for rank in range(WIDTH):
        missing = table.in_play[rank] - table.held[table.turn, rank] + table.shown[table.turn, rank]
        for seat in range(table.players):
            missing -= table.shown[seat, rank]
        table.missing[rank] = missing
    weights = _weights(table, table.room if wary else table.plain_room)
    scales = _fit(weights, table.missing.astype(np.float32), table.pond)
    in_all, first = scales.sum() + np.float32(TINY), 0
    for rank in range(WIDTH):
        table.lucky[rank] = scales[rank] / in_all if table.pond else 0
    for seat in range(table.players):
        count = table.unknown[seat] if seat != table.turn else 0
        _share_out(table, seat, weights[first : first + count], scales, wary)
        first += count


def _weights(table: Table, room: Array) -> Array:
    """A row for each face-down place, by seat and then newest first."""
    weights, row = np.empty((table.unknown.sum() - table.unknown[table.turn], WIDTH), np.float32), 0
    zero, one, least = np.float32(0), np.float32(1), np.float32(LEAST_WEIGHT)
    for seat in range(table.players):
        for newer in range(table.unknown[seat] if seat != table.turn else 0):
            age, lean = np.float32(newer), np.float32(1 + LEAN_TO_SHOWN * newer)
            for rank in range(WIDTH):
                weight = min(max(room[seat, rank] - age, least), one) if room[seat, rank] else zero
                weights[row, rank] = weight * (lean if table.shown[seat, rank] else one)
            row += 1
    return weights


def _fit(weights: Array, missing: Array, pond: int) -> Array:
    scales, sums = missing.copy(), np.empty(WIDTH, np.float32)
    for _ in range(ROUNDS):
        sums[:] = pond / (scales.sum() + TINY) + TINY
        for row in range(len(weights)):
            place = _place(weights, row, scales)
            for rank in range(WIDTH):
                sums[rank] += weights[row, rank] * place
        for rank in range(WIDTH):
            scales[rank] = missing[rank] / sums[rank]
    return scales


def _place(weights: Array, row: int, scales: Array) -> np.float32:
    """The scale that makes this place hold one card."""
    total = np.float32(TINY)
    for rank in range(WIDTH):
        total += weights[row, rank] * scales[rank]
    return np.float32(1) / total


def _share_out(table: Table, seat: int, weights: Array, scales: Array, wary: bool) -> None:
    hidden, none = table.hidden[seat], table.chance[seat]
    hidden[:], none[:] = 0, 1
    zero, one, tiny = np.float32(0), np.float32(1), np.float32(TINY)
    for row in range(len(weights)):
        place = _place(weights, row, scales)
        for rank in range(WIDTH):
            part, copies = (
                weights[row, rank] * scales[rank] * place,
                max(np.float32(table.missing[rank]), one),
            )
            none[rank] *= max(one - part * copies / max(copies - hidden[rank], tiny), zero)
            hidden[rank] += part
    clumps = wary and table.pond > 0 and table.takes[seat] > 0
    clumping = CLUMPING * trust(table.takes[seat], table.lapses[seat]) * clumps
    for rank in range(WIDTH):
        chance = (
            hidden[rank]
            if table.book_size == 2
            else (1 - none[rank]) / (1 + clumping * (1 - none[rank]) ** 2)
        )
        chance = min(max(chance, DOUBT), 1 - DOUBT) if hidden[rank] > 0 else 0
        table.chance[seat, rank] = 1 if table.shown[seat, rank] and seat != table.turn else chance
