"""A user's file into sets: a reader in `formats` gives a grid of cells, and `pipeline` does the rest."""
