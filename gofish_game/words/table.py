"""What is said at the table: asks, answers and the moments of play. It rests on public events alone."""

from itertools import pairwise

from gofish_game import engine
from gofish_game.engine import JOKERS, RANKS, Asked, Booked, Caught, Drew, Missed, View
from gofish_game.packs.creatures import CREATURES

from . import party, rules
from .cast import MANY, NAMES, SEVERAL_OF_A_LETTER, SUITS, Cast, WithOwnLetters, deck_words, set_name
from .characters import cheer, remark
from .labels import ANIMALS
from .line import NARRATOR, NOTHING, Line, Takes, shown, spoken, verbatim
from .prompts import HOLDS_NOTHING

GO_FISH = Takes("Go fish!", "Nope, go fish!", "Go fish!", "No, go fish!", by=ANIMALS)
HERE_YOU_GO = Takes("Yes, here you go!", "All yours!", "Here you go!", "You got me!", by=ANIMALS)
LUCKY_DRAW = Takes(
    "Lucky draw! Go again!", "What luck! Go again!", "The very one! Go again!", "A lucky fish! Go again!"
)
POND_IS_EMPTY = spoken("The pond is empty!")
GAME_OVER = spoken("That’s the game!")
YOUR_TURN = Takes("Your turn!", "Over to you!", "Now you!", "Your go!")
ONE_MORE = Takes("One more!", "Just one more!", "Nearly a book!", "One to go!")
POND_COUNT = shown("{count} left", "{count} left")
POINTS_WON = shown("+{points}")
STREAK = shown("STREAK ×{length}")

_TURN = spoken("{name}’s turn.", name=NAMES)
_EMPTY_HAND = spoken("Nothing to ask for, so fish in the pond.")
_SWAM_AWAY = spoken("The leftover card swims away.")
_YOU_ARE_OUT = spoken("You are out of cards.")
_IS_OUT = spoken("{name} is out of cards.", name=NAMES)
_PLATE = shown("{name} (you)")

# An ask is said as a name, then a question. The animals ask for the creatures, and the narrator for the rest.
_EVERYONE = (NARRATOR, *ANIMALS)
_CREATURES = [MANY[each.many] for each in CREATURES.sets]
_ASK, _ASK_FOR_CARD = shown("{name}, got any {want}?"), shown("{name}, got {want}?")
_OWN_ASK_FOR_CARD = shown("{question} ({suit})")
CALL = spoken("{name},", context="calling a player", by=_EVERYONE, name=NAMES)
_GOT_CREATURE = spoken("Got any {many}?", by=ANIMALS, many=_CREATURES)
_OTHERS = WithOwnLetters([many for many in MANY.values() if many not in _CREATURES], SEVERAL_OF_A_LETTER)
_GOT_ANY = spoken("Got any {many}?", many=_OTHERS)
_GOT_THESE = spoken("Got any of these?", by=ANIMALS)
_GOT_THIS = spoken("Got this one?")
QUESTIONS = (_GOT_CREATURE, _GOT_THESE, _GOT_THIS)

# By the size of a book.
_BOOK = {
    4: spoken("A book of {many}!", many=_CREATURES),
    2: spoken("A pair of {many}!", many=_CREATURES),
}
_RARER_BOOK = {4: spoken("That’s a book!"), 2: spoken("That’s a pair!")}
_JOKER_BOOK = {4: shown("The Joker makes a book of {many}!"), 2: shown("The Joker makes a pair of {many}!")}
_THANKS_TO_JOKER = spoken("Thanks to the Joker!")


def question(cast: Cast, seat: int, target: int, want: str) -> Line:
    return cast.of_cards(_question(cast, seat, target, want))


def _question(cast: Cast, seat: int, target: int, want: str) -> Line:
    if cast.pack.question:
        return _own_question(cast, seat, cast.pack.question, want)
    name, wanted = cast.name(target), cast.want(want)
    call, ask = CALL.of(name=name), _ASK.of(name=name, want=wanted)
    if len(want) > 1:
        return _ASK_FOR_CARD.of(name=name, want=wanted).said_as(call, _GOT_THIS, wanted)
    if cast.pack.built_in and wanted not in _CREATURES:
        return ask.said_as(call, _GOT_ANY.of(many=wanted))
    got = [_GOT_CREATURE.of(many=wanted)] if cast.pack.built_in else [_GOT_THESE, wanted]
    return ask.said_as(call, *got).by(cast.seats[seat].animal)


