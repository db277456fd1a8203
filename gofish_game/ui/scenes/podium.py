"""The standings: a block for each seat, as high as its books, with the winners in the middle."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from gofish_game.engine import View
from gofish_game.match.dealing import has_won
from gofish_game.words import results as words
from gofish_game.words.cast import Cast

from ..art.animals import Mood, portrait
from ..art.basics import Panel, badge, heading, icon, label
from ..art.bubbles import Plate, plate
from ..art.cards import PackArt
from ..geometry import Box
from ..motion.easing import clamp
from ..paint.picture import Picture
from ..theme import CREAM, INK, PAPER, SUN, Theme

_NOTES, _FOOT, _RISE, _PORTRAIT = 146, 96, 230, 176


class Standings(NamedTuple):
    view: View
    cast: Cast
    pack_art: PackArt
    notes: Mapping[int, tuple[str, ...]]  # under each person
    wins: tuple[int, ...]  # the running tally, if there is one


def picture(standings: Standings, box: Box, theme: Theme, counted: float | None, clock: float) -> Picture:
    """`counted` is how many books have been counted so far, fewest first; None once all are."""
    books = [len(each) for each in standings.view.books]
    ranked = sorted(range(len(books)), key=lambda seat: -books[seat])
    order = ranked[1::2][::-1] + ranked[::2]
    row = Box.around(box.cx, box.cy, min(box.w, 440 * len(order)), box.h)
    drawn: Picture = []
    for seat, column in zip(order, row.across(len(order), 14), strict=True):
        earlier = sum(books[other] for other in ranked[ranked.index(seat) + 1 :])
        shown = (
            books[seat] if counted is None else books[seat] * clamp((counted - earlier) / max(books[seat], 1))
        )
        won = counted is None and has_won(books, books[seat])
        rise = _RISE * (int(shown) if theme.reduced_motion else shown) / max(*books, 1)
        block = Box(
            column.x, column.bottom - _NOTES - _FOOT - round(rise), column.w, _NOTES + _FOOT + round(rise)
        )
        drawn += _block(standings, seat, block, int(shown), _RISE * books[seat] / max(*books, 1), won=won)
        if counted is None:
            drawn += _notes(
                standings.notes.get(seat, ()),
                Box(block.x + 8, block.bottom - _NOTES, block.w - 16, _NOTES - 8),
            )
        mood = Mood.THINK if counted is not None else Mood.CHEER if won else Mood.IDLE
        y = block.y - 46 - _PORTRAIT / 2 - (14 * abs(math.sin(clock * 3.5)) if won else 0)
        name = plate(standings.cast.name(seat), theme, column.w)
        drawn += [
            portrait(standings.cast.seats[seat], _PORTRAIT, mood).at(block.cx, y),
            name.at(block.cx, block.y - 32),
        ]
        if won:
            drawn.append(icon("crown", 92).at(block.cx + 66, y - 78, -24))
        if standings.wins and counted is None:
            drawn.append(
                Plate(116, 42, words.wins(standings.wins[seat]), 26, SUN, INK).at(block.cx - 56, y - 78)
            )
    return drawn


def _block(standings: Standings, seat: int, block: Box, shown: int, rise: float, *, won: bool) -> Picture:
    view = standings.view
    drawn = [
        Panel(block.w, block.h, SUN if won else PAPER, 26).over(block),
        heading(Box(block.x, block.y + 4, block.w, 54), words.books(shown, view.rules.book_size), 42),
    ]
    spare = 0 if seat in standings.notes else _NOTES - 10
    shelf = Box(block.x + 10, block.y + 56, block.w - 20, _FOOT - 58 + rise + spare)
    tiles = standings.pack_art.tiles(shelf, len(set(view.books[seat])), 96, 0.5)
    for (rank, count), tile in zip(Counter(view.books[seat][:shown]).items(), tiles, strict=False):
        drawn.append(standings.pack_art.book(rank, int(tile.w) - 4, int(tile.h) - 4).over(tile))
        if count > 1:
            drawn.append(badge(str(count), 26).at(tile.right - 12, tile.bottom - 12))
    return drawn


def _notes(notes: tuple[str, ...], box: Box) -> Picture:
    if not notes:
        return []
    points, *review = box.inset(4).down(len(notes))
    lines = (label(row, text, 24) for row, text in zip(review, notes[1:], strict=True))
    return [Panel(box.w, box.h, CREAM, 18, None).over(box), heading(points, notes[0], 28), *lines]
