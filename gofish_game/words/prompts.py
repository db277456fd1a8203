"""What to do next, and why a press cannot be played."""

from gofish_game.engine import Rank

from . import table
from .cast import Cast

PICK_A_CARD = "Pick a card to ask for."
PICK_A_SUIT = "Which one do you want?"
PICK_A_NAME = "What is this card called?"
PICK_A_PLAYER = "Who will you ask?"
PRESS_TO_ASK = "Press the question to ask."
CAST = "Press the pond to fish."
SCORE = "You have a set! Press it to score."
HIDE_HAND = "Take your time, then hide your cards."
LOOK_AWAY = "Look away!"
EVERYONE_LOOK = "Everyone look!"

CARD_FIRST = "Pick one of your cards first."
NOT_YOURSELF = "That’s you! Ask someone else."
NO_JOKER = "Nobody can ask for a Joker. A Joker finishes a book that is one card short."
ALREADY_YOURS = "You already have that one."
ALREADY_BOOKED = "That one is already in a book."
NOT_TIME_TO_FISH = "It’s not time to fish."
NOT_TIME_TO_ASK = "It’s not time to ask."
NOBODY_ASKED = "Nobody is asking you for a card."
NO_FIBBING = "Look again! You do have some."
NO_REMINDERS = "Reminders are off. You can turn them on in Settings."
NO_SORTING_BY_NAME = "That would give the answers away!"
WAIT_TO_SCORE = "Wait for the cards to land."


def pick_a_card(cast: Cast, seat: int) -> str:
    return PICK_A_CARD if seat == cast.you else f"{cast.name(seat)}, pick a card to ask for."


def pick_your(cast: Cast, rank: Rank) -> str:
    return PICK_A_CARD if cast.unsayable else f"Press your {cast.many(rank)}."


def now_ask(cast: Cast, seat: int) -> str:
    return f"Now ask {cast.name(seat)}."


def not_held(cast: Cast, rank: Rank) -> str:
    return "You don’t have that card." if cast.unsayable else f"You have no {cast.many(rank)}."


def holds_nothing(cast: Cast, seat: int) -> str:
    return f"{cast.name(seat)} has no cards."


def right_name(cast: Cast, rank: Rank, then: str = "") -> str:
    correction = "Not quite." if cast.unsayable else f"Not quite. This is {cast.one(rank)}."
    return f"{correction} {then}".strip()


def answer(cast: Cast, want: str) -> str:
    return f"Hand over {cast.want(want)}, or say “Go fish!”"


def not_asked_for(cast: Cast, asker: int, want: str) -> str:
    return f"Not those! {cast.name(asker)} asked for {cast.want(want)}."


def too_few(book_size: int) -> str:
    return f"Not yet! It takes {'four' if book_size == 4 else 'two'} of a kind."


def give_to(cast: Cast, asker: int) -> str:
    return f"Give to {cast.name(asker)}"


def true_answer(cast: Cast, seat: int, *, has_it: bool) -> str:
    return f"{cast.name(seat)}: {table.HERE_YOU_GO if has_it else table.GO_FISH}"


def cast_by(cast: Cast, seat: int) -> str:
    return CAST if seat == cast.you else f"{cast.name(seat)}: {CAST}"


def score_by(cast: Cast, seat: int) -> str:
    return f"{cast.name(seat)}: Score this set"
