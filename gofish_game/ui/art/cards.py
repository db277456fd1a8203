"""Cards, face up and face down, and the chips that stand for a set."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import pygame

from gofish_game.engine import JOKERS, Card, Rank, Rules
from gofish_game.packs.built_in import CLASSIC, NUMBERS
from gofish_game.packs.pack import Drawing, Face, Pack, Pips, Word
from gofish_game.words.cast import cards_language, set_name
from gofish_game.words.languages import index

from ..geometry import Box
from ..paint.brush import SHADOW, Brush, source
from ..paint.picture import Art, art
from ..theme import CREAM, INK, PAPER, SUN, tint
from .basics import Panel, Sprite, icon
from .faces import FaceArt, SuitSign, index_text

ASPECT = 1.4
_LEGIBLE = 76  # a narrower card has no room for lettering of the smallest size
_JOKER = Drawing("creatures/joker")


def _blank(w: float, h: float) -> Panel:
    return Panel(w, h, PAPER, w * 0.1, shadow=w >= _LEGIBLE, line=None if w >= _LEGIBLE else 3)


@art
class CardBack(Art):
    """It has no identity, so no picture can give a hidden card away."""

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h + 2 * SHADOW + 2)
        sheet.put(_blank(self.w, self.h))
        edge = 5 + self.w * 0.11
        sheet.put(Sprite(self.w - edge * 0.85, self.h - edge, "scenery/card-back"))
        return sheet.surface


@cache
def back_shapes() -> str:
    """A card's back as SVG, 68 by 94 round the origin, for drawing at a slant."""
    pattern = source("scenery/card-back").partition(">")[2].removesuffix("</svg>\n")
    paint = f'fill="{PAPER}" stroke="{INK}" stroke-width="4.5"'
    return f'<rect x="-34" y="-47" width="68" height="94" rx="9" {paint}/>{pattern}'


def card_back(w: float) -> CardBack:
    return CardBack(w, w * ASPECT)


@art
class CardFront(Art):
    face: Face
    fill: str
    rank: Rank | None = None  # for the corner index
    suit: str | None = None
    caption: str | None = None
    wild: bool = False

    def draw(self, brush: Brush) -> pygame.Surface:
        w, h = self.w, self.h
        sheet = brush.sheet(w + 2, h + 2 * SHADOW + 2)
        sheet.put(_blank(w, h))
        legible, corner = w >= _LEGIBLE, -w * 0.335
        rank, caption = (self.rank, self.caption) if legible else (None, None)
        top = h * (0.34 if rank else 0.22 if self.suit and legible else 0.06) - h / 2
        bottom = h * (0.2 if caption else 0.445)
        if isinstance(self.face, Pips) and rank:
            sheet.put(FaceArt(w * 0.62, h * 0.66, self.face), w * 0.1, h * 0.09)
        else:
            across = w * (0.91 if isinstance(self.face, Word) else 0.85)
            sheet.put(Panel(across, bottom - top, self.fill, w * 0.07, None), 0, (top + bottom) / 2)
            sheet.put(FaceArt(across - w * 0.02, (bottom - top) * 0.94, self.face), 0, (top + bottom) / 2)
        if caption:
            sheet.put(brush.text(caption, w * 0.9, max(30, h * 0.3), w * 0.17), 0, h * 0.338)
        if rank:
            colour = brush.theme.suit_colour(self.suit) if self.suit else INK
            sheet.put(
                index_text(brush, rank, w * 0.25, colour), corner + w * 0.035 * (rank == "T"), -h * 0.385
            )
        if self.suit and legible:
            pip = w * 0.16 if rank else h * 0.165
            sheet.put(SuitSign(pip, pip, self.suit), corner, -h * (0.235 if rank else 0.375))
        if self.wild:
            sheet.put(icon("star", w * 0.27), corner + w * 0.02, -h * 0.36)
        return sheet.surface


