"""What the screens round the table have to say, apart from their buttons."""

from collections.abc import Sequence
from datetime import date
from pathlib import PurePath

from gofish_game.arcade.summary import Summary
from gofish_game.arcade.trip import Stop
from gofish_game.engine import Rules
from gofish_game.match.line_up import plain_text

from . import labels, rules
from .cast import book_word

MUTED = "Sound is off. M turns it on."
SONAR_ON = "Sonar: a tick means “has it”, a cross “has none”. It marks the score as assisted."
TITLE_WORDS = ("Go", "Fish!")
PAUSED = "Paused"
SPEED = "Speed"
SONAR_NOTE = "Shows who has what"
OPPONENTS = "Who will you play?"
BEST_SCORES = "Best scores"
NO_SCORES = "Finish a game to set the first score."
NO_GAMES = "Your games will be listed here."
LEVEL_TALLIES = ("Games", "Wins", "Best streak")
YOUR_NAME = "What is your name?"
NAME_TAKEN = "Someone already has that name."
ONLY_THE_SHARK = "The Shark will be nobody else. Change his level first."
TWO_SEATS = "A game needs at least two players."
ONE_PERSON = "A party needs at least one person."
QUIT_CHECK = "Grown-ups: to quit, press"
LOADING = "Loading the pictures"
COUNTING = "Counting your games"
PRESS_TO_PLAY = "Press anything to play"
DROP_A_DECK = "Drop a list or a folder of pictures on this window, or paste a list."
PASTED_LIST = "Pasted list"
NOTHING_TO_PASTE = "There is no text to paste. Copy a list first."
ONE_COLUMN = "This deck has only one column to ask with."
USUAL_SENTENCE = "The usual one"
SENTENCE_HELP = "Type the asking sentence, with {} for the name"
LEARN_NOTE = "Names shown"
PRACTISE_NOTE = "Names hidden"
NO_MOMENTS = "There is no such moment that way."
SAMPLE_SENTENCE = "¿Tienes {}?"

LEVEL_NOTES = {
    "minnow": "Plays like a small child",
    "perch": "Remembers a little",
    "pike": "Forgets nothing",
    "shark": "Gives nothing away",
}

TOGGLE_NOTES = {
    "muted": "No sound at all (M)",
    "full_screen": "Or a window (F11)",
    "reduced_motion": "Fades, and no travel",
    "large_text": "Wherever there is room",
    "high_contrast": "Plain black on white",
    "four_colours": "A colour for each suit",
    "by_hand": "Give, fish and score yourself",
    "no_reminders": "Test your memory",
    "helper": "Points to a good ask",
}

CONTROL_COLUMNS = ("Keyboard", "Mouse or touch", "Game pad")
CONTROLS = (
    ("Move", "Arrows or Tab", "Point", "Pad or stick"),
    ("Choose, or hurry on", "Enter or Space", "Tap, or fast-forward", "A"),
    ("Pick a card", "Its number or letter", "Drag it to a player", "A"),
    ("Go back", "Esc", "The back button", "B"),
    ("A card’s menu", "Menu or Shift+F10", "Right click or hold", "X"),
    ("Hint, Sonar, hide", "H, S, X", "Their buttons", "Y for a hint"),
    ("The log", "L", "Its button", "Back"),
    ("Pause", "P or Esc", "Its button", "Start"),
    ("Mute, full screen", "M, F11", "In Settings", "In Settings"),
)

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelt(digits: Sequence[int]) -> str:
    return ", ".join(_DIGITS[digit] for digit in digits)


def rules_in_force(in_force: Rules) -> str:
    return f"Rules in force: {rules.name(in_force)}"


def how_to_play(in_force: Rules) -> str:
    return f"{labels.HOW_TO_PLAY}: {rules.name(in_force)}"


def page(number: int, pages: int) -> str:
    return f"{number} of {pages}"


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def quick_game(preset: str, minutes: int) -> str:
    return f"{'Pairs' if preset == 'little' else rules.PRESETS[preset]}, {rules.minutes(minutes)}"


def game_title(game: Summary) -> str:
    return " · ".join(f"{seat.name} {books}" for seat, books in zip(game.seats, game.books, strict=True))


def game_note(game: Summary) -> str:
    winners = " and ".join(game.seats[seat].name for seat in game.winners)
    state = f"won by {winners}" if game.finished else f"unfinished, at ask {game.asks + 1}"
    return f"{day(game.played)}, {game.played:%H:%M} · {rules.name(game.rules)} · {state}"


def stop_news(stop: Stop) -> str:
    if stop.introduces:
        return f"New here: {rules.switch(stop.introduces, getattr(stop.rules, stop.introduces)).line}"
    count, level = len(stop.opponents), stop.opponents[0]
    fish = level if count == 1 or level in ("perch", "pike") else f"{level}s"
    return f"You play against {_DIGITS[count]} {fish}."


def stop_aloud(stop: Stop) -> str:
    return f"{labels.WATERS[stop.id]}. {stop_news(stop)}"


def star_goals(stop: Stop) -> tuple[str, str, str]:
    return "Finish", "Win", f"Win with {stop.goal} {book_word(stop.rules.book_size)}s"


def replay_place(asks: int, total: int) -> str:
    return f"Ask {asks + 1} of {total}" if asks < total else "The end"


def deck_name(id: str) -> str:
    """From its id alone, since the menu must not wait for a deck to be read."""
    name = plain_text(PurePath(id).stem)
    return name[:1].upper() + name[1:]


def deck_title(title: str, sets: int) -> str:
    return f"{title}: {sets:,} sets"


def no_font(letters: str) -> str:
    shown = ", ".join(f"U+{ord(letter):04X}" for letter in letters[:6]) + ("…" if len(letters) > 6 else "")
    return f"No font on this computer has some of the letters ({shown}), so they show as boxes."


def deck_lost(cause: str) -> str:
    return f"{cause} The pond creatures stand in."


def folder_is_at(path: object) -> str:
    return f"Your decks go in {path}"


def remark_title(number: int, count: int) -> str:
    return "A remark" if count == 1 else f"Remark {number} of {count}: press for the next"


def volume(name: str, level: int) -> str:
    return f"{name}: {level or 'off'}"


def level_button(level: str | None) -> str:
    return labels.LEVELS[level] if level else labels.PERSON
