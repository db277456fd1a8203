"""What the lesson says."""

from gofish_game.arcade.lesson import LEARNER, OVERHEARD, REMEMBERED, TEACHER
from gofish_game.match.seats import ANIMALS
from gofish_game.packs.creatures import CREATURES

from .cast import MANY, NAMES, Cast
from .line import Line, spoken

READY = spoken("You’re ready to play!")

# A tip comes before there is anything to press, so these wait for the glove.
HAND_OVER = spoken("Press your Whales to hand them over.")
SAY_GO_FISH = spoken("Press the big button, and say “Go fish!”")

# Frog or Penguin stands in for an animal that the learner is, or is named after.
_STAND_INS = [NAMES[ANIMALS.index(animal)] for animal in ("frog", "penguin")]
_TEACHER, _OTHER = ([NAMES[seat], *_STAND_INS] for seat in (TEACHER, OVERHEARD))
_TIPS = {
    "you": spoken("You are {learner}. These cards are yours!", learner=NAMES[: len(ANIMALS)]),
    "ask": spoken(
        "Let’s collect four cards that match. Ask {teacher} for one that you have.", teacher=_TEACHER
    ),
    "catch": spoken("A catch! When you get what you asked for, you go again."),
    "go_fish": spoken("{teacher} has none. So you go fishing!", teacher=_TEACHER),
    "their_turn": spoken("After you fish, the next player has a turn."),
    "give": spoken("Now {teacher} is asking you. And look, you have some Whales!", teacher=_TEACHER),
    "refuse": spoken("This time, you have no Snails to give."),
    "lucky_draw": spoken("You fished the very card you asked for! So you get another turn."),
    "book": spoken("Four that match make a book. The most books wins!"),
    "listen": spoken(
        "Listen to the others. {other} asked for {many}, so {other} has some!",
        other=_OTHER,
        many=[MANY[CREATURES.set_of(REMEMBERED).many]],
    ),
    "done": spoken("Well remembered! That is all there is to it."),
}
TOPICS = tuple(_TIPS)


def tip(cast: Cast, topic: str) -> Line:
    return _TIPS[topic].of(
        learner=cast.name(LEARNER),
        teacher=cast.name(TEACHER),
        other=cast.name(OVERHEARD),
        many=cast.many(REMEMBERED),
    )
