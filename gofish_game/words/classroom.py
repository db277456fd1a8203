"""Printing a deck, and what each player has practised."""

from gofish_game.arcade.practice import Standing

from .line import shown, spoken

PRINT = spoken("Print")
PAPERS = {"a4": spoken("A4"), "letter": spoken("US Letter")}
BACKS = spoken("Card backs")
MAKE_PDF = spoken("Make the PDF")
STOP = spoken("Stop")
OPEN_PDF = spoken("Open it")
CARDS = shown("{count} card", "{count} cards")
SHEETS = shown("{count} sheet of paper", "{count} sheets of paper")
SHEET = shown("Sheet {number} of {sheets}")
BOTH_SIDES = shown("Print at actual size, on both sides, turning on the long edge.")
ONE_SIDE = shown("Print at actual size, on one side.")
SAVED_AS = shown("Saved as “{name}”.")
SAVED_IN = shown("Saved as {path}")
NOT_SAVED = shown("It could not be saved in {folder}: {cause}")
NOT_A_PDF = shown("{path} does not end in .pdf, so nothing was written")
NOT_WRITTEN = shown("{path} could not be written: {cause}")

PRACTICE = spoken("Who knows what")
STANDINGS = {
    Standing.SHAKY: shown("{count} shaky", "{count} shaky"),
    Standing.NEW: shown("{count} new", "{count} new"),
    Standing.KNOWN: shown("{count} known", "{count} known"),
}
RIGHT_OF = shown("{right} of {tries} right")
MORE_PLAYERS = spoken("More players")
TYPE_NAME = shown("Type a child’s name, then Enter")
OR_PASTE = shown("Or paste your class list")
TOO_MANY_NAMES = shown("Paste up to {count} names at once, one to a line.")
ONLY_PLAYERS = shown("Guests are not listed. Press New player to add each child by name.")
GUESTS = shown("Practice is not kept for guests ({names}). Add players in Who knows what.")
SAVE_CSV = spoken("Save as CSV")
REPORT_NAME = shown("Practice - {deck}", context="a file's name")

FIND_THE_WORD = spoken("Listen, and find the word.")
HEAR_AGAIN = spoken("Hear it again")