def _own_question(cast: Cast, seat: int, pattern: str, want: str) -> Line:
    """The sentence is the lesson: a computer shows how it goes, and a child is left to say it."""
    text = pattern.replace("{}", str(set_name(cast.pack, cast.pack.set_of(want[0]))))
    line = verbatim(text)
    if not (cast.seats[seat].is_person or cast.pack.built_in):
        line = line.said_as(cast.one(want[0])).read_out(deck_words(cast.pack, text))
    return _OWN_ASK_FOR_CARD.of(question=line, suit=SUITS[want[1]]).said_as(line) if len(want) > 1 else line


def likely(cast: Cast) -> list[Line]:
    """The lines of any game whose own words are worth making beforehand. No hand has a part in it."""
    names = [cast.name(seat) for seat in range(len(cast.seats))]
    ranks = RANKS[: len(cast.pack.sets)]
    computers = [number for number, seat in enumerate(cast.seats) if not seat.is_person]
    asks = [question(cast, seat, 0, rank) for seat in computers[:1] for rank in ranks]
    return [*(cast.of_cards(CALL.of(name=name)) for name in names), *map(cast.one, ranks), *names, *asks]


def moment(cast: Cast, view: View) -> Line:
    """The line for the last thing that happened, or nothing if it needs none."""
    match event := view.history[-1]:
        case engine.Dealt() if cast.contest.net:
            return party.SAVE_THEM
        case engine.Dealt() if cast.play_off:
            return party.FIRST_BOOK_WINS
        case engine.Dealt():
            return rules.switch("book_size", view.rules.book_size).line
        case engine.TurnBegan(seat):
            if seat == cast.you:
                return YOUR_TURN.pick([NARRATOR] * view.history.count(event))
            return _TURN.of(name=cast.name(seat)) if cast.seats[seat].is_person else NOTHING
        case Asked(seat, target, want):
            return question(cast, seat, target, want)
        case Caught():
            return cast.of_cards(
                remark(cast, view.history) or HERE_YOU_GO.pick(_answerers(cast, view, Caught))
            )
        case Missed():
            return _go_fish(cast, view).then(NOTHING if view.pond else POND_IS_EMPTY)
        case Drew(seat, empty_hand=True):
            return _EMPTY_HAND if seat == cast.you else HOLDS_NOTHING.of(name=cast.name(seat))
        case Drew():
            return remark(cast, view.history)
        case engine.LuckyDraw():
            return LUCKY_DRAW.pick(
                [NARRATOR] * sum(isinstance(each, engine.LuckyDraw) for each in view.history)
            )
        case Booked():
            return cast.of_cards(_book(cast, event))
        case engine.SwamAway():
            return _SWAM_AWAY
        case engine.WentOut(seat):
            return _YOU_ARE_OUT if seat == cast.you else _IS_OUT.of(name=cast.name(seat))
        case engine.GameOver():
            return GAME_OVER
    return NOTHING


def spoken_moment(cast: Cast, view: View) -> Line:
    """Less than is shown, where that would wear thin. Pairs come too often for a cheer."""
    match view.history[-1]:
        case Booked(seat, _, cards) if len(cards) > 2:
            own = cheer(cast, view, seat)
            return (moment(cast, view).then(own) if cast.seats[seat].is_person else own).then(
                party.verdict(cast, view)
            )
        case Missed() if _missed_with_no_pond_before(view):
            return _go_fish(cast, view)
    return moment(cast, view)


def brief_moment(cast: Cast, view: View) -> Line:
    """At fast speed only the creature is said, and "Go fish!"."""
    match view.history[-1]:
        case Asked(want=want) if not cast.pack.question:
            return cast.of_cards(cast.many(want[0]))
        case Missed():
            return _go_fish(cast, view)
    return NOTHING


def plate(cast: Cast, seat: int) -> Line:
    name = cast.name(seat)
    return _PLATE.of(name=name) if seat == cast.you and name in NAMES else name


def _go_fish(cast: Cast, view: View) -> Line:
    return cast.of_cards(GO_FISH.pick(_answerers(cast, view, Missed)))


def _missed_with_no_pond_before(view: View) -> bool:
    draws = (Drew, engine.LuckyDraw)
    return any(isinstance(a, Missed) and not isinstance(b, draws) for a, b in pairwise(view.history))


def _answerers(cast: Cast, view: View, answer: type[Caught | Missed]) -> list[str]:
    return [cast.seats[event.target].animal for event in view.history if isinstance(event, answer)]


def _book(cast: Cast, book: Booked) -> Line:
    size, many = len(book.cards), cast.many(book.rank)
    line = _BOOK[size].of(many=many)
    line = line if many in _CREATURES else line.said_as(many, _RARER_BOOK[size])
    return (
        _JOKER_BOOK[size].of(many=many).said_as(line, _THANKS_TO_JOKER) if book.cards[-1] in JOKERS else line
    )
