"""The arcade score, in the table's corner."""

from gofish_game.arcade.points import multiplier, score
from gofish_game.engine import View
from gofish_game.words import table as words
from gofish_game.words import verbatim
from gofish_game.words.cast import Cast

from ...art.animals import head
from ...art.basics import shout
from ...geometry import Box
from ...paint.picture import Picture
from ...theme import SUN
from . import race
from .setup import Setup

_FIGURES = 72  # how high their line is
_HEAD = 56


def picture(view: View, setup: Setup) -> Picture:
    if setup.cast.contest.has_teams:
        return race.picture(view, setup.cast, setup.pack_art, setup.layout.score)
    if (seat := _scorer(view, setup.cast)) is None:
        return []
    box, (points, streak, _) = setup.layout.score, score(view.history, seat, setup.cast.seats)
    figures = Box(box.x + _HEAD + 6, box.y, box.w - _HEAD - 6, _FIGURES)
    found = [shout(figures, verbatim(points), 64, SUN, "left" if setup.cast.you is None else "right")]
    if setup.cast.you is None:
        found.append(head(setup.cast.seats[seat], _HEAD).at(box.x + _HEAD / 2, figures.cy))
    if streak > 1:
        line = Box(box.x, figures.bottom, box.w, box.h - _FIGURES)
        found.append(shout(line, words.STREAK.of(length=multiplier(streak)), 32, align="right"))
    return found


def _scorer(view: View, cast: Cast) -> int | None:
    """Whose points are on show: the one person's, or at a party those of the person on turn."""
    if cast.you is not None:
        return cast.you
    return view.turn if view.turn is not None and cast.seats[view.turn].is_person else None
