"""New records: a fresh game, and the same table playing again."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from gofish_game.engine import Card, Game, Rules

from .record import Record


def shuffled(rules: Rules, players: int, rng: Random) -> tuple[Card, ...]:
    """A deck that leaves something to play: a short deck or `first_out` can end a game at the deal."""
    deck = list(rules.cards())
    while True:
        rng.shuffle(deck)
        if Game.deal(rules, players, deck).turn is not None:
            return tuple(deck)


def has_won(books: Iterable[int], own: int) -> bool:
    """A shared win is a win, but a game with no books at all is a draw."""
    return own == max(books) > 0


def tally(record: Record) -> tuple[int, ...]:
    """Each seat's wins, this game included."""
    books = [len(each) for each in record.game().view(None).books]
    before = record.wins or (0,) * len(books)
    return tuple(wins + has_won(books, own) for wins, own in zip(before, books, strict=True))


def again(record: Record) -> Record:
    """The same table, not yet dealt, with the dealer moved left. Everyone keeps their place on screen."""
    wins = tally(record)
    return replace(
        record,
        seats=record.seats[1:] + record.seats[:1],
        wins=wins[1:] + wins[:1],
        front=(record.front - 1) % len(record.seats),
        deck=(),
        asks=(),
        missed=(),
        water=record.played_on,
    )
