"""Setting up a party, and passing the screen round."""

from gofish_game.match.past import Losses
from gofish_game.match.seats import Sharing

from .cast import NAMES, Cast
from .line import Line, shown, spoken

PASS_TO = spoken("Pass to {name}", name=NAMES)
OTHERS_LOOK_AWAY = spoken("Everyone else, look away!")
SHOW_MY_CARDS = spoken("I’m {name}: show\xa0my\xa0cards", name=NAMES)  # it may wrap only after the colon
PEEK = spoken("Peek")
PASS_ON = spoken("Pass on")
PEEK_OR_PASS = spoken("Peek at your card, or pass on.")
NOTHING_TAKEN = shown("Nothing was taken")
LAST_ASK = shown("The last ask")
NEW = shown("NEW")

SHARING = {
    Sharing.WATCH: (
        spoken("Everyone watches"),
        shown("For a laptop or TV. Your hand shows only while you choose."),
    ),
    Sharing.PASS: (spoken("Pass it on"), shown("For a tablet. Your hand stays up until you hide it.")),
    Sharing.OPEN: (spoken("Open hands"), shown("For learning. Every hand is face up.")),
}

_LOST = shown("{name} lost {count} card", "{name} lost {count} cards")
_SWAM = shown("{cards} swam away from {name}")
_TOOK = shown("{taker} took {cards} from {name}")


def taken(cast: Cast, seat: int, losses: Losses) -> Line:
    name, cards = cast.name(seat), [card for each in losses.values() for card in each]
    if len(losses) > 1 or len({card[0] for card in cards}) > 1:
        return _LOST.of(name=name, count=len(cards))
    (taker,), lost = losses, cast.counted(len(cards), cards[0][0])
    return (_SWAM if taker is None else _TOOK).of(taker=cast.name(taker or 0), cards=lost, name=name)
