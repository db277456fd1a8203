"""Printing a deck, and what each player has practised."""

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
SAVED_AS = shown("Saved as {path}")
NOT_A_PDF = shown("{path} does not end in .pdf, so nothing was written")
NOT_WRITTEN = shown("{path} could not be written: {cause}")

PRACTICE = spoken("Practice")
FIND_THE_WORD = spoken("Listen, and find the word.")
HEAR_AGAIN = spoken("Hear it again")
