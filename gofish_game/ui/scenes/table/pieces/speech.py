"""What is being said about the last event: bubbles from the boats, and a banner for everyone."""

from gofish_game.engine import Asked, Booked, Caught, Drew, Missed, TurnBegan, View
from gofish_game.packs.pack import Word
from gofish_game.words import characters
from gofish_game.words import table as words

from ....art.basics import icon
from ....art.cards import PackArt
from ....art.faces import FaceArt
from ....paint.picture import Art, Item
from ....theme import SUN
from ....world.layers import Layer, Placed
from ..sayings import Sayings
from ..setup import Setup
from .kinds import Pieces, Speech
from .signs import rafts

_QUESTION, _ANSWER, _SHOUT, _REMARK = 48, 44, 64, 36  # the sizes of their letters


def pieces(view: View, setup: Setup) -> Pieces:
    return {kind: Placed(Layer.SPEECH, kind.value, item) for kind, item in _said(view, setup).items()}


def wanted(pack_art: PackArt, want: str, size: float) -> Art:
    """A picture of what is asked for: the set, or the very card."""
    if len(want) > 1 and pack_art.pack.indexed:
        return pack_art.front(want, max(78, size * 0.74))
    emblem = pack_art.emblem(want[0])
    says_it_again = isinstance(emblem, Word) and not pack_art.pack.built_in
    return icon("question", 64) if says_it_again else FaceArt(size, size, emblem)


def _said(view: View, setup: Setup) -> dict[Speech, Item]:
    cast, sayings = setup.cast, Sayings(setup, rafts(view, setup.layout))
    match view.history[-2:]:
        case (*_, Asked() as ask):
            return {Speech.QUESTION: _question(ask, sayings)}
        case (Asked() as ask, Caught()):  # the question makes way for the cards
            picture = wanted(setup.pack_art, ask.want, 84)
            return {Speech.ANSWER: sayings.bubble(ask.target, words.moment(cast, view), _ANSWER, picture)}
        case (Asked() as ask, Missed()):
            both = {Speech.QUESTION: _question(ask, sayings), Speech.ANSWER: _go_fish(view, ask, sayings)}
            if sayings.crowded:
                return {Speech.ANSWER: _go_fish(view, ask, Sayings(setup, rafts(view, setup.layout)))}
            return both
        case (Missed(), Drew(seat)) if remark := characters.remark(cast, view.history):
            return {Speech.REMARK: sayings.bubble(seat, remark, _REMARK)}
        case (Drew(seat), TurnBegan()) if remark := characters.remark(cast, view.history[:-1]):
            return {Speech.REMARK: sayings.bubble(seat, remark, _REMARK)}
        case (*_, Drew(empty_hand=False) | TurnBegan()) | ():
            return {}
        case (*_, Booked(seat)):
            return {
                Speech.BANNER: sayings.banner(words.moment(cast, view)),
                Speech.REMARK: sayings.bubble(seat, characters.cheer(cast, view, seat), _REMARK),
            }
    return {Speech.BANNER: sayings.banner(words.moment(cast, view))}


def _question(ask: Asked, sayings: Sayings) -> Item:
    text = words.question(sayings.setup.cast, ask.seat, ask.target, ask.want)
    return sayings.bubble(ask.seat, text, _QUESTION, wanted(sayings.setup.pack_art, ask.want, 104))


def _go_fish(view: View, ask: Asked, sayings: Sayings) -> Item:
    text = words.moment(sayings.setup.cast, view)
    return sayings.bubble(ask.target, text, _SHOUT if view.pond else _ANSWER, icon("waves", 76), SUN)
