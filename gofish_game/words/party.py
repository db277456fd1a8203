"""Setting up a party, and passing the screen round."""

from gofish_game.engine import Booked, View
from gofish_game.match.contest import books_in, books_in_all
from gofish_game.match.line_up import has_typed_name
from gofish_game.match.party import Strength, Way
from gofish_game.match.past import Losses
from gofish_game.match.seats import Sharing

from .cast import NAMES, Cast
from .labels import ANIMALS
from .line import NOTHING, Line, shown, spoken

PASS_TO = spoken("Pass to {name}", name=NAMES)
_PASS_TO_ANIMAL = shown("Pass to {name} the {animal}")
OTHERS_LOOK_AWAY = spoken("Everyone else, look away!")
SHOW_MY_CARDS = spoken("I’m {name}: show\xa0my\xa0cards", name=NAMES)  # it may wrap only after the colon
PEEK = spoken("Peek")
PASS_ON = spoken("Pass on")
PEEK_OR_PASS = spoken("Peek at your card, or pass on.")
NOTHING_TAKEN = shown("Nothing was taken")
LAST_ASK = shown("The last ask")
NEW = shown("NEW")

SAVE_THEM = spoken("Free the creatures before the Shark fills his net!")
FIRST_BOOK_WINS = spoken("The first book wins!")
_BEATEN = spoken("The Shark can’t win now! Free the rest!")
_NET_IS_FULL = spoken("His net is full! Free as many as you can!")

JOIN = spoken("Join")
WHO_JOINS = shown("Who is joining?")
HOW_TO_SHARE = shown("How will you share?")
SOMEONE_ELSE = spoken("Change")
NAME = spoken("Name")
SWAP_FLAG = spoken("Swap flag")
GO_ASHORE = spoken("Go ashore")
WHAT_THE_OWL_DOES = spoken("The owl points to a good card to ask for.")
SHORT_GAME = spoken("Short game")
CLASSIC_GAME = spoken("Classic game")
ALREADY_SHORT = spoken("Your house rules are short already.")
TWO_SEATS = spoken("A game needs at least two players.")
ONE_PERSON = spoken("A party needs at least one person.")
ONE_TEAM = spoken("Each flag needs at least one boat.")
NO_ROOM_FOR_THE_SHARK = spoken("Only five can play against the Shark.")
PLAY_OFF = spoken("Play-off")

# Each one's name, and what is said when it is chosen.
WAYS = {
    Way.EACH: (spoken("One winner"), spoken("Every boat for itself!")),
    Way.TEAMS: (spoken("Teams"), spoken("Boats with the same flag add up their books.")),
    Way.TOGETHER: (spoken("Beat the Shark"), spoken("Everyone plays together, against the Shark!")),
}
STRENGTHS = {
    Strength.SLEEPY: spoken("Sleepy Shark"),
    Strength.HUNGRY: spoken("Hungry Shark"),
    Strength.MIGHTY: spoken("Mighty Shark"),
}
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


def pass_to(cast: Cast, seat: int) -> Line:
    """With no system voice a typed name is said as its animal, so the screen has both."""
    line, own = PASS_TO.of(name=cast.name(seat)), cast.seats[seat]
    if not (has_typed_name(own) and cast.name(seat).aloud):
        return line
    return _PASS_TO_ANIMAL.of(name=cast.name(seat), animal=ANIMALS[own.animal]).said_as(line)


def verdict(cast: Cast, view: View) -> Line:
    """If the book just laid has settled the race against the Shark, with some still to come."""
    contest, books, book = cast.contest, books_in(view), view.history[-1]
    left = books_in_all(view) - sum(books)
    if not (contest.net and left and isinstance(book, Booked) and contest.settled(books, left)):
        return NOTHING
    books[book.seat] -= 1
    if contest.settled(books, left + 1):
        return NOTHING
    return _NET_IS_FULL if book.seat == contest.shark else _BEATEN


def taken(cast: Cast, seat: int, losses: Losses) -> Line:
    name, cards = cast.name(seat), [card for each in losses.values() for card in each]
    if len(losses) > 1 or len({card[0] for card in cards}) > 1:
        return _LOST.of(name=name, count=len(cards))
    (taker,), lost = losses, cast.counted(len(cards), cards[0][0])
    return (_SWAM if taker is None else _TOOK).of(taker=cast.name(taker or 0), cards=lost, name=name)
