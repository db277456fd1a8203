"""What is said at the table: asks, answers and the moments of play."""

from gofish_game.engine import (
    JOKERS,
    Asked,
    Booked,
    Caught,
    Dealt,
    Drew,
    GameOver,
    LuckyDraw,
    Missed,
    SwamAway,
    TurnBegan,
    View,
    WentOut,
)
from gofish_game.match.line_up import default_name

from . import rules
from .cast import SUIT_NAMES, Cast, book_word

GO_FISH = "Go fish!"
HERE_YOU_GO = "Yes, here you go!"
LUCKY_DRAW = "Lucky draw! Go again!"
POND_IS_EMPTY = "The pond is empty!"
GAME_OVER = "That’s the game!"
YOUR_TURN = "Your turn!"

# Each animal's own line, when things go its way and when they do not.
CHEERS = {
    "frog": ("Hoppy days!", "Jumping for joy!", "What a leap!"),
    "duck": ("Quack-tastic!", "Lucky duck!", "Just ducky!"),
    "bear": ("Sweet as honey!", "Bear hugs!", "One for my den!"),
    "penguin": ("Cool catch!", "Nice as ice!", "Happy flippers!"),
    "cat": ("Purr-fect!", "I love fish!", "Top cat!"),
    "rabbit": ("Hop, hop, hooray!", "Carrots for everyone!", "Quick as a bunny!"),
    "shark": ("Fin-tastic!", "Simply jaw-some!", "Mine, all mine!"),
}
SIGHS = {
    "frog": "Oh, croak.",
    "duck": "Oh, feathers.",
    "bear": "Grumble, grumble.",
    "penguin": "Brrr, so close.",
    "cat": "Me-ouch.",
    "rabbit": "Oh, carrots.",
    "shark": "Grumble, grumble.",
}


def question(cast: Cast, target: int, want: str) -> str:
    if cast.pack.question:
        if cast.spoken:
            return ""  # the sentence is the lesson, so the child says it
        suit = f" ({SUIT_NAMES[want[1]]})" if len(want) > 1 else ""
        return cast.pack.question.replace("{}", cast.pack.set_of(want[0]).one) + suit
    if len(want) > 1:
        return f"{cast.name(target)}, got {cast.card(want)}?"
    return f"{cast.name(target)}, got any {'of these' if cast.unsayable else cast.many(want)}?"


def moment(cast: Cast, view: View) -> str:
    """The line for the last thing that happened, or nothing if it needs none."""
    match event := view.history[-1]:
        case Dealt():
            return rules.switch("book_size", view.rules.book_size).line
        case TurnBegan():
            return YOUR_TURN if event.seat == cast.you else f"{cast.name(event.seat)}’s turn."
        case Asked():
            return question(cast, event.target, event.want)
        case Caught():
            return HERE_YOU_GO
        case Missed():
            return GO_FISH if view.pond else f"{GO_FISH} {POND_IS_EMPTY}"
        case Drew(empty_hand=True):
            return "Nothing to ask for, so fish in the pond."
        case LuckyDraw():
            return LUCKY_DRAW
        case Booked():
            return _book(cast, event)
        case SwamAway():
            return "The leftover card swims away."
        case WentOut():
            return f"{'You are' if event.seat == cast.you else f'{cast.name(event.seat)} is'} out of cards."
        case GameOver():
            return GAME_OVER
    return ""


def cheer(cast: Cast, view: View, seat: int) -> str:
    lines = CHEERS[cast.seats[seat].animal]
    return lines[(len(view.books[seat]) - 1) % len(lines)]


def spoken_moment(cast: Cast, view: View) -> str:
    """A book of four earns its animal's own line too. Pairs come too often for that."""
    event = view.history[-1]
    if isinstance(event, Booked) and len(event.cards) > 2:
        return f"{moment(cast, view)} {cheer(cast, view, event.seat)}"
    return moment(cast, view)


def brief_moment(cast: Cast, view: View) -> str:
    """At fast speed only the creature is said."""
    event = view.history[-1]
    if isinstance(event, Asked) and cast.pack.built_in and not cast.pack.question:
        return cast.many(event.want[0])
    return ""


def _book(cast: Cast, book: Booked) -> str:
    kind = book_word(len(book.cards))
    if book.cards[-1] in JOKERS:
        return f"The Joker makes a {kind} of {cast.many(book.rank)}!"
    return f"A {kind} of {cast.many(book.rank)}!"


def plate(cast: Cast, seat: int) -> str:
    sitter = cast.seats[seat]
    return (
        f"{sitter.name} (you)"
        if seat == cast.you and sitter.name == default_name(sitter.animal)
        else sitter.name
    )


def pond_count(cards: int) -> str:
    return f"{cards} left"


def points(number: int) -> str:
    return f"{number:,}"


def points_won(number: int) -> str:
    return f"+{number:,}"


def streak(length: int) -> str:
    return f"STREAK ×{length}"
