"""Go Fish. The public packages are `gofish_game.engine` and `gofish_game.opponents`."""

__version__ = "1.1.0"
