"""What the command line prints."""

from .line import shown

DESCRIPTION = shown("Go Fish, full screen. Options hold for this run only.")
EPILOG = shown(
    "gofish check-deck PATH prints how a list or a folder of pictures is read. "
    "gofish report prints what each player has practised. "
    "gofish print-deck NAME_OR_PATH OUT.pdf makes cards to cut out."
)
HELP = {
    "path": shown("a saved game, as with --open; or a list, folder or .zip, for the deck editor"),
    "players": shown("skip the menu and deal to these seats, such as Frog,Duck,cpu:shark"),
    "rules": shown("presets and switches, left to right, such as pairs,jokers=true"),
    "seed": shown("the same shuffle again"),
    "open": shown("go on with an unfinished game, or replay a finished one; the file is only read"),
    "deck": shown("a built-in deck, or your own list or folder of pictures"),
    "windowed": shown("play in a window, of this size if given"),
    "mute": shown("no sound"),
    "reduced-motion": shown("fades in place of travel"),
    "speed": shown("how fast the cards move"),
    "language": shown("the game's language, such as en, es or fr"),
    "from-desktop": shown("for an icon: show an error in a message box too"),
    "check-deck": shown("Print each set of a deck: its name, then its faces."),
    "report": shown("Print, as CSV, a row for each player and each set that they have practised."),
    "player": shown("only this player"),
    "print-deck": shown("Write a deck as a PDF of cards to cut out."),
    "paper": shown("without it, the usual paper of this computer's country"),
    "no-backs": shown("leave out the backs, to print on one side"),
}
OPEN_IS_WHOLE = shown("--open cannot go with --players or --rules: the file has its own")
NO_SUCH_PATH = shown("there is no command, file or folder called {path}")
PATH_TWICE = shown("PATH takes the place of --open or --deck, so give only one")
NO_SCREEN = shown("no screen was found")
EMPTY_NAME = shown("a player's name is empty")
UNKNOWN_LEVEL = shown("there is no level {level}; the levels are {levels}")
UNKNOWN_PRESET = shown("there is no preset {name}; the presets are {presets}, and a switch is key=value")
SEAT_COUNT = shown("a game has 2 to 6 players, not {count}")
NO_SUCH_PLAYER = shown("there is no player called {name}; the players are {players}")
SAME_NAME = shown("two players are called {name}")
BAD_SIZE = shown("{text} is not a size such as 1280x720, from {smallest} to {largest}")
NO_DISPLAY = shown("Go Fish needs a display, and could not open a window: {cause}")
CANNOT_START = shown("Go Fish could not start. Installing it again may help. ({cause})")
CRASHED = shown("Go Fish met an error that it did not expect ({error}). Your game is saved.")
REPORTED = shown("A report is in {path}")
NOT_REPORTED = shown("No report could be written.")
