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
_END = 16  # of bare log
_PILED = 7  # how much of a book shows under the next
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


def _crowded(books: Sequence[Rank], pack_art: PackArt, span: float, size: float) -> list[Item]:
    """From the left end of the seats, and upwards from the log."""
    share, rows, step = _places(len(books), span, rider(pack_art, books[0], size).w)
    across, riders = -(-len(books) // rows), []
    for place, rank in enumerate(books):
        art, (row, column) = rider(pack_art, rank, round(size * share / 2) * 2), divmod(place, across)
        riders.append(art.at(art.w / 2 + column * step, -art.h * (0.5 + 0.45 * (rows - 1 - row))))
    return riders


def _stacked(books: Sequence[Rank], pack_art: PackArt, span: float, size: float) -> list[Item]:
    """Words lie in piles rather than overlap: half a word would read as another."""
    arts = [rider(pack_art, rank, size) for rank in books]
    across = max(1, int(span // arts[0].w))
    step = min(_PILED, size * 0.4 / -(-len(books) // across))
    return [
        art.at(art.w * (place % across + 0.5), -art.h / 2 - place // across * step)
        for place, art in enumerate(arts)
    ]


def log(books: Sequence[Rank], pack_art: PackArt, room: Box) -> Log:
    """As long as it needs to be, in the middle of `room`. A creature is about as tall as that is."""
    size, thick = room.h * 0.86, round(room.h * 0.3)
    count = badge(str(len(books)), max(46, round(room.h * 0.64)), SUN)
    seat = _stacked if pack_art.wordy else _crowded
    riders = seat(books, pack_art, room.w - count.w - _END, size) if books else []
    w = round(count.w + _END + max((each.box.right for each in riders), default=size))
    left, y = room.cx - w / 2, room.bottom - thick / 2 - 6
    return Log(
        Wake(w + 70, thick * 2).at(room.cx, y + thick * 0.3),
        Timber(w - 10, thick).at(room.cx + 5, y),
        tuple(each.moved(left + count.w, y + thick * 0.1) for each in riders),
        count.at(left + count.w / 2, room.bottom - count.h / 2),
    )
