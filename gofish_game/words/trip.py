"""The trip: its hosts' greetings, its goals and its finale."""

from gofish_game.arcade.goals import Aim, Goal
from gofish_game.arcade.legs import LEGS
from gofish_game.arcade.twists import Twist
from gofish_game.packs.creatures import CREATURES

from . import rules
from .cast import MANY, ONE
from .line import NOTHING, Line, shown, spoken

NEXT_GAME = spoken("Next game")
GAME_LOCKED = spoken("Finish the game before this one first.")
GOAL_MET = spoken("You did it! That’s a star!")
GOAL_MISSED = spoken("That one got away. Play on!")
STARS = shown("{won}/{all}", context="stars")
ALL_STARS = shown("{won} of {count} star", "{won} of {count} stars")
FINALE = spoken("The party")
CHAMPION = spoken("Captain of all the waters!")


def _says(voice: str, text: str) -> Line:
    return spoken(text, by=[voice]).by(voice)


# The hosts borrow the sailors' voices.
GREETINGS = {
    "puddle": _says("bear", "Hello! I’m Snail. Every trip starts with a little splash."),
    "pond": _says("penguin", "Welcome to my pond! I’m Turtle. Take your time."),
    "stream": _says("rabbit", "Whee! I’m Butterfly. Keep your ears open on my stream!"),
    "river": _says("frog", "Snap, snap! I’m Crocodile. Be quick on my river!"),
    "lake": _says("duck", "Shh! I’m Seal. On my lake, everyone remembers."),
    "lagoon": _says("cat", "Darling! I’m Flamingo. Only the best fish in my lagoon."),
    "reef": _says("penguin", "Ahoy! I’m Octopus. Even I have my hands full on this reef!"),
    "deep-sea": _says("bear", "I’m Whale. You have come so far! The Shark is waiting."),
}
SHARK_BEATEN = _says("shark", "You beat me! Me! The cup is yours, Captain.")
SHARK_UNBEATEN = _says("shark", "You sailed all this way to play me! The cup is yours, Captain.")

_GOALS = [leg.goal for legs in LEGS.values() for leg in legs]
_LANDED = [ONE[CREATURES.set_of(goal.rank).one] for goal in _GOALS if goal.aim is Aim.LAND]


def _numbers(aim: Aim) -> list[int]:
    return sorted({goal.number for goal in _GOALS if goal.aim is aim})


_AIMS = {
    Aim.LAND: spoken("Land the {one}!", one=list(dict.fromkeys(_LANDED))),
    Aim.FIRST_BOOK: spoken("Lay the first book!"),
    Aim.LAST_BOOK: spoken("Lay the last book!"),
    Aim.JOKER_BOOK: spoken("Finish a book with a Joker!"),
    # The first release's games want more books than any leg does.
    Aim.BOOKS: spoken("Lay {count} book!", "Lay {count} books!", count=[*_numbers(Aim.BOOKS), 5, 6, 7, 10]),
    Aim.CATCHES: spoken("Make {count} catch!", "Make {count} catches!", count=_numbers(Aim.CATCHES)),
    Aim.STREAK: spoken(
        "Make {count} catch in a row!", "Make {count} catches in a row!", count=_numbers(Aim.STREAK)
    ),
    Aim.BIG_CATCH: spoken(
        "Catch {count} card at once!", "Catch {count} cards at once!", count=_numbers(Aim.BIG_CATCH)
    ),
    Aim.EVERYONE: spoken("Catch a card from everyone!"),
    Aim.LISTEN: spoken(
        "Catch what they asked for!", "Catch what they asked for, {count} times!", count=_numbers(Aim.LISTEN)
    ),
}
_MAKE_A_BOOK = spoken(
    "Make a book of {many}.", many=[MANY[CREATURES.set_of(g.rank).many] for g in _GOALS if g.rank]
)
_HINTS = {
    Aim.LISTEN: spoken("Listen to the others, and ask them back."),
    Aim.BIG_CATCH: spoken("Wait until someone has three, and then ask."),
}


def goal(goal: Goal) -> Line:
    one = ONE[CREATURES.set_of(goal.rank).one] if goal.rank else NOTHING
    return _AIMS[goal.aim].of(count=goal.number, one=one)


def how_to(goal: Goal) -> Line:
    """For the goals that do not explain themselves."""
    if goal.rank:
        return _MAKE_A_BOOK.of(many=MANY[CREATURES.set_of(goal.rank).many])
    return _HINTS.get(goal.aim, NOTHING)


def twist(twist: Twist) -> rules.Switch:
    return rules.switch(*twist.value)