@art
class Spread(Art):
    """A few cards, fanned."""

    cards: tuple[CardFront, ...]

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w, self.h)
        for place, card in enumerate(self.cards):
            off = place - (len(self.cards) - 1) / 2
            x = off * (self.w - card.w * 1.3) / max(1, len(self.cards) - 1)
            sheet.put(replace(card, caption=None), x, off * off * 5, -off * 9)
        return sheet.surface


@art
class Chip(Art):
    """A set's picture on a disc of its colour, or `stacked` as a book of gilt-edged cards."""

    face: Face
    fill: str
    stacked: bool = False
    square: bool = False

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h + 2)
        depth = min(5, self.w * 0.07, self.h * 0.07) if self.stacked else 0
        w, h = self.w - 2 * depth, self.h - 2 * depth
        for layer in (1, 0) if self.stacked else ():
            sheet.put(Panel(w, h, SUN, min(w, h) * 0.14, line=2), layer * depth, layer * depth)
        sheet.put(
            Panel(w, h, self.fill, min(w, h) * (0.14 if self.stacked or self.square else 0.5), line=2.5),
            -depth,
            -depth,
        )
        sheet.put(FaceArt(w * 0.88, max(30, h * 0.86), self.face), -depth, -depth)
        return sheet.surface


@dataclass(frozen=True)
class PackArt:
    """A pack as these rules need it drawn."""

    pack: Pack
    suited: bool = False  # the four cards of a set must be told apart

    @classmethod
    def of(cls, pack: Pack, rules: Rules) -> Self:
        return cls(pack, rules.ask_for == "card")

    def front(self, card: Card, w: float, h: float | None = None) -> CardFront:
        h = h or w * ASPECT
        if card in JOKERS:
            return CardFront(w, h, _JOKER, CREAM, wild=True)
        pack, face = self.pack, self.pack.face_of(card)
        # In Practise a set's colour would give its name away.
        front = CardFront(w, h, face, CREAM if pack.practise else tint(card[0]))
        if pack.indexed and not (cards_language(pack) and isinstance(face, Drawing)):
            return replace(front, rank=card[0], suit=card[1])
        name = str(set_name(pack, each := pack.set_of(card[0])))
        if pack.indexed:  # its name is being learnt
            return replace(front, rank=card[0], suit=card[1], caption=name)
        if pack.id == NUMBERS.id and face == Word(each.one.lower()):
            front = replace(front, face=(face := Word(name.lower())))
        named = not pack.practise and face not in (Word(name), Word(name.lower() if name[1:] else name))
        return replace(front, suit=card[1] if self.suited else None, caption=name if named else None)

    def emblem(self, rank: Rank) -> Face:
        if rank == JOKERS[0][0]:
            return _JOKER
        emblem = self.pack.set_of(rank).emblem
        return Word(index(emblem.text)) if self.pack.id == CLASSIC.id and isinstance(emblem, Word) else emblem

    @property
    def wordy(self) -> bool:
        """Whether its chips and books must be wide enough for whole words."""
        return any(isinstance(each.emblem, Word) and len(each.emblem.text) > 2 for each in self.pack.sets)

    def tiles(self, room: Box, count: int, size: float, align: float) -> list[Box]:
        """Where chips or books go: squares of this size at most, or else word-shaped."""
        return (
            room.tiles(count, size * 2.3, align, aspect=0.36)
            if self.wordy
            else room.tiles(count, size, align)
        )

    def chip(self, rank: Rank, w: float, h: float | None = None) -> Chip:
        return Chip(w, h or w, self.emblem(rank), tint(rank))

    def small_card(self, rank: Rank, w: float, h: float | None = None) -> Chip:
        return Chip(w, h or w, self.emblem(rank), tint(rank), square=True)

    def book(self, rank: Rank, w: float, h: float) -> Chip:
        return Chip(w, h, self.emblem(rank), tint(rank), stacked=True)
