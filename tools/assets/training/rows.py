"""Lays facts out as the rows that the networks take."""

import numpy as np
from numba import literal_unroll

from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.opponents.facts import Facts, about_ask, about_hand, about_rank, about_table, about_target

from .critic import PER_RIVAL, about_rivals, about_style, secrets, urges
from .tables import Array, Table, legal


def shared_rows(table: Table) -> tuple[Array, Array]:
    """The facts of the table and the hand, and a row of facts for each rank in play."""
    overall = joined(about_table(table) + about_hand(table))
    by_rank = np.empty((table.ranks, len(about_rank(table, 0))), np.float32)
    for rank in range(table.ranks):
        if table.in_play[rank]:
            _put(about_rank(table, rank), by_rank[rank], 0)
    return overall, by_rank


def ask_rows(table: Table, overall: Array, by_rank: Array) -> tuple[Array, list[tuple[int, int]]]:
    """A row for each legal ask, and the asks."""
    asks = [
        (target, rank)
        for target in range(table.players)
        for rank in range(table.ranks)
        if legal(table, target, rank)
    ]
    described, first = asks[0][0], len(overall) + by_rank.shape[1]
    target_row = joined(about_target(table, described))
    rows = np.empty((len(asks), first + len(target_row) + len(about_ask(table, described, 0))), np.float32)
    for row, (target, rank) in enumerate(asks):
        if target != described:
            described = target
            _put(about_target(table, target), target_row, 0)
        place = copy(by_rank[rank], rows[row], copy(overall, rows[row], 0))
        _put(about_ask(table, target, rank), rows[row], copy(target_row, rows[row], place))
    return rows, asks


def rank_rows(table: Table, overall: Array, by_rank: Array) -> Array:
    """The critic's row for each rank in play."""
    urge = urges(table)
    ranks: Array = np.flatnonzero(table.in_play)
    width = len(overall) + by_rank.shape[1] + len(secrets(table, urge, 0)) + PER_RIVAL * (MAX_PLAYERS - 1)
    rows = np.empty((len(ranks), width), np.float32)
    for row, rank in enumerate(ranks):
        place = copy(by_rank[rank], rows[row], copy(overall, rows[row], 0))
        place = _put(secrets(table, urge, rank), rows[row], place)
        about_rivals(table, urge, rank, rows[row, place:])
    return rows


def with_style(overall: Array, style: int, habits: Array) -> Array:
    return np.concatenate((overall, joined(about_style(style, habits))))


def joined(facts: Facts) -> Array:
    row = np.empty(len(facts), np.float32)
    _put(facts, row, 0)
    return row


def copy(values: Array, row: Array, first: int) -> int:
    """Write into the row from this place, and return the next. Numba's slice assignment is far slower."""
    rest = row[first:]
    for place in range(len(values)):
        rest[place] = values[place]
    return first + len(values)


def _put(facts: Facts, row: Array, place: int) -> int:
    for fact in literal_unroll(facts):  # only so can numba loop over a mix of bools, ints and floats
        row[place] = fact
        place += 1
    return place
