"""New records: a fresh game, and the same table playing again."""

from dataclasses import replace
from random import Random

from gofish_game.engine import Card, Game, Rules

from .contest import books_in, unless_drawn
from .record import Record


def shuffled(rules: Rules, players: int, rng: Random, *, bookless: bool = False) -> tuple[Card, ...]:
    """A deck that leaves something to play: a short deck or `first_out` can end a game at the deal."""
    deck = list(rules.cards())
    while True:
        rng.shuffle(deck)
        view = Game.deal(rules, players, deck).view(None)
        if view.turn is not None and not (bookless and any(view.books)):
            return tuple(deck)


def crowned(record: Record) -> tuple[int, ...]:
    """The winners, unless it was a draw."""
    return unless_drawn(record.winners(), books_in(record.game().view(None)))


def tally(record: Record) -> tuple[int, ...]:
    """Each seat's wins, this game included. After a play-off they are the whole party's."""
    table, won = record.tied or record, [record.seats[seat].animal for seat in crowned(record)]
    before = table.wins or (0,) * len(table.seats)
    return tuple(wins + (seat.animal in won) for wins, seat in zip(before, table.seats, strict=True))


def again(record: Record) -> Record:
    """The same table, not yet dealt, with the dealer moved left. Everyone keeps their place on screen."""
    table, wins = record.tied or record, tally(record)
    return replace(
        record,
        rules=table.rules,
        seats=table.seats[1:] + table.seats[:1],
        wins=wins[1:] + wins[:1],
        front=(table.front - 1) % len(table.seats),
        tied=None,
        deck=(),
        asks=(),
        missed=(),
        named=(),
        water=record.played_on,
    )
