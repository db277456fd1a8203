"""The hand of whoever is looking, standing on the jetty in groups that are each one target."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from gofish_game.engine import View
from gofish_game.engine.cards import Cards
from gofish_game.match.hand_order import HandOrder
from gofish_game.words import party
from gofish_game.words import table as words

from ....art.basics import Panel, badge
from ....art.bubbles import Plate
from ....art.cards import ASPECT, PackArt
from ....geometry import HEIGHT, Box
from ....paint.lettering import Font, width
from ....paint.picture import Item
from ....theme import INK, SMALLEST_TEXT, SUN
from ....world.layers import Layer, piled
from ....world.light import Glow
from ..setup import Arrangement, Setup
from . import blanket
from .kinds import GroupCount, Halo, HandCard, NewTag, OneMore, Piece, Pieces

_WIDEST = 184
_SQUEEZE = 1.15  # of a tag's words, past which they take two lines
_NARROWEST_ROW = 108  # rather than go narrower than this, a hand takes another row
_RAISED = 124  # a small card grows to this when it is in focus
_GAP = 14
_FOCUS_LIFT, _PICKED_LIFT = 16, 32
_REACH = 26  # the furthest above the tray that a card rises

# How much of each covered card shows: the first that fits is used.
Overlaps: TypeAlias = tuple[float, ...]
_STACKED = (0.1,)  # the cards are alike, and half a word would read as another: "do" for "dog"
_CORNERS = (0.29, 0.2, 0.12)
_SPREAD = (0.9, 0.6, *_CORNERS)  # a set's faces differ, and each is worth seeing


@dataclass(frozen=True)
class Group:
    cards: Cards
    box: Box  # to press
    card_width: float
    card_height: float
    step: float  # from one card to the next
    tilt: float

    @property
    def id(self) -> str:
        return f"hand:{self.cards[0]}"

    @property
    def rank(self) -> str:
        return self.cards[0][0]


def overlaps_for(pack_art: PackArt) -> Overlaps:
    if pack_art.pack.indexed:
        return _CORNERS
    if any(face != each.faces[0] for each in pack_art.pack.sets for face in each.faces):
        return _SPREAD
    return _CORNERS if pack_art.suited else _STACKED


@lru_cache(maxsize=8)
def arrange(groups: tuple[Cards, ...], tray: Box, overlaps: Overlaps, *, wordy: bool) -> tuple[Group, ...]:
    if not groups:
        return ()
    fits = [_fit(groups, tray, rows, overlaps) for rows in (1, 2, 3)]
    rows, w, overlap = fits[0] if fits[0][1] >= _NARROWEST_ROW else max(fits, key=lambda fit: fit[1])
    if len(rows) > 1 and all(len(cards) == 1 for cards in groups) and wordy:
        return _tiled(groups, tray)
    arranged = []
    for row, line in zip(rows, tray.down(len(rows)), strict=True):
        widths = [w * (1 + overlap * (len(cards) - 1)) + _GAP for cards in row]
        spare = min(22, (tray.w - sum(widths)) / len(row))
        x = tray.cx - (sum(widths) + spare * len(row)) / 2
        for cards, across in zip(row, widths, strict=True):
            box = Box(x, line.y, across + spare, line.h)
            tilt = round((tray.cx - box.cx) / tray.w * 8) if len(rows) == 1 and spare > 8 else 0
            arranged.append(Group(cards, box, w, w * ASPECT, w * overlap, tilt))
            x = box.right
    return tuple(arranged)


def _tiled(groups: Sequence[Cards], tray: Box) -> tuple[Group, ...]:
    """Many single cards, as in Practise, get squarer rather than narrower: words need the width."""
    rows = 2 if tray.w / -(-len(groups) // 2) >= _NARROWEST_ROW + _GAP else 3
    columns = -(-len(groups) // rows)
    cells = Box.around(tray.cx, tray.cy, min(tray.w, columns * _WIDEST), tray.h).grid(columns, rows)
    w, h = cells[0].w // 2 * 2 - 6, cells[0].h // 2 * 2 - 8
    return tuple(Group(cards, cell, w, h, 0, 0) for cards, cell in zip(groups, cells, strict=False))


def _fit(
    groups: Sequence[Cards], tray: Box, count: int, overlaps: Overlaps
) -> tuple[list[Sequence[Cards]], float, float]:
    """The rows, and the widest card and overlap with which they fit."""
    each = -(-len(groups) // count)
    rows = [groups[start : start + each] for start in range(0, len(groups), each)]
    tallest = min(_WIDEST, (tray.h / len(rows) - 6) / ASPECT)
    for overlap in overlaps:
        w = min(
            (tray.w - _GAP * len(row)) / (len(row) + overlap * (sum(map(len, row)) - len(row)))
            for row in rows
        )
        if w >= min(tallest, 150 if overlap > _CORNERS[0] else 130):
            break
    return rows, min(tallest, w) // 4 * 4, overlap


def groups(view: View, setup: Setup, order: HandOrder) -> tuple[Group, ...]:
    tray, pack_art = setup.layout.tray.inset(12, 0), setup.pack_art
    if setup.cast.you is None:
        face = blanket.room_for_face(len(order.groups(view.hand)))
        tray = tray._replace(x=tray.x + face, w=tray.w - face)
    return arrange(order.groups(view.hand), tray, overlaps_for(pack_art), wordy=not pack_art.pack.indexed)


def pieces(view: View, setup: Setup, arrangement: Arrangement) -> Pieces:
    held = groups(view, setup, arrangement.order)
    laid: Pieces = {}
    if held and view.seat is not None and setup.cast.you is None:
        laid = blanket.pieces(setup.cast.seats[view.seat], [group.box for group in held])
    for place, group in enumerate(held):
        # From left to right, with the one in focus in front of them all, and the picked one in front of that.
        rank = 2 if group.cards == arrangement.picked else 1 if group.cards == arrangement.focus else 0
        nearly = len(group.cards) == view.rules.book_size - 1 > 1
        top, depth = setup.layout.tray.y - _REACH, place + rank * len(held)
        laid |= _group(group, setup.pack_art, arrangement, top, depth, nearly=nearly)
    return laid


def _group(
    group: Group, pack_art: PackArt, arrangement: Arrangement, top: float, depth: float, *, nearly: bool
) -> Pieces:
    cards, box = group.cards, group.box
    raised = cards in (arrangement.focus, arrangement.picked)
    w = max(group.card_width, _RAISED) if raised else group.card_width
    h = w * ASPECT if raised else group.card_height
    step, tilt = group.step * w / group.card_width, 0 if raised else group.tilt
    if raised and pack_art.suited:  # to ask for a suit, one must see which are held
        step = max(step, w * _CORNERS[0])
    lift = _PICKED_LIFT if cards == arrangement.picked else _FOCUS_LIFT if raised else -abs(tilt) * 2
    y = min(box.cy + (box.h - h) * 0.2, box.bottom - h / 2 + 20) - lift
    y = max(top + h / 2, min(y, HEIGHT - 4 - h / 2))
    spread, alpha = step * (len(cards) - 1), 0.4 if cards == arrangement.dragged else 1

    parts: dict[Piece, Item] = {}
    if nearly:
        parts[OneMore(group.rank, tag=False)] = Glow(round(w + spread + 130), round(h + 130), SUN, 1).at(
            box.cx, y
        )
    if raised:
        parts[Halo(cards[0])] = Panel(w + spread + 22, h + 22, SUN, w * 0.1 + 11).at(box.cx, y)
    for place, card in enumerate(cards):
        off = place * step - spread / 2
        down = -off * math.radians(tilt)
        parts[HandCard(card)] = pack_art.front(card, w, h).at(box.cx + off, y + down, tilt, alpha=alpha)
    right, top = box.cx + (spread + w) / 2, y - h / 2
    if len(cards) > 1 and step < w * 0.25:  # too tight to count at a glance
        parts[GroupCount(cards[0])] = badge(str(len(cards)), 38).at(right - 20, top + 20)
    if arrangement.new.intersection(cards):
        parts[NewTag(cards[0])] = Plate(80, 36, str(party.NEW), 24, SUN, INK).at(right - 44, top - 6)
    if nearly:
        text, room = str(words.ONE_MORE.lines[0]), min(168, round(w + spread))
        two_lines = width(text, Font.WORDS, SMALLEST_TEXT) > room * _SQUEEZE
        tag = Plate(room, 62 if two_lines else 40, text, 26, SUN, INK)
        parts[OneMore(group.rank, tag=True)] = tag.at(box.cx, y + h / 2 - tag.h / 2)
    return dict(zip(parts, piled(Layer.HAND, depth, parts.values()), strict=True))
