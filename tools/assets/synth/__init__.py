"""A small synthesiser for the game's effects and music. Sounds are arrays of samples."""
