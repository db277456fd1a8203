"""What the two critics are shown. One predicts who will book each rank, and the other, from that, the win.

They see every hand, which makes their judgement of an ask far less noisy. They are used only to teach,
and are thrown away: the shark's own facts come from a view.
"""

import numpy as np

from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.opponents.facts import Facts

from .rivals import ASK_BACK, COUNTER, HABITS, PIKE
from .tables import WIDTH, Array, Table

PER_RIVAL = 5
KINDS_OF_LUCK = MAX_PLAYERS + 2


def about_style(style: int, habits: Array) -> Facts:
    own = style == HABITS
    return (
        style == PIKE,
        style == COUNTER,
        style == ASK_BACK,
        own,
        own * habits[1],
        own * habits[2],
    )


def urges(table: Table) -> Array:
    """By seat and rank: how good its best ask for the rank looks, as a part of its best ask of all."""
    found = np.zeros((table.players, WIDTH), np.float32)
    for seat in range(table.players):
        for rank in range(table.ranks):
            if table.held[seat, rank]:
                for target in range(table.players):
                    found[seat, rank] = max(found[seat, rank], _lure(table, seat, target, rank))
        found[seat] /= found[seat].max() + 0.01
    return found


def secrets(table: Table, urge: Array, rank: int) -> Facts:
    me, in_pond = table.turn, table.in_pond[rank]
    most = holders = lurkers = 0
    danger = lurking = findable = 0.0
    for seat in range(table.players):
        held = table.held[seat, rank]
        if held and seat != me:
            most, holders = max(most, held), holders + 1
            best = 0.01
            for target in range(table.players):
                best = max(best, _lure(table, seat, target, rank))
            danger = max(danger, urge[seat, rank] * _lure(table, seat, me, rank) / best)
            if not table.shown[seat, rank]:
                lurkers, lurking = lurkers + 1, max(lurking, urge[seat, rank])
                findable = max(findable, table.chance[seat, rank])
    return (
        table.held[me, rank] == 0,
        most == 1,
        most == 2,
        most == 3,
        in_pond == 0,
        in_pond == 1,
        in_pond == 2,
        in_pond == 3,
        holders > 1,
        lurkers > 0,
        lurking,
        findable,
        danger,
        danger > 0.9,
        urge[me, rank],
    )


def about_rivals(table: Table, urge: Array, rank: int, row: Array) -> None:
    """Fill the row with `PER_RIVAL` facts for each seat to the left."""
    row[:] = 0
    for away in range(1, table.players):
        seat, first = (table.turn + away) % table.players, (away - 1) * PER_RIVAL
        row[first] = table.held[seat, rank] > 0
        row[first + 1] = table.held[seat, rank] / 3
        row[first + 2] = table.shown[seat, rank] > 0
        row[first + 3] = urge[seat, rank]
        row[first + 4] = table.room[seat, rank] / (table.room[seat, rank] + 2)


def prospects(table: Table, totals: Array) -> tuple[Array, Facts]:
    """What one more book for each seat is worth, given the books that it should end with; and some facts."""
    spread = 0.25 + 0.22 * (table.in_play.sum() / table.book_size) ** 0.5
    chances = np.exp((totals - totals.max()) / spread)
    chances[table.players :] = 0
    chances /= chances.sum()
    mine = chances[0]
    interests = -mine * chances / spread
    interests[0] += mine / spread
    lead = totals[0] - totals[1:].max()
    return interests, (mine, mine * (1 - mine), lead / 3, lead / (abs(lead) + spread), totals[0] / 6, spread)


def books_laid(table: Table, seat: int) -> Array:
    """By rank, and then seat counted from this one."""
    books = np.zeros((WIDTH, MAX_PLAYERS), np.float32)
    for away in range(table.players):
        for rank in range(table.ranks):
            books[rank, away] = table.booked[(seat + away) % table.players, rank]
    return books


def take_luck(table: Table, seat: int) -> Array:
    """The luck since the last call, by rank: each seat's windfall, then its own flukes and the others'."""
    luck = np.zeros((WIDTH, KINDS_OF_LUCK), np.float32)
    mine, theirs = table.flukes[seat], table.flukes.sum() - table.flukes[seat]
    for away in range(table.players):
        other = (seat + away) % table.players
        for rank in range(WIDTH):
            luck[rank, away] = table.windfalls[other, rank]
            luck[rank, -2], luck[rank, -1] = mine, theirs
    table.windfalls[:], table.flukes[:] = 0, 0
    return luck


def _lure(table: Table, seat: int, target: int, rank: int) -> float:
    if seat == target:
        return 0.0
    return float(table.room[target, rank] * (table.in_play[rank] - table.held[seat, rank]))
