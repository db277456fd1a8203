"""Learn to play: a fixed deck and fixed asks that bring up one thing at a time."""

from gofish_game.engine import Ask, Asked, Booked, Caught, LuckyDraw, Missed, Rules, TurnBegan
from gofish_game.match.guide import Guide
from gofish_game.match.line_up import against
from gofish_game.match.record import Record

# It takes a third player to be overheard: whoever asks the learner for a card also takes it.
LEARNER, TEACHER, OVERHEARD = range(3)
LUCKY, REMEMBERED = "2", "5"

_HANDS = (
    ("2C", "2D", "3C", "3D", "4C", "5C"),
    ("2H", "4D", "6C", "6D", "7C", "7D"),
    ("4H", "5D", "5H", "5S", "6H", "7H"),
)
_POND = ("4S", "3H", "3S", "2S", "6S", "7S")

RECORD = Record(
    Rules(ranks=6),
    against(["minnow", "minnow"]),
    (*(card for cards in zip(*_HANDS, strict=True) for card in cards), *_POND),
)

GUIDE = Guide(
    asks=(
        Ask(TEACHER, "2"),
        Ask(TEACHER, "3"),
        Ask(LEARNER, "4"),
        Ask(LEARNER, "6"),
        Ask(TEACHER, REMEMBERED),
        Ask(TEACHER, LUCKY),
        Ask(OVERHEARD, REMEMBERED),
    ),
    tips={
        (0, TurnBegan): ("you", "ask"),
        (1, Caught): ("catch",),
        (2, Missed): ("go_fish",),
        (2, TurnBegan): ("their_turn",),
        (3, Asked): ("give",),
        (4, Asked): ("refuse",),
        (6, LuckyDraw): ("lucky_draw",),
        (6, Booked): ("book", "listen"),
        (7, Booked): ("done",),
    },
)
