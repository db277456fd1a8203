"""Each animal's own lines, in its own temper."""

from collections.abc import Sequence

from gofish_game.engine import Caught, Event, View
from gofish_game.match.occasions import Occasion, cue, times_so_far

from .cast import Cast
from .line import NOTHING, Line, Takes, spoken

_CHEERS = {
    "frog": ("Hoppy days!", "Jumping for joy!", "What a leap!", "Ribbit, ribbit, hooray!"),
    "duck": ("Quack-tastic!", "Lucky duck!", "Just ducky!", "Splish, splash!"),
    "bear": ("Sweet as honey!", "Bear hugs!", "One for my den!", "Worth waking up for!"),
    "penguin": ("Cool catch!", "Nice as ice!", "Happy flippers!", "Simply splendid!"),
    "cat": ("Purr-fect!", "I love fish!", "Top cat!", "Naturally!"),
    "rabbit": ("Hop, hop, hooray!", "Carrots for everyone!", "Quick as a bunny!", "I did it! I did it!"),
    "shark": ("Fin-tastic!", "Simply jaw-some!", "Mine, all mine!", "Applause, please!"),
}
# Frog is sunny, Duck excitable, Bear sleepy, Penguin polite, Cat proud, Rabbit jumpy and the Shark grand.
_REMARKS: dict[Occasion, dict[str, tuple[str, ...]]] = {
    Occasion.ROBBED: {
        "frog": ("Three? Lucky you!", "There go all three!"),
        "duck": ("Three? Oh, my feathers!", "Not all three!"),
        "bear": ("Three? That woke me up.", "Oof. All three."),
        "penguin": ("All three? Well played.", "Three! Good heavens."),
        "cat": ("Three? How rude.", "I didn’t want those three."),
        "rabbit": ("Eek! All three!", "Three? Oh dear, oh dear!"),
        "shark": ("My three treasures!", "Three? The nerve!"),
    },
    Occasion.ASKED_BACK: {
        "frog": ("Hey, you heard me!", "Good listening!"),
        "duck": ("Me and my big beak!", "I just asked for those!"),
        "bear": ("Did I say that out loud?", "Hmm. You were listening."),
        "penguin": ("How very attentive.", "Ah, you noticed."),
        "cat": ("Copycat!", "You were spying!"),
        "rabbit": ("What big ears you have!", "Oops! I gave it away!"),
        "shark": ("Foiled again!", "My own trick!"),
    },
    Occasion.THIRD_MISS: {
        "frog": ("Oh, croak.", "Three misses! Oh well.", "Next time, for sure!", "Still no bites!"),
        "duck": ("Oh, feathers.", "Three misses? Three?", "Not again!", "I’m going quackers!"),
        "bear": ("Grumble, grumble.", "Three misses. Nap time.", "Slow day.", "No honey for me."),
        "penguin": (
            "Brrr, so close.",
            "Three misses. Dear me.",
            "One must be patient.",
            "Rather chilly luck.",
        ),
        "cat": ("Me-ouch.", "Three misses. On purpose.", "This pond is broken.", "How boring."),
        "rabbit": ("Oh, carrots.", "Three misses! Oh no!", "Where are they all?", "Oh, my whiskers!"),
        "shark": ("Oh, barnacles!", "Three misses? Me?", "All part of my plan.", "How embarrassing!"),
    },
}
ENTRANCE = spoken("Behold! It is I, the Shark!", by=["shark"]).by("shark")
CHEERS = {animal: Takes(*texts, by=[animal]) for animal, texts in _CHEERS.items()}
REMARKS = {
    (occasion, animal): Takes(*texts, by=[animal])
    for occasion, by_animal in _REMARKS.items()
    for animal, texts in by_animal.items()
}


def cheer(cast: Cast, view: View, seat: int) -> Line:
    animal = cast.seats[seat].animal
    return CHEERS[animal].pick([animal] * len(view.books[seat]))


def remark(cast: Cast, history: Sequence[Event]) -> Line:
    """On what has just happened, if it is worth one."""
    if (found := cue(history)) is None:
        return NOTHING
    if isinstance(last := history[-1], Caught) and last.seat in cast.contest.side_of(last.target):
        return NOTHING  # nobody is robbed by a team-mate
    animal = cast.seats[found.seat].animal
    return REMARKS[found.occasion, animal].pick([animal] * times_so_far(history))
