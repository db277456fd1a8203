"""What to do next, and why a press cannot be played."""

from gofish_game.engine import Rank
from gofish_game.packs.creatures import CREATURES

from .cast import MANY, MANY_INDEXED, NAMES, Cast
from .line import Line, shown, spoken

PICK_A_CARD = spoken("Pick a card to ask for.")
PICK_A_SUIT = spoken("Which one do you want?")
PICK_A_NAME = spoken("What is this card called?")
PICK_A_PLAYER = spoken("Who will you ask?")
PRESS_TO_ASK = spoken("Press the question to ask.")
FISH = spoken("Pick a card in the pond.")
SPOT = {4: spoken("Can you spot four of a kind? Press it!"), 2: spoken("Can you spot a pair? Press it!")}
SCORE = {4: spoken("You have a book! Press it to score."), 2: spoken("You have a pair! Press it to score.")}
HIDE_HAND = spoken("Take your time, then hide your cards.")
LOOK_AWAY = spoken("Look away!")
EVERYONE_LOOK = spoken("Everyone look!")

NOT_YOURSELF = spoken("That’s you! Ask someone else.")
NO_JOKER = spoken("Nobody can ask for a Joker. A Joker finishes a book that is one card short.")
ALREADY_YOURS = spoken("You already have that one.")
ALREADY_BOOKED = spoken("That one is already in a book.")
NOT_TIME_TO_FISH = spoken("It’s not time to fish.")
NOT_TIME_TO_ASK = spoken("It’s not time to ask.")
NOBODY_ASKED = spoken("Nobody is asking you for a card.")
NO_FIBBING = spoken("Look again! You do have some.")
NO_REMINDERS = spoken("Reminders are off. You can turn them on in Settings.")
NO_SORTING_BY_NAME = spoken("That would give the answers away!")
WAIT_TO_SCORE = spoken("Wait for the cards to land.")
NOW_ASK = spoken("Now ask {name}.", name=NAMES)
HOLDS_NOTHING = spoken("{name} has no cards.", name=NAMES)
GIVE_TO = spoken("Give to {name}", name=NAMES)
TOO_FEW = {4: spoken("Not yet! It takes four of a kind."), 2: spoken("Not yet! It takes two of a kind.")}
PICK_YOUR = spoken("Press your {many}.", many=[MANY[each.many] for each in CREATURES.sets])
NOT_HELD = spoken("You have no {many}.", many=MANY_INDEXED)

_FOR = shown("{name}: {sentence}")
_NAME_PICK_A_CARD = shown("{name}, pick a card to ask for.")
_RIGHT_NAME = shown("Not quite. This is {one}.")
_NOT_QUITE = spoken("Not quite.")
_HERE_IS_ITS_NAME = spoken("Here is its name.")
_ANSWER = shown("Hand over {want}, or say “Go fish!”")
_ANSWER_ALOUD = spoken("Hand over what you have, or say “Go fish!”")
_NOT_THOSE = shown("Not those! {name} asked for {want}.")
_NOT_THOSE_ALOUD = spoken("Not those! Look at what {name} asked for.", name=NAMES)


def addressed(cast: Cast, seat: int, sentence: Line) -> Line:
    """With the name of whoever it is for."""
    return _FOR.of(name=cast.name(seat), sentence=sentence).said_as(cast.name(seat), sentence)


def pick_a_card(cast: Cast, seat: int) -> Line:
    name = cast.name(seat)
    return PICK_A_CARD if seat == cast.you else _NAME_PICK_A_CARD.of(name=name).said_as(name, PICK_A_CARD)


def right_name(cast: Cast, rank: Rank) -> Line:
    line, name = _RIGHT_NAME.of(one=cast.to_learn(rank)), cast.to_learn(rank)
    return line.said_as(_NOT_QUITE, *[_HERE_IS_ITS_NAME] * cast.pack.built_in, name)


def answer(cast: Cast, want: str) -> Line:
    return _ANSWER.of(want=cast.want(want)).said_as(cast.want(want), _ANSWER_ALOUD)


def not_asked_for(cast: Cast, asker: int, want: str) -> Line:
    name, wanted = cast.name(asker), cast.want(want)
    return _NOT_THOSE.of(name=name, want=wanted).said_as(_NOT_THOSE_ALOUD.of(name=name), wanted)
