"""The house's first tries on one day, best first."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_game.arcade.daily import Place, points
from gofish_game.match.seats import Seat
from gofish_game.words import labels, screens, verbatim

from ...art.animals import Mood, portrait
from ...art.basics import heading, icon, label, patch
from ...geometry import Box
from ...paint.picture import Picture
from ...theme import CREAM

ROW, PER_PAGE = 60, 6


class Entry(NamedTuple):
    place: Place
    seat: Seat  # as its player is now
    yours: bool


def rows(entries: Sequence[Entry], box: Box, page: int) -> Picture:
    shown = entries[page * PER_PAGE :][:PER_PAGE]
    return [
        item for n, entry in enumerate(shown) for item in _row(entry, Box(box.x, box.y + n * ROW, box.w, ROW))
    ]


def _row(entry: Entry, box: Box) -> Picture:
    number, game = entry.place
    score = screens.ASSISTED.of(points=points(game)) if game.assisted else verbatim(points(game))
    place = Box(box.x + 4, box.y, 52, box.h)
    return [
        *[patch(box.inset(0, 2), CREAM)] * entry.yours,
        icon("trophy", 48).over(place) if number == 1 else heading(place, verbatim(number), 36),
        portrait(entry.seat, 54, Mood.GRIN).at(box.x + 92, box.cy),
        label(Box(box.x + 132, box.y - 2, box.w - 256, box.h + 4), labels.seat_name(entry.seat), 32, "left"),
        heading(Box(box.right - 122, box.y, 110, box.h), score, 36, "right"),
    ]
