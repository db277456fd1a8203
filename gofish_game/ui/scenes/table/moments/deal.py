"""The boats sail in, cards fly round, and the rest are flung onto the water."""

from gofish_game.engine import Card, Dealt

from ....art.animals import Mood
from ....art.cards import card_back
from ....motion.easing import brake, linear, spring
from ....motion.script import Script, staggered, together, tween
from ....world import poses
from ..pieces.kinds import PondCard, Speech
from ..stage import Stage
from . import times
from .entrance import entrance

_DECK = card_back(132)
_OFF_STAGE = 260  # how far past the edge a boat starts, in its own units


def deal(stage: Stage, event: Dealt) -> Script:
    seats = range(stage.view.players)
    stage.change(Speech)
    stage.cue("sail")
    deck = stage.fly(_DECK.at(*stage.layout.centre_stage, scale=0.1))
    rising = deck.go(_DECK.at(*stage.layout.centre_stage), times.SAIL_IN, ease=spring)
    yield from together(rising, *(_arrive(stage, seat) for seat in seats))

    def dealt(seat: int, card: Card | None) -> Script:
        stage.cue("deal")
        yield from stage.deliver(stage.fly(deck.item), seat, card, times.DEALT_CARD, arc=50)

    own = event.cards or (None,) * event.count
    cards = [dealt(seat, card if seat == stage.view.seat else None) for card in own for seat in seats]
    yield from staggered(times.DEAL_ROUND / len(cards), cards)
    stage.remove(deck)
    stage.cue("splash")
    afloat = [_flung(stage, PondCard(number)) for number in range(stage.view.pond)]
    yield from staggered(times.FLING_ALL / max(1, len(afloat)), afloat)


def _arrive(stage: Stage, seat: int) -> Script:
    sailor = stage.sailor(seat)
    return entrance(stage, sailor) if sailor.seat.is_shark else _sail_in(stage, seat)


def _sail_in(stage: Stage, seat: int) -> Script:
    sailor, screen = stage.sailor(seat), stage.layout.screen
    home = sailor.mooring
    edge = -_OFF_STAGE * home.scale if home.facing > 0 else screen.width + _OFF_STAGE * home.scale

    def sail(t: float) -> None:
        sailor.mooring = home if stage.calm else home.moved(round((edge - home.x) * (1 - t)), 0)

    sailor.strike(poses.WAVE, 0)
    sailor.mood = Mood.GRIN
    yield from tween(times.SAIL_IN, sail, brake)
    sailor.strike(poses.REST)
    sailor.mood = Mood.IDLE


def _flung(stage: Stage, piece: PondCard) -> Script:
    """Already at its own size and slant, a card flies without being drawn afresh."""
    lying, (x, y) = stage.after[piece].item, stage.layout.centre_stage
    card = stage.fly(lying._replace(x=x, y=y))
    yield from card.go(lying, times.FLUNG_CARD, 130, linear)
    stage.remove(card)
    stage.change(piece, at_once=True)
    if piece.spot % 5 == 0:
        stage.effects.rings(lying.centre)
