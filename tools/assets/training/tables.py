"""A game as one flat record of counts, by seat and rank.

The engine is far too slow to learn from, so this plays the same game without suits, and keeps the
same tallies as `Ledger`. The record also serves as the shark's `Position`, and a test compares the two.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gofish_game.engine import Rules
from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.opponents.hand import LEAN_TO_OLD, SURPRISING, trust

Array: TypeAlias = NDArray[Any]
Table: TypeAlias = Any  # a record of `TABLE`

WIDTH = 16  # ranks, padded to fill the processor's vector registers
_RULES = (
    "players",
    "ranks",
    "dealt",
    "book_size",
    "first_out",
    "lucky_draw",
    "asked_goes_next",
    "draws_and_asks",
)
_GRID = (MAX_PLAYERS, WIDTH)
TABLE = np.dtype(
    [
        *((name, "i4") for name in (*_RULES, "pond", "turn", "over", "asks", "stalled")),
        ("deck", "i4", (52,)),  # top last
        *((name, "i4", (WIDTH,)) for name in ("in_play", "in_pond")),
        *((name, "i4", (MAX_PLAYERS,)) for name in ("books", "cards", "unknown", "draws", "takes", "lapses")),
        *((name, "i4", _GRID) for name in ("held", "shown", "booked", "passed_up", "denied_at", "asked_at")),
        ("room", "f4", _GRID),
        ("plain_room", "f4", _GRID),  # as it would be to one who reads nothing into a catch passed up
        ("last_asked", "i4", (MAX_PLAYERS, *_GRID)),  # by asker, then target
        # How many more of each rank a seat has drawn than it could expect to, and how many more lucky draws
        ("windfalls", "f4", _GRID),
        ("flukes", "f4", (MAX_PLAYERS,)),
        # Filled in by `outlook`, for the seat on turn
        *((name, "f4", _GRID) for name in ("chance", "hidden")),
        ("lucky", "f4", (WIDTH,)),
        ("missing", "i4", (WIDTH,)),
    ],
    align=True,
)


def blank(rules: Rules, players: int) -> Array:
    """An array of one table, ready to be given a deck and dealt."""
    if rules.jokers or rules.ask_for == "card" or rules.give == "one" or rules.empty_hand == "refill":
        raise ValueError("training has no suits, jokers or refills")
    tables = np.zeros(1, TABLE).view(np.recarray)
    tables.players, tables.ranks, tables.dealt = players, rules.ranks, rules.hand_size(players)
    tables.book_size, tables.lucky_draw = rules.book_size, rules.lucky_draw
    tables.first_out = rules.ending == "first_out"
    tables.asked_goes_next = rules.next_turn == "asked"
    tables.draws_and_asks = rules.empty_hand == "draw_and_ask"
    tables.pond = 4 * rules.ranks
    tables.deck[0] = np.arange(52) // 4
    tables.in_play[0, : rules.ranks] = tables.in_pond[0, : rules.ranks] = 4
    return np.asarray(tables).view(TABLE)


def deal(table: Table) -> None:
    for place in range(table.players * table.dealt):
        seat = place % table.players
        _draw_face_down(table, seat)
        _widen(table, seat, -1)
    for seat in range(table.players):
        for rank in range(table.ranks):
            _lay_books(table, seat, rank)
    _settle(table)


def play(table: Table, target: int, rank: int) -> None:
    seat = table.turn
    table.asks += 1
    table.stalled += 1
    table.last_asked[seat, target, rank] = table.asks
    table.asked_at[seat, rank], table.denied_at[target, rank] = table.draws[seat], table.draws[target]
    table.takes[seat] += table.shown[target, rank] > 0
    _show(table, seat, rank, 1)
    if table.book_size == 2:
        _lacks(table, seat, rank)
    if table.held[target, rank]:
        _catch(table, seat, target, rank)
    else:
        _lacks(table, target, rank)
        _pass_up(table, seat)
        _go_fish(table, seat, target, rank)
    _lay_books(table, seat, rank)
    for each in range(table.ranks):
        if table.shown[seat, each] == table.book_size - 1:
            _lacks(table, seat, each)
    _settle(table)


def legal(table: Table, target: int, rank: int) -> bool:
    return bool(table.held[table.turn, rank] > 0 and table.cards[target] > 0 and target != table.turn)


def share(table: Table, seat: int) -> float:
    """Of the win."""
    winners = table.books[: table.players] == table.books.max()
    return float(winners[seat] / winners.sum())


def _catch(table: Table, seat: int, target: int, rank: int) -> None:
    count = table.held[target, rank]
    _show(table, target, rank, count)
    _move_face_up(table, target, rank, -count)
    _move_face_up(table, seat, rank, count)
    _lacks(table, target, rank)


def _pass_up(table: Table, seat: int) -> None:
    lapsed = False
    for rank in range(table.ranks):
        on_show = False
        for other in range(table.players):
            on_show |= other != seat and table.shown[other, rank] > 0
        table.passed_up[seat, rank] = table.passed_up[seat, rank] + 1 if on_show else 0
        lapsed |= on_show and table.shown[seat, rank] > 0
    table.lapses[seat] += lapsed
    doubt = 1 - trust(table.takes[seat], table.lapses[seat])
    for rank in range(table.ranks):
        if table.passed_up[seat, rank] and not table.shown[seat, rank]:
            table.room[seat, rank] *= doubt


def _go_fish(table: Table, seat: int, target: int, rank: int) -> None:
    if table.pond and table.lucky_draw:
        lucky = table.deck[table.pond - 1] == rank
        table.flukes[seat] += lucky - table.in_pond[rank] / table.pond
        if lucky:
            _move_face_up(table, seat, _take_from_pond(table, seat), 1)
            return
    if table.pond:
        _draw(table, seat, rank if table.lucky_draw else -1)
    table.turn = target if table.asked_goes_next else (seat + 1) % table.players
    if table.asked_goes_next and table.pond:
        for away in range(table.players - 1, 0, -1):
            if not table.cards[(seat + away) % table.players]:
                table.turn = (seat + away) % table.players


def _draw(table: Table, seat: int, never: int) -> None:
    rank = _draw_face_down(table, seat)
    if table.held[seat, rank] < table.book_size:
        _widen(table, seat, never)
    else:  # a card that completes a book leaves at once, so it is as good as shown
        table.shown[seat, rank] += 1
        _lay_books(table, seat, rank)


def _draw_face_down(table: Table, seat: int) -> int:
    rank = _take_from_pond(table, seat)
    table.held[seat, rank] += 1
    table.cards[seat] += 1
    table.draws[seat] += 1
    return rank


def _take_from_pond(table: Table, seat: int) -> int:
    rank: int = table.deck[table.pond - 1]
    for each in range(WIDTH):
        table.windfalls[seat, each] += (each == rank) - table.in_pond[each] / table.pond
    table.in_pond[rank] -= 1
    table.pond -= 1
    table.stalled = 0
    return rank


def _widen(table: Table, seat: int, never: int) -> None:
    table.unknown[seat] += 1
    for rank in range(table.ranks):
        table.room[seat, rank] += rank != never
        table.plain_room[seat, rank] += rank != never


def _lay_books(table: Table, seat: int, rank: int) -> None:
    while table.held[seat, rank] >= table.book_size:
        _show(table, seat, rank, table.book_size)
        _move_face_up(table, seat, rank, -table.book_size)
        table.in_play[rank] -= table.book_size
        table.booked[seat, rank] += 1
        table.books[seat] += 1
        table.stalled = 0


def _move_face_up(table: Table, seat: int, rank: int, count: int) -> None:
    table.held[seat, rank] += count
    table.shown[seat, rank] += count
    table.cards[seat] += count


def _lacks(table: Table, seat: int, rank: int) -> None:
    table.room[seat, rank] = table.plain_room[seat, rank] = 0


def _show(table: Table, seat: int, rank: int, count: int) -> None:
    """Turn up unknown cards until the seat has shown `count` of the rank."""
    while table.shown[seat, rank] < count:
        table.shown[seat, rank] += 1
        table.unknown[seat] -= 1
        table.lapses[seat] += table.room[seat, rank] < SURPRISING
        _turn_up(table.room[seat], rank)
        _turn_up(table.plain_room[seat], rank)


def _turn_up(room: Array, rank: int) -> None:
    among = max(room[rank], 1)
    for each in range(WIDTH):
        if room[each] >= among:
            room[each] -= 1
        elif room[each]:
            room[each] -= (room[each] / among) ** LEAN_TO_OLD


def _settle(table: Table) -> None:
    while True:
        holding, seat = 0, table.turn
        for each in range(table.players):
            holding += table.cards[each] > 0
        if table.first_out:
            table.over = not table.pond or holding < table.players
        else:
            table.over = not table.pond and not holding
        if table.over or (table.cards[seat] and holding > 1):
            return
        if not table.cards[seat] and table.pond:
            _draw(table, seat, -1)
            if table.draws_and_asks:
                continue
        table.turn = (seat + 1) % table.players
