"""Choosing a player, dressing one, and what only grown-ups may do."""

from gofish_game.match.players import Look

from . import labels
from .line import Line, shown, spoken

WHO = spoken("Who is playing?")
CHANGE_PLAYER = spoken("Change player")
NEW_PLAYER = spoken("New player")
PICK_A_FACE = spoken("Which one is you?")
DRESS_UP = spoken("Dress up")
NAME = spoken("Name")
TWIN = spoken("Someone else looks just like that!")
TO_WIN = spoken("Find this creature to win it!")
EVERYONE = spoken("Everyone")

RIVALS = {
    "minnow": shown("In Family, your rivals play like small children."),
    "perch": shown("In Family, your rivals remember a little."),
    "pike": shown("In Family, your rivals forget nothing."),
    "shark": shown("In Family, your rivals give nothing away."),
}
HATS = {
    None: spoken("No hat"),
    "bow": spoken("Bow", context="hat"),
    "party": spoken("Party hat"),
    "pirate": spoken("Pirate hat"),
    "flower": spoken("Flower"),
    "bobble": spoken("Bobble hat"),
    "wizard": spoken("Wizard hat"),
    "top-hat": spoken("Top hat"),
    "snorkel": spoken("Snorkel"),
    "crab": spoken("Crab hat"),
    "octopus": spoken("Octopus hat"),
    "viking": spoken("Viking helmet"),
    "unicorn": spoken("Unicorn horn"),
    "pineapple": spoken("Pineapple"),
    "whale": spoken("Whale hat"),
    "tiara": spoken("Tiara"),
}
BOATS = {
    "lily-pad": spoken("Lily pad"),
    "bathtub": spoken("Bathtub"),
    "rowing-boat": spoken("Rowing boat"),
    "floe": spoken("Ice floe"),
    "umbrella": spoken("Umbrella"),
    "teacup": spoken("Teacup"),
    "watermelon": spoken("Watermelon"),
    "flamingo": spoken("Flamingo float"),
    "submarine": spoken("Submarine"),
    "galleon": spoken("Galleon"),
}

GROWN_UPS = spoken("Grown-ups")
LOCK = spoken("Grown-ups’ lock")
LOCK_NOTE = shown("Settings, decks and players")
ASK_A_GROWN_UP = spoken("Ask a grown-up to help.")
GO_ON_CHECK = shown("Grown-ups: to go on, press")

PLAYERS = shown("Players")
EDIT = spoken("Change", context="player")
RESET = spoken("Start again")
REMOVE = spoken("Remove", context="player")
UNDO = spoken("Undo")
KEEP = spoken("Keep everything")
LAST_PLAYER = spoken("There must be one player.")
NOTHING_TO_RESET = spoken("There is nothing to start again.")
WAS_REMOVED = shown("{name}: removed")
WAS_RESET = shown("{name}: before starting again")
ASK_REMOVE = shown("Remove {name}?")
ASK_RESET = shown("Start {name} again?")
REMOVAL_TAKES = shown("This player leaves the harbour, and these go too:")
RESET_TAKES = shown("The name and the animal stay. These go:")
CAN_UNDO = shown("You can undo this at any time, in the list of players.")
GAMES = shown("{count} game", "{count} games")
SCORES = shown("The score of {count} game", "The scores of {count} games")
STARS = shown("{count} star", "{count} stars")
FINDS = shown("{count} find", "{count} finds")
PRIZES = shown("{count} prize hat or boat", "{count} prize hats and boats")


def look(look: Look) -> Line:
    return labels.ANIMALS[look.animal].then(HATS[look.hat]) if look.hat else labels.ANIMALS[look.animal]
