"""Records of the trip's games and of daily ponds."""

from dataclasses import replace
from random import Random

from gofish_game.arcade.daily import pond_of
from gofish_game.arcade.legs import fair_deck
from gofish_game.match.line_up import against
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat

FROG = Seat("Frog", "frog")


def on_the_trip(step, seat=FROG, seed=0):
    deck = fair_deck(step.leg, Random(seed))
    return Record(step.leg.rules, step.seats(seat), deck, mode="trip", stop=step.water, leg=step.number)


def on_the_day(day, seat=FROG, **more):
    pond = pond_of(day)
    return Record(pond.rules, against(pond.opponents, seat), pond.deck, mode="daily", daily=day, **more)


def played_out(record, seed=0):
    """Everyone asks at random."""
    rng, game, asks = Random(seed), record.game(), list(record.asks)
    while game.turn is not None:
        asks.append(rng.choice(game.view(game.turn).legal_asks))
        game = game.play(asks[-1])
    return replace(record, asks=tuple(asks))


def nearly_over(record):
    asks = played_out(record).asks
    return replace(record, asks=asks[:-3])
