"""A user's file into sets: a reader in `formats` gives a grid of cells, and `reading` does the rest."""
