"""The table at rest: pure functions of one view, the setup, and what the player has arranged."""

from gofish_game.engine import View

from ..setup import Hooked, Reminder, Setup
from . import books, pond, signs
from .kinds import Pieces


def on_the_water(view: View, setup: Setup, reminder: Reminder, hooked: Hooked) -> Pieces:
    """All that a move of the focus leaves alone."""
    return (
        pond.pieces(view, setup.layout, hooked)
        | books.pieces(view, setup)
        | signs.pieces(view, setup, reminder)
    )
