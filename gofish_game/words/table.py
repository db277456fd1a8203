"""What is said at the table: asks, answers and the moments of play. It rests on public events alone."""

from gofish_game import engine
from gofish_game.engine import JOKERS, Asked, Booked, Caught, Drew, Missed, View
from gofish_game.packs.creatures import CREATURES

from . import rules
from .cast import MANY, NAMES, SUITS, Cast
from .labels import ANIMALS
from .line import NARRATOR, NOTHING, Line, Takes, shown, spoken, verbatim

GO_FISH = Takes("Go fish!", "Nope, go fish!", "Go fish!", "No, go fish!", by=ANIMALS)
HERE_YOU_GO = Takes("Yes, here you go!", "All yours!", "Here you go!", "You got me!", by=ANIMALS)
LUCKY_DRAW = spoken("Lucky draw! Go again!")
POND_IS_EMPTY = spoken("The pond is empty!")
GAME_OVER = spoken("That’s the game!")
YOUR_TURN = spoken("Your turn!")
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
_GOT_ANY = spoken("Got any {many}?", many=[many for many in MANY.values() if many not in _CREATURES])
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

# Each animal's own lines: its sigh, then its cheers.
_OWN_LINES = {
    "frog": ("Oh, croak.", "Hoppy days!", "Jumping for joy!", "What a leap!"),
    "duck": ("Oh, feathers.", "Quack-tastic!", "Lucky duck!", "Just ducky!"),
    "bear": ("Grumble, grumble.", "Sweet as honey!", "Bear hugs!", "One for my den!"),
    "penguin": ("Brrr, so close.", "Cool catch!", "Nice as ice!", "Happy flippers!"),
    "cat": ("Me-ouch.", "Purr-fect!", "I love fish!", "Top cat!"),
    "rabbit": ("Oh, carrots.", "Hop, hop, hooray!", "Carrots for everyone!", "Quick as a bunny!"),
    "shark": ("Oh, barnacles!", "Fin-tastic!", "Simply jaw-some!", "Mine, all mine!"),
}
SIGHS = {animal: spoken(texts[0], by=[animal]).by(animal) for animal, texts in _OWN_LINES.items()}
CHEERS = {animal: Takes(*texts[1:], by=[animal]) for animal, texts in _OWN_LINES.items()}
_SIGH_EVERY = 4  # misses, or it would wear thin


def question(cast: Cast, seat: int, target: int, want: str) -> Line:
    if cast.pack.question:  # the sentence is the lesson, so the child says it
        own = verbatim(cast.pack.question.replace("{}", cast.pack.set_of(want[0]).one))
        return _OWN_ASK_FOR_CARD.of(question=own, suit=SUITS[want[1]]).said_as() if len(want) > 1 else own
    name, wanted = cast.name(target), cast.want(want)
    call, ask = CALL.of(name=name), _ASK.of(name=name, want=wanted)
    if len(want) > 1:
        return _ASK_FOR_CARD.of(name=name, want=wanted).said_as(call, _GOT_THIS, wanted)
    if cast.pack.built_in and wanted not in _CREATURES:
        return ask.said_as(call, _GOT_ANY.of(many=wanted))
    got = _GOT_CREATURE.of(many=wanted) if cast.pack.built_in else _GOT_THESE
    return ask.said_as(call, got).by(cast.seats[seat].animal)


def moment(cast: Cast, view: View) -> Line:
    """The line for the last thing that happened, or nothing if it needs none."""
    match event := view.history[-1]:
        case engine.Dealt():
            return rules.switch("book_size", view.rules.book_size).line
        case engine.TurnBegan(seat):
            return YOUR_TURN if seat == cast.you else _TURN.of(name=cast.name(seat))
        case Asked(seat, target, want):
            return question(cast, seat, target, want)
        case Caught():
            return HERE_YOU_GO.pick(_answerers(cast, view, Caught))
        case Missed():
            return GO_FISH.pick(_answerers(cast, view, Missed)).then(NOTHING if view.pond else POND_IS_EMPTY)
        case Drew(empty_hand=True):
            return _EMPTY_HAND
        case engine.LuckyDraw():
            return LUCKY_DRAW
        case Booked():
            return _book(cast, event)
        case engine.SwamAway():
            return _SWAM_AWAY
        case engine.WentOut(seat):
            return _YOU_ARE_OUT if seat == cast.you else _IS_OUT.of(name=cast.name(seat))
        case engine.GameOver():
            return GAME_OVER
    return NOTHING


def cheer(cast: Cast, view: View, seat: int) -> Line:
    animal = cast.seats[seat].animal
    return CHEERS[animal].pick([animal] * len(view.books[seat]))


def sigh(cast: Cast, view: View, seat: int) -> Line:
    """After a miss, but only now and then."""
    misses = sum(isinstance(event, Missed) for event in view.history)
    return NOTHING if misses % _SIGH_EVERY else SIGHS[cast.seats[seat].animal]


def spoken_moment(cast: Cast, view: View) -> Line:
    """With the animal's own cheer or sigh. Pairs come too often for a cheer."""
    match view.history[-2:]:
        case (*_, Booked(seat, _, cards)) if len(cards) > 2:
            return moment(cast, view).then(cheer(cast, view, seat))
        case (Missed(), Drew(seat, empty_hand=False)):
            return sigh(cast, view, seat)
    return moment(cast, view)


def brief_moment(cast: Cast, view: View) -> Line:
    """At fast speed only the creature is said."""
    event = view.history[-1]
    return cast.many(event.want[0]) if isinstance(event, Asked) and not cast.pack.question else NOTHING


def plate(cast: Cast, seat: int) -> Line:
    name = cast.name(seat)
    return _PLATE.of(name=name) if seat == cast.you and name in NAMES else name


def _answerers(cast: Cast, view: View, answer: type[Caught | Missed]) -> list[str]:
    return [cast.seats[event.target].animal for event in view.history if isinstance(event, answer)]


def _book(cast: Cast, book: Booked) -> Line:
    size, many = len(book.cards), cast.many(book.rank)
    line = _BOOK[size].of(many=many)
    line = line if many in _CREATURES else line.said_as(many, _RARER_BOOK[size])
    return (
        _JOKER_BOOK[size].of(many=many).said_as(line, _THANKS_TO_JOKER) if book.cards[-1] in JOKERS else line
    )
