"""What stands where on each printed page, in tenths of a millimetre from its top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from gofish_game.engine import RANKS, SUITS
from gofish_game.packs.pack import Drawing, Pack, Pips
from gofish_game.words import classroom as words
from gofish_game.words.cast import deck_title, set_name
from gofish_game.words.languages import index

from ..art.basics import Label, Sprite, label
from ..art.cards import ASPECT, CardFront, PackArt
from ..art.faces import FaceArt, SuitSign
from ..geometry import Box
from ..paint.lettering import Font
from ..paint.picture import Item, Picture
from ..theme import INK, Theme

PAPERS = {"a4": Box(0, 0, 2100, 2970), "letter": Box(0, 0, 2159, 2794)}
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}

CARD = 600  # wide. Nine leave room for cut marks on either paper, clear of where a printer cannot reach
_ACROSS = _DOWN = 3
PER_PAGE = _ACROSS * _DOWN

_EDGE = 45  # left white all round, so that neither a slip of the scissors nor of the printer shows
_BAND, _OUTLINE, _PADDING = 24, 4, 48
_CAPTION, _INDEX, _PIP = 170, 96, 64
_COURTS = "JQK"
_MARK, _MARK_GAP, _GUIDE = 55, 15, "#c8ced4"


class Stroke(NamedTuple):
    """The edge of a box, which may be flat."""

    box: Box
    colour: str
    width: float


class Page(NamedTuple):
    paper: Box
    strokes: tuple[Stroke, ...]
    items: tuple[Item, ...]


def usual_paper() -> str:
    """For the country that the computer is set to."""
    countries = [locale["country"] for locale in pygame.system.get_pref_locales() if locale["country"]]
    return "letter" if countries and countries[0] in _LETTER_COUNTRIES else "a4"


def sheets(pack: Pack) -> int:
    return -(-len(pack.sets) * len(SUITS) // PER_PAGE)


def places(paper: Box) -> list[Box]:
    """Centred, so that the other side's fall behind them."""
    return Box.around(paper.cx, paper.cy, _ACROSS * CARD, _DOWN * CARD * ASPECT).grid(_ACROSS, _DOWN)


def pages(pack: Pack, paper: str, *, backs: bool) -> Iterator[Page]:
    """With `backs`, each page of faces is followed by its other side, for turning on the long edge."""
    whole, cards = PAPERS[paper], _cards(pack)
    block = Box.joined(*places(whole))
    for number in range(1, sheets(pack) + 1):
        dealt = list(zip(places(whole), cards, strict=False))
        boxes = [box for box, _ in dealt]
        strokes = [*_cut_marks(block, boxes), *(each for box, card in dealt for each in _frame(box, card))]
        faces = [item for box, card in dealt for item in _face(box.inset(_EDGE + _PADDING), card)]
        yield Page(whole, tuple(strokes), (*faces, *_footer(block, pack, number, backs=backs)))
        if backs:
            back = Sprite(CARD - 2 * _EDGE, CARD * ASPECT - 2 * _EDGE, "scenery/card-back")
            yield Page(whole, (), tuple(back.at(whole.w - box.cx, box.cy) for box in boxes))


def _cards(pack: Pack) -> Iterator[CardFront]:
    """As the game shows them, but never nameless: at a real table nothing else says what to ask for."""
    for first in range(0, len(pack.sets), len(RANKS)):
        some = replace(pack, sets=pack.sets[first : first + len(RANKS)], practise=False)
        for rank, each in zip(RANKS, some.sets, strict=False):
            for suit in SUITS:
                card = PackArt(some).front(rank + suit, CARD)
                is_picture = isinstance(card.face, Drawing)
                yield replace(card, caption=str(set_name(pack, each))) if is_picture else card


def _frame(box: Box, card: CardFront) -> list[Stroke]:
    band = box.inset(_EDGE + _BAND / 2)
    return [Stroke(band, INK, _BAND + 2 * _OUTLINE), Stroke(band, card.fill, _BAND)]


def _face(room: Box, card: CardFront) -> Picture:
    """What names a card is at the top, where it shows in a fan."""
    picture: Picture = []
    if card.rank and card.suit:
        picture += _index(room, card.rank, card.suit)
        if isinstance(card.face, Pips):
            picture += [Item(each.art, *_opposite(each, room), angle=180) for each in picture]
            middle = room.inset(_INDEX * (0.4 if card.rank in _COURTS else 0.9), _INDEX)
            return [FaceArt(middle.w, middle.h, card.face).over(room), *picture]
    if card.caption:
        indent = _INDEX if card.rank else 0
        picture.append(label(Box(room.x + indent, room.y, room.w - indent, _CAPTION), card.caption, 84))
        room = room._replace(y=room.y + _CAPTION, h=room.h - _CAPTION)
    return [FaceArt(room.w, room.h, card.face).over(room), *picture]


def _index(room: Box, rank: str, suit: str) -> Picture:
    x, colour = room.x + _INDEX / 2, Theme().suit_colour(suit)
    letter = Label(_INDEX, _INDEX * 1.1, index(rank), _INDEX, Font.HEADING, colour)
    return [letter.at(x, room.y + _INDEX / 2), SuitSign(_PIP, _PIP, suit).at(x, room.y + _INDEX + _PIP / 2)]


def _opposite(item: Item, room: Box) -> tuple[float, float]:
    return 2 * room.cx - item.x, 2 * room.cy - item.y


def _cut_marks(block: Box, cards: Sequence[Box]) -> list[Stroke]:
    """Marks in the margin for a guillotine, and faint lines for scissors."""
    before, marks = _MARK_GAP + _MARK, list[Box]()
    for x in (block.x + column * CARD for column in range(_ACROSS + 1)):
        marks += [Box(x, block.y - before, 0, _MARK), Box(x, block.bottom + _MARK_GAP, 0, _MARK)]
    for y in (block.y + row * CARD * ASPECT for row in range(_DOWN + 1)):
        marks += [Box(block.x - before, y, _MARK, 0), Box(block.right + _MARK_GAP, y, _MARK, 0)]
    return [*(Stroke(card, _GUIDE, 1.5) for card in cards), *(Stroke(mark, INK, 2.5) for mark in marks)]


def _footer(block: Box, pack: Pack, number: int, *, backs: bool) -> Picture:
    texts = (
        deck_title(pack),
        words.BOTH_SIDES if backs else "",
        words.SHEET.of(number=number, sheets=sheets(pack)),
    )
    boxes = Box(block.x, block.bottom + 8, block.w, 66).across(_ACROSS)
    return [label(box.inset(20, 0), text, 26) for box, text in zip(boxes, texts, strict=True) if text]
