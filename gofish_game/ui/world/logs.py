"""A seat's books: creatures that ride a log behind its boat, with their count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from gofish_game.engine import Rank
from gofish_game.packs.pack import Drawing

from ..art.basics import badge
from ..art.cards import PackArt
from ..art.faces import FaceArt
from ..geometry import Box
from ..paint.brush import Brush
from ..paint.picture import Art, Item, art
from ..theme import INK, SUN
from .light import Wake

_CROWDED = 0.5  # creatures overlap until only this much of each shows, and then they shrink
_SMALLEST = 0.62  # of a creature's full size. Past that they sit in two rows
_WORDY = 1.9  # how much wider than tall a book with a word on it is


@art
class Timber(Art):
    def draw(self, brush: Brush) -> pygame.Surface:
        w, h = self.w / 2, self.h / 2
        ink = f'stroke="{INK}" stroke-width="4"'
        body = f'<rect x="{-w}" y="{-h}" width="{self.w}" height="{self.h}" rx="{h}" fill="#b9773f" {ink}/>'
        bark = f"M{h - w} {h * 0.3}h{w * 0.7}M{w * 0.1} {h * 0.4}H{w - 2 * h}"
        body += f'<path d="{bark}" stroke="#8a5531" stroke-width="3"/>'
        body += f'<ellipse cx="{w - h * 0.8}" rx="{h * 0.8}" ry="{h}" fill="#f0c987" {ink}/>'
        body += f'<ellipse cx="{w - h * 0.8}" rx="{h * 0.25}" ry="{h * 0.35}" fill="#b9773f"/>'
        return brush.shapes(body, self.w + 6, self.h + 6)


class Log(NamedTuple):
    """From the back."""

    wake: Item
    timber: Item
    riders: tuple[Item, ...]  # one for each book, in the order in which they were laid
    tally: Item

    @property
    def items(self) -> list[Item]:
        return [self.wake, self.timber, *self.riders, self.tally]


def rider(pack_art: PackArt, rank: Rank, size: float) -> Art:
    """A book's creature. A set that is no drawing rides as its card or photo."""
    emblem = pack_art.emblem(rank)
    if isinstance(emblem, Drawing):
        return FaceArt(size, size, emblem)
    if pack_art.wordy:
        return pack_art.book(rank, max(96, round(size * _WORDY * 0.8)), max(42, round(size * 0.7)))
    return pack_art.book(rank, round(size * 0.8), round(size * 0.92))


@lru_cache(maxsize=32)
def _places(count: int, room: float, w: float) -> tuple[float, int, float]:
    """How much so many riders of this width shrink, in how many rows, and the step along a row."""
    for rows in (1, 2):
        across = -(-count // rows)
        share = min(1, room / (w * (1 + _CROWDED * (across - 1))))
        if share >= _SMALLEST:
            break
    share = share if rows == 1 else _SMALLEST
    return share, rows, min(w * share * 0.94, (room - w * share) / max(1, across - 1))


def log(books: Sequence[Rank], pack_art: PackArt, room: Box) -> Log:
    """As long as it needs to be, in the middle of `room`. A creature is about as tall as that is."""
    size, thick = room.h * 0.86, round(room.h * 0.3)
    count = badge(str(len(books)), max(46, round(room.h * 0.64)), SUN)
    span, full = room.w - count.w - 16, rider(pack_art, books[0], size).w
    share, rows, step = _places(len(books), span, full)
    arts = [rider(pack_art, rank, round(size * share / 2) * 2) for rank in books]
    across = -(-len(books) // rows)
    w = round(count.w + 16 + arts[0].w + step * (across - 1))
    left, y = room.cx - w / 2, room.bottom - thick / 2 - 6
    riders = []
    for place, each in enumerate(arts):
        row, column = divmod(place, across)
        lift = (rows - 1 - row) * each.h * 0.45
        x = left + count.w + each.w / 2 + column * step
        riders.append(each.at(x, y + thick * 0.1 - each.h / 2 - lift))
    return Log(
        Wake(w + 70, thick * 2).at(room.cx, y + thick * 0.3),
        Timber(w - 10, thick).at(room.cx + 5, y),
        tuple(riders),
        count.at(left + count.w / 2, room.bottom - count.h / 2),
    )
