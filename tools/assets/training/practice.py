"""Plays games, and works out how much better than expected each of the shark's asks turned out."""

from typing import NamedTuple

import numpy as np

from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.opponents.levels import PATIENCE

from .critic import KINDS_OF_LUCK, books_laid, prospects, take_luck
from .learner import Layers, outputs
from .outlook import look
from .rivals import PIKE, SHARK, rival_ask, some_habits
from .rows import ask_rows, copy, joined, rank_rows, shared_rows, with_style
from .tables import WIDTH, Array, Table, deal, play, share

UNLIKELY = 0.003  # an ask with less chance than this of being made has no part in a lesson
# How far later surprises are laid at an ask's door. In ranks that were not at stake they are mostly noise.
LONG_TRACE, SHORT_TRACE = 0.9, 0.5
CRITIC_SAMPLE = 0.2  # the part of its rows that the critic learns from: it has plenty


class Networks(NamedTuple):
    shark: Layers
    rank_critic: Layers
    win_critic: Layers


class Pile(NamedTuple):
    """Room for rows of inputs and of what to learn from each, and how much of it is used."""

    rows: Array
    notes: Array
    used: Array


class Lessons(NamedTuple):
    asks: Pile  # noted: whether it starts a choice, whether it was made, its advantage and its weight
    ranks: Pile  # noted: how far out the critic was for each seat, and the luck that followed
    wins: Pile  # noted: how far out the critic was


class _Moment(NamedTuple):
    """One of the shark's choices, and what the critics expected just before it."""

    asks: Array
    odds: Array
    picked: int
    at_stake: Array  # by rank
    ranks: Array
    in_play: Array
    gains: Array
    books: Array
    interests: Array
    standing: Array
    win: float


def practise(tables: Array, styles: Array, networks: Networks, lessons: Lessons) -> float:
    """Play each table with one shark among rivals of a style, and return its mean share of the wins."""
    won = 0.0
    for game in range(len(tables)):
        table, habits = tables[game], some_habits()
        seat, moments, lucks = _begin(table), [], []
        while _rivals_play(table, seat, styles[game], habits, networks.shark):
            lucks.append(take_luck(table, seat))
            moments.append(_explore(table, styles[game], habits, networks))
        lucks.append(take_luck(table, seat))
        _look_back(moments, lucks[1:], table, seat, lessons)
        won += share(table, seat)
    return won / len(tables)


def _begin(table: Table) -> int:
    """Shuffle and deal, and pick the shark's seat."""
    np.random.shuffle(table.deck[: table.pond])
    deal(table)
    return int(np.random.randint(table.players))


def _rivals_play(table: Table, seat: int, style: int, habits: Array, shark: Layers) -> bool:
    """Play on until this seat has a choice to make, and say whether it has."""
    while not table.over:
        stalled = table.stalled >= PATIENCE
        if table.turn == seat and not stalled:
            return True
        if style == SHARK and not stalled:
            target, rank = _best_ask(table, shark)
        else:
            target, rank = rival_ask(table, PIKE if stalled else style, habits)
        play(table, target, rank)
    return False


def _best_ask(table: Table, shark: Layers) -> tuple[int, int]:
    look(table, True)
    rows, asks = ask_rows(table, *shared_rows(table))
    return asks[outputs(shark, rows).argmax()]


