"""What buttons are called. The voice can say every one of them."""

from gofish_game.match.line_up import default_name, has_typed_name
from gofish_game.match.seats import CHARACTERS, Seat

from .line import Line, shown, spoken, typed_name, verbatim

TITLE = shown("Go Fish")

ANIMALS = {animal: spoken(default_name(animal), context="animal") for animal in CHARACTERS}
_NUMBERED = shown("{animal} {number}")
BUILT_IN_DECKS = {
    "creatures": spoken("Pond creatures"),
    "classic": spoken("Classic cards"),
    "numbers": spoken("Numbers"),
    "letters": spoken("Letters"),
    "shapes": spoken("Shapes"),
}
QUICK_GAMES = {"little": spoken("Little fish"), "family": spoken("Family"), "shark": spoken("Shark")}
LEVELS = {
    "minnow": spoken("Minnow"),
    "perch": spoken("Perch"),
    "pike": spoken("Pike"),
    "shark": spoken("Shark"),
}
SPEEDS = {
    "slow": spoken("Slow"),
    "normal": spoken("Normal"),
    "fast": spoken("Fast"),
    "instant": spoken("Instant"),
}
WATERS = {
    "puddle": spoken("The puddle"),
    "pond": spoken("The pond"),
    "stream": spoken("The stream"),
    "river": spoken("The river"),
    "lake": spoken("The lake"),
    "lagoon": spoken("The lagoon"),
    "reef": spoken("The reef"),
    "deep-sea": spoken("The deep sea"),
}

CONTINUE = spoken("Continue")
PARTY = spoken("Party")
TRIP = spoken("Fishing trip")
AQUARIUM = spoken("Aquarium")
OWN_GAME = spoken("Your own game")
LEARN = spoken("Learn to play")
HOUSE_RULES = spoken("House rules")
DECKS = spoken("Decks")
SCORES = spoken("Scores")
GAMES = spoken("Past games")
HOW_TO_PLAY = spoken("How to play")
SETTINGS = spoken("Settings")
CONTROLS = spoken("Controls")
QUIT = spoken("Quit")
KEEP_PLAYING = spoken("Keep playing")

BACK = spoken("Back")
PLAY = spoken("Play")
PLAY_BACK = spoken("Play", context="a recording")
DONE = spoken("Done")
MORE = spoken("More")
FEWER = spoken("Fewer")
LOUDER = spoken("Louder")
QUIETER = spoken("Quieter")
NEXT_PAGE = spoken("Next page")
PREVIOUS_PAGE = spoken("Previous page")
EARLIER = spoken("Earlier")
LATER = spoken("Later")

HINT = spoken("Hint")
SONAR = spoken("Sonar")
PAUSE = spoken("Pause")
LOG = spoken("The log")
POND = spoken("The pond")
GO_FISH = spoken("Go fish!")
HIDE = spoken("Hide")
HIDE_CARDS = spoken("Hide my cards")
RESUME = spoken("Resume")
LEAVE = spoken("Leave")
PLAY_AGAIN = spoken("Play again")
REPLAY = spoken("Replay")
MENU = spoken("Menu")
MAP = spoken("The map")
NEXT_WATER = spoken("Next water")

REQUEST = spoken("Request this card from…")
SORT = spoken("Sort cards")
BY_RANK = spoken("By rank")
A_TO_Z = spoken("A–Z")
Z_TO_A = spoken("Z–A")
TO_FRONT = spoken("Move to front")
TO_BACK = spoken("Move to back")
GIVE = spoken("Give to the asker")
SCORE_SET = spoken("Score this set")
FISH = spoken("Fish", context="verb")

STEP_BACK = spoken("Step back")
STEP_FORWARD = spoken("Step forward")

HELPER = spoken("Little helper")
SPACE = spoken("Space")
ERASE = spoken("Erase")
CAPITALS = spoken("Capitals")
OTHER_LETTERS = spoken("Other letters")

MUSIC = spoken("Music")
EFFECTS = spoken("Effects")
VOICE = spoken("Voice")
TOGGLES = {
    "muted": spoken("Mute"),
    "full_screen": spoken("Full screen"),
    "reduced_motion": spoken("Reduced motion"),
    "large_text": spoken("Larger text"),
    "high_contrast": spoken("High contrast"),
    "four_colours": spoken("Four-colour suits"),
    "automatic": spoken("Automatic"),
    "no_reminders": spoken("No reminders"),
    "helper": HELPER,
}

OPEN_FOLDER = spoken("Open folder")
PASTE = spoken("Paste a list")
USE_DECK = spoken("Use it")
SENTENCE = spoken("Asking sentence")
PRACTISE_MODE = spoken("Practise")

NOTHING_TO_CONTINUE = spoken("There is no game to continue.")
LOCKED = spoken("Finish the water before this one first.")
NO_MORE = spoken("That’s as far as it goes.")


def seat_name(seat: Seat) -> Line:
    """With no system voice to read a typed name, its animal is said."""
    animal = ANIMALS[seat.animal]
    if seat.name == default_name(seat.animal):
        return animal
    if not has_typed_name(seat):
        return _NUMBERED.of(
            animal=animal, number=seat.name.removeprefix(default_name(seat.animal)).strip()
        ).said_as(animal)
    return verbatim(seat.name).said_as(animal).read_out(typed_name(seat.name))
