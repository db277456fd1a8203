"""Setting up a party, and passing the screen round."""

from gofish_game.match.past import Losses
from gofish_game.match.seats import Sharing

from .cast import Cast

OTHERS_LOOK_AWAY = "Everyone else, look away!"
NOTHING_TAKEN = "Nothing was taken"
LAST_ASK = "The last ask"
NEW = "NEW"

SHARING = {
    Sharing.WATCH: ("Everyone watches", "For a laptop or TV. Your hand shows only while you choose."),
    Sharing.PASS: ("Pass it on", "For a tablet. Your hand stays up until you hide it."),
    Sharing.OPEN: ("Open hands", "For learning. Every hand is face up."),
}


def pass_to(cast: Cast, seat: int) -> str:
    return f"Pass to {cast.name(seat)}"


def handoff(cast: Cast, seat: int) -> str:
    return f"{pass_to(cast, seat)}. {OTHERS_LOOK_AWAY}"


def show_my_cards(cast: Cast, seat: int) -> str:
    request = "show my cards" if cast.spoken else "show\xa0my\xa0cards"  # a line may end only before it
    return f"I’m {cast.name(seat)}: {request}"


def taken(cast: Cast, seat: int, losses: Losses) -> str:
    name, cards = cast.name(seat), [card for each in losses.values() for card in each]
    if len(losses) > 1 or len({card[0] for card in cards}) > 1:
        return f"{name} lost {len(cards)} cards"
    (taker,), lost = losses, cast.counted(len(cards), cards[0][0])
    return f"{lost} swam away from {name}" if taker is None else f"{cast.name(taker)} took {lost} from {name}"