def _explore(table: Table, style: int, habits: Array, networks: Networks) -> _Moment:
    """Make an ask, the better scored the likelier."""
    look(table, True)
    overall, by_rank = shared_rows(table)
    rows, asks = ask_rows(table, overall, by_rank)
    scores = outputs(networks.shark, rows).ravel()
    odds = np.exp(scores - scores.max())
    odds /= odds.sum()
    picked = min(int(np.searchsorted(odds.cumsum(), np.random.random())), len(asks) - 1)
    at_stake = np.zeros(WIDTH, np.bool_)
    for place, (target, rank) in enumerate(asks):
        at_stake[rank] |= place == picked or odds[place] > 0.1 or table.shown[target, rank] > 0

    overall = with_style(overall, style, habits)
    ranks = rank_rows(table, overall, by_rank)
    in_play: Array = np.flatnonzero(table.in_play)
    gains, books = outputs(networks.rank_critic, ranks), books_laid(table, table.turn)
    totals = np.zeros(books.shape[1], np.float32)
    for away in range(table.players):
        for row, rank in enumerate(in_play):
            books[rank, away] += gains[row, away]
        totals[away] = books[:, away].sum()
    interests, facts = prospects(table, totals)
    standing = np.concatenate((joined(facts), overall))
    win = float(outputs(networks.win_critic, standing.reshape(1, -1))[0, 0])
    play(table, *asks[picked])
    return _Moment(rows, odds, picked, at_stake, ranks, in_play, gains, books, interests, standing, win)


def _look_back(moments: list[_Moment], lucks: list[Array], table: Table, seat: int, lessons: Lessons) -> None:
    """Generalised advantage estimation, with a longer memory for the ranks that an ask put at stake.

    What the critic puts down to the luck of the draw is taken out of each surprise. Luck averages to
    nothing whatever is asked, so that removes noise and adds no bias.
    """
    books, win = books_laid(table, seat), share(table, seat)
    long, short = np.zeros_like(books), np.zeros_like(books)
    long_win = short_win = 0.0
    for step in range(len(moments) - 1, -1, -1):
        moment, luck = moments[step], lucks[step]
        win_surprise, at_stake = win - moment.win, 0.0
        for row, rank in enumerate(moment.in_play):
            for away in range(table.players):
                by_luck = 0.0
                for kind in range(KINDS_OF_LUCK):
                    by_luck += luck[rank, kind] * moment.gains[row, (1 + kind) * MAX_PLAYERS + away]
                surprise = books[rank, away] - moment.books[rank, away] - by_luck
                win_surprise -= moment.interests[away] * by_luck
                long[rank, away] = surprise + LONG_TRACE * long[rank, away]
                short[rank, away] = surprise + SHORT_TRACE * short[rank, away]
                if moment.at_stake[rank]:
                    at_stake += moment.interests[away] * (long[rank, away] - short[rank, away])
            if np.random.random() < CRITIC_SAMPLE:
                notes = _add(lessons.ranks, moment.ranks[row])
                copy(luck[rank], notes, copy(long[rank], notes, 0))
        long_win, short_win = win_surprise + LONG_TRACE * long_win, win_surprise + SHORT_TRACE * short_win
        if np.random.random() < 2 * CRITIC_SAMPLE:
            _add(lessons.wins, moment.standing)[0] = long_win
        # Close endgames swing the most, and unless they are damped their noise drowns the rest.
        _note_choice(moment, (short_win + at_stake) / (moment.interests[0] + 0.02) ** 0.5, lessons.asks)
        books, win = moment.books, moment.win


def _note_choice(moment: _Moment, advantage: float, pile: Pile) -> None:
    """A foregone choice teaches little, so few of them are kept, and those count for more."""
    kept, first = min(10 * (1 - moment.odds[moment.picked]), 1.0), True
    if np.random.random() < kept:
        for place, odds in enumerate(moment.odds):
            if odds > UNLIKELY or place == moment.picked:
                notes = _add(pile, moment.asks[place])
                notes[0], notes[1], notes[2], notes[3] = first, place == moment.picked, advantage, 1 / kept
                first = False


def _add(pile: Pile, row: Array) -> Array:
    """Add a row, and return its notes to be filled in."""
    place = pile.used[0]
    if place == len(pile.rows):
        raise IndexError("a pile of lessons is full")
    pile.used[0] += 1
    copy(row, pile.rows[place], 0)
    notes: Array = pile.notes[place]
    return notes
