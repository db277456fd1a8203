"""What the screens round the table have to say, apart from their buttons."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from gofish_game.arcade.summary import Summary
from gofish_game.match.line_up import plain_text
from gofish_game.packs.options import PASTED, DeckOptions

from . import labels, rules
from .daily import DAILY
from .language import Series
from .line import Line, shown, spoken, verbatim
from .results import DRAW

MUTED = shown("Sound is off. M turns it on.")
SONAR_ON = shown("Sonar: a tick means “has it”, a cross “has none”. It marks the score as assisted.")
TITLE_WORDS = (shown("Go", context="title"), shown("Fish!", context="title"))
LESSON_OFFER = spoken("New here? Let me show you!")
PAUSED = shown("Paused")
SPEED = shown("Speed")
SONAR_NOTE = shown("Shows who has what")
OPPONENTS = shown("Who will you play?")
BEST_SCORES = shown("Best scores")
NO_SCORES = shown("Finish a game to set the first score.")
NO_GAMES = shown("Your games will be listed here.")
LEVEL_TALLIES = (shown("Games"), shown("Wins"), shown("Best streak"))
YOUR_NAME = shown("What is your name?")
NAME_TAKEN = spoken("Someone already has that name.")
TRY_AGAIN = spoken("Try again")
QUIT_ANYWAY = spoken("Quit without saving")
STILL_NOT_SAVED = spoken("It still cannot be saved.")
QUIT_CHECK = shown("Grown-ups: to quit, press")
LOADING = shown("Loading the pictures")
COUNTING = shown("Counting your games: {count} to go", "Counting your games: {count} to go")
MORE_LIKE_THIS = shown("({count} more like this)", "({count} more like this)")
NOT_SAVED = shown("Not saved")
PRESS_TO_PLAY = shown("Press anything to play")
DROP_A_DECK = shown("Drop a list, some photos or a colleague’s deck on this window.")
PASTED_LIST = shown("Pasted list")
NOTHING_TO_PASTE = shown("There is no text to paste. Copy a list first.")
USUAL_SENTENCE = shown("The usual one")
SENTENCE_HELP = shown("Type the asking sentence, with {{}} for the name")
LAST_TIP = spoken("Last tip")
NEXT_TIP = spoken("Next tip")
SAMPLE_SENTENCE = shown("¿Tienes {{}}?")

LEVEL_NOTES = {
    "minnow": shown("Plays like a small child"),
    "perch": shown("Remembers a little"),
    "pike": shown("Forgets nothing"),
    "shark": shown("Gives nothing away"),
}

TOGGLE_NOTES = {
    "muted": shown("No sound at all (M)"),
    "full_screen": shown("Or a window (F11)"),
    "reduced_motion": shown("Fades, and no travel"),
    "large_text": shown("Wherever there is room"),
    "high_contrast": shown("Plain black on white"),
    "four_colours": shown("A colour for each suit"),
    "automatic": shown("Fishes for you"),
    "no_reminders": shown("Test your memory"),
    "helper": shown("Points to a good ask"),
}

CONTROL_COLUMNS = (shown("Keyboard"), shown("Mouse or touch"), shown("Game pad"))
_CONTROLS = (
    ("Move", "Arrows or Tab", "Point", "Pad or stick"),
    ("Choose, or hurry on", "Enter or Space", "Tap, or fast-forward", "A"),
    ("Pick a card", "Its number or letter", "Drag it to a player", "A"),
    ("Go back", "Esc", "The back button", "B"),
    ("A card’s menu", "Menu or Shift+F10", "Right click, or its button", "X"),
    ("Hint, Sonar, hide", "H, S, X", "Their buttons", "Y for a hint"),
    ("The log", "L", "Its button", "Back"),
    ("Pause", "P or Esc", "Its button", "Start"),
    ("Mute, full screen", "M, F11", "In Settings", "In Settings"),
)
CONTROLS = [[shown(cell, context="controls") for cell in row] for row in _CONTROLS]

HOW_TO_PLAY = shown("How to play: {rules}")
PAGE = shown("{number} of {pages}")
REPLAY_PLACE = shown("Ask {number} of {total}")
THE_END = shown("The end")
DECK_TITLE = shown("{title}: {count} set", "{title}: {count} sets")
CREATURES_STAND_IN = shown("The pond creatures stand in.")
FOLDER_IS_AT = shown("Your decks go in {path}")
VOLUME, VOLUME_OFF = shown("{name}: {level}"), shown("{name}: off")
ASSISTED = shown("{points}*")

_DIGIT_NAMES = "zero one two three four five six seven eight nine"
_DIGITS = [shown(digit) for digit in _DIGIT_NAMES.split()]
_QUICK_GAME = shown("{rules}, {minutes}")
_WON, _UNFINISHED = shown("{winners} won!"), shown("Play on")
_PLAYED = shown("{day}, {time} · {game}")
_MODES = {**labels.QUICK_GAMES, "party": labels.PARTY, "trip": labels.TRIP, "daily": DAILY}
_NO_FONT = shown("No font on this computer has some of the letters ({codes}), so they show as boxes.")
_MOST_CODES = 6
_SHORT_NAMES = {id: shown(id.capitalize(), context="deck") for id in labels.BUILT_IN_DECKS}


def spelt(digits: Sequence[int]) -> Line:
    return verbatim(Series(_DIGITS[digit] for digit in digits))


def quick_game(preset: str, minutes: int) -> Line:
    name = rules.PRESETS["pairs" if preset == "little" else preset]
    return _QUICK_GAME.of(rules=name, minutes=rules.MINUTES.of(count=minutes))


def game_title(game: Summary) -> Line:
    if not game.finished:
        return _UNFINISHED
    winners = tuple(labels.seat_name(game.seats[seat]) for seat in game.crowned)
    return _WON.of(winners=winners) if winners else DRAW


def game_name(game: Summary) -> Line:
    """As the menu calls it."""
    return labels.WATERS.get(game.stop or "") or _MODES.get(game.mode, labels.OWN_GAME)


def game_note(game: Summary) -> Line:
    return _PLAYED.of(day=game.played.date(), time=game.played.time(), game=game_name(game))


def deck_name(id: str, options: Mapping[str, DeckOptions]) -> Line:
    """From the settings alone, since the menu must not wait for a deck to be read."""
    if id in options and (title := options[id].title):
        return verbatim(title)
    if id.startswith(PASTED):
        return PASTED_LIST
    name = plain_text(PurePath(id).stem)
    return _SHORT_NAMES.get(id) or verbatim(name[:1].upper() + name[1:])


def no_font(letters: str) -> Line:
    codes = [f"U+{ord(letter):04X}" for letter in letters[:_MOST_CODES]]
    codes[-1] += "…" * (len(letters) > _MOST_CODES)
    return _NO_FONT.of(codes=Series(codes))
