"""The strip of chips at each seat: its recent asks, or else its open hand or what Sonar knows."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from gofish_game.coach import marks
from gofish_game.engine import Rank, View
from gofish_game.match.past import Exchange, exchanges, since_last_turn

from ...art.basics import badge, icon
from ...art.cards import PackArt
from ...art.faces import SuitSign
from ...geometry import Box
from ...motion.glide import Pieces
from ...paint.picture import Art
from ...theme import MINT
from .layout import Layout
from .seats import book_tiles

_ASK_CHIP = 52  # only as many of the latest asks are shown as keep this size
_OPEN_CHIP = 88


class Strip(Enum):
    NOTHING = auto()
    ASKS = auto()
    SONAR = auto()


class Mark(NamedTuple):
    rank: Rank
    corner: Art | None
    faint: bool = False


def pieces(view: View, strip: Strip, layout: Layout, pack_art: PackArt) -> Pieces:
    laid: Pieces = {}
    corners: Pieces = {}
    for seat, (place, found) in enumerate(zip(layout.places, _marks(view, strip, pack_art), strict=True)):
        top = max(
            (tile.bottom + 2 for tile in book_tiles(view, seat, place, pack_art)), default=place.shelf.y
        )
        room = Box(place.shelf.x, top, place.shelf.w, place.shelf.bottom - top)
        if strip is Strip.ASKS and not view.open_hands:
            w, h = (_ASK_CHIP * 2, _ASK_CHIP * 0.72) if pack_art.wordy else (_ASK_CHIP, _ASK_CHIP)
            found = found[-int(room.w // w) * max(1, int(room.h // h)) :]
        size = _OPEN_CHIP if view.open_hands else 64
        seen: Counter[Rank] = Counter()
        for mark, tile in zip(found, pack_art.tiles(room, len(found), size, place.align), strict=True):
            seen[mark.rank] += 1
            key = (seat, mark.rank, seen[mark.rank])
            chip = pack_art.chip(mark.rank, int(tile.w) - 5, int(tile.h) - 5)
            laid["chip", key] = chip.at(tile.cx, tile.cy, alpha=0.75 if mark.faint else 1)
            if mark.corner:
                corners["corner", key] = mark.corner.at(
                    tile.right - 9, tile.bottom - (4 if pack_art.wordy else 10)
                )
    return laid | corners


def outcome(exchange: Exchange, size: float) -> Art:
    """A small sign for how an ask went."""
    if exchange.caught:
        return badge(f"+{len(exchange.caught)}", size, MINT)
    return icon("star" if exchange.lucky else "waves", size)


def _marks(view: View, strip: Strip, pack_art: PackArt) -> list[list[Mark]]:
    seats = range(view.players)
    if view.open_hands:
        return [[] if seat == view.seat else _open(view.open_hands[seat], pack_art) for seat in seats]
    if strip is Strip.NOTHING or not view.history:
        return [[] for _ in seats]
    if strip is Strip.SONAR:
        has, lacks = icon("tick", 28), icon("cross", 26)
        return [
            [Mark(rank, has) for rank in known.holds]
            + [Mark(rank, lacks, faint=True) for rank in known.lacks]
            for known in marks(view)
        ]
    if view.seat is None:  # the room is reminded of each seat's latest turn
        asks = _latest_turns(exchanges(view.history))
    else:
        asks = since_last_turn(view.history, view.seat)
    return [[Mark(ask.want[0], outcome(ask, 28)) for ask in asks if ask.seat == seat] for seat in seats]


def _open(hand: tuple[str, ...], pack_art: PackArt) -> list[Mark]:
    if pack_art.suited:
        return [Mark(card[0], SuitSign(20, 20, card[1]) if card[1].isalpha() else None) for card in hand]
    counts = Counter(card[0] for card in hand)
    return [Mark(rank, badge(str(count), 26) if count > 1 else None) for rank, count in counts.items()]


def _latest_turns(asks: list[Exchange]) -> list[Exchange]:
    latest: dict[int, list[Exchange]] = {}
    previous = None
    for ask in asks:
        if ask.seat != previous:
            latest[ask.seat], previous = [], ask.seat
        latest[ask.seat].append(ask)
    return [ask for turn in latest.values() for ask in turn]
