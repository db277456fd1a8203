"""The player's decks: their edits, their pictures, and the one file that carries a deck to a colleague."""
