"""The sign under the next player's boat: the cards that they have lost, and who has them now."""

from itertools import groupby
from typing import NamedTuple

from gofish_game.engine import Card
from gofish_game.match.past import Losses
from gofish_game.words import party
from gofish_game.words.cast import Cast

from ...art.animals import Mood, head
from ...art.basics import icon, label, panel
from ...art.bubbles import plate
from ...art.cards import ASPECT, PackArt
from ...geometry import Box
from ...paint.lettering import Font, width
from ...paint.picture import Art, Picture
from ...theme import Theme

TALL, SHORT = 180, 56  # with losses, and with none

_PAD, _TEXT, _LINE = 12, 30, 32
# In heights of a row: a set's first card, each further one, a set that is a word, the arrow and the gainer.
_CARD, _FURTHER, _WORD, _ARROW, _GAINER = 0.76, 0.2, 2.3, 0.42, 1.05


class _Lot(NamedTuple):
    """All that one taker got. None is the water."""

    taker: int | None
    sets: list[list[Card]]

    def width(self, first: float) -> float:
        return sum(first + _FURTHER * (len(cards) - 1) for cards in self.sets) + _ARROW + _GAINER


def sign(losses: Losses, seat: int, cast: Cast, pack_art: PackArt, room: Box, theme: Theme) -> Picture:
    if not losses:
        return [plate(party.NOTHING_TAKEN, theme, room.w).over(room)]
    sentence, inside = str(party.taken(cast, seat, losses)), room.inset(_PAD)
    said = width(sentence, Font.WORDS, _TEXT * theme.text_scale)
    line = _LINE * 2 if width(sentence, Font.WORDS, 26) > inside.w else _LINE + 10
    first = _WORD if pack_art.wordy else _CARD
    lots = [
        _Lot(taker, [list(alike) for _, alike in groupby(sorted(cards), key=lambda card: card[0])])
        for taker, cards in losses.items()
    ]

    def across(row: list[_Lot]) -> float:
        return sum(lot.width(first) for lot in row)

    def height(rows: list[list[_Lot]]) -> int:
        return int(min((inside.h - line) / len(rows), inside.w / max(map(across, rows))))

    rows = max([lots], [lots[::2], lots[1::2]], key=height)
    h = height(rows)
    w = min(inside.w, max(said + _PAD, h * max(map(across, rows))))
    box = Box.around(*room.centre, round(w), h * len(rows) + line)
    picture = [panel(box.inset(-_PAD)), label(Box(box.x, box.bottom - line + 4, w, line), sentence, _TEXT)]
    for place, row in enumerate(rows):
        x = box.cx - h * across(row) / 2
        for lot in row:
            picture += _lot(lot, cast, pack_art, Box(x, box.y + place * h, h * lot.width(first), h))
            x += h * lot.width(first)
    return picture


def _lot(lot: _Lot, cast: Cast, pack_art: PackArt, box: Box) -> Picture:
    x, h, picture = box.x, box.h, []
    first = h * (_WORD if pack_art.wordy else _CARD)
    for cards in lot.sets:
        for place, card in enumerate(cards):
            picture.append(_card(card, pack_art, h).at(x + first / 2 + place * h * _FURTHER, box.cy))
        x += first + (len(cards) - 1) * h * _FURTHER
    gainer = icon("waves", h * 0.7) if lot.taker is None else head(cast.seats[lot.taker], h * 0.9, Mood.GRIN)
    return [
        *picture,
        icon("arrow", h * 0.38).at(x + h * _ARROW / 2, box.cy),
        gainer.at(x + h * _ARROW + h * 0.45, box.cy),
    ]


def _card(card: Card, pack_art: PackArt, h: float) -> Art:
    """So small a card has no room for a word."""
    if pack_art.wordy:
        return pack_art.chip(card[0], round(h * (_WORD - 0.1)), round(h * 0.8))
    return pack_art.front(card, int(h * 0.97 / ASPECT))
