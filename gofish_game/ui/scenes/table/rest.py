"""The table at rest: a pure function of one view, the layout, and how the player has dressed it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gofish_game.engine import Card, View
from gofish_game.engine.cards import Cards
from gofish_game.match.hand_order import HandOrder
from gofish_game.words import table as words
from gofish_game.words.cast import Cast

from ...art.basics import Panel, disc
from ...art.bubbles import Plate
from ...art.cards import PackArt
from ...art.scenery import Shore
from ...geometry import Box
from ...motion.glide import Pieces
from ...paint.picture import Item, Picture
from ...theme import ANIMAL_COLOURS, CORAL, WHITE, Theme
from . import hand, pond, seats, strips, talk
from .layout import PORTRAIT, Layout


class Dressing(NamedTuple):
    order: HandOrder = HandOrder()
    strip: strips.Strip = strips.Strip.NOTHING
    focus: Cards = ()
    picked: Cards = ()
    new: frozenset[Card] = frozenset()
    askable: tuple[int, ...] = ()  # seats
    aimed: int | None = None
    dragged: Cards = ()


@dataclass(frozen=True)
class Staging:
    """What stays the same through a game, until the window or the theme changes."""

    layout: Layout
    cast: Cast
    pack_art: PackArt
    theme: Theme


@lru_cache(maxsize=1)
def shore(layout: Layout, water: str) -> Item:
    whole, jetty = layout.screen.whole, layout.tray._replace(y=layout.tray.y + 64)
    # In a fixed order, so that moving the dealer does not make it another drawing.
    patches = tuple(sorted(place.box for place in layout.places))
    return Shore(whole.w, whole.h, layout.pond, water, jetty, patches).over(whole)


def targets(layout: Layout, dressing: Dressing) -> Pieces:
    """A ring behind each seat that can be asked: a wider, bolder one for the seat in focus."""
    return {
        ("target", seat): (
            disc(PORTRAIT + 44, CORAL) if seat == dressing.aimed else disc(PORTRAIT + 22, WHITE)
        ).at(*layout.places[seat].face)
        for seat in dressing.askable
    }


def table(view: View, staging: Staging, strip: strips.Strip) -> Pieces:
    """All that lies under the hand."""
    layout = staging.layout
    laid = pond.floating(view, layout.pond)
    if view.history:
        count = Plate(150, 46, words.pond_count(view.pond), 28)
        laid["pond-count"] = count.at(layout.pond.cx + layout.pond.w * 0.22, layout.pond.y + 24)
    laid |= seats.turn_halo(view, layout)
    for seat, place in enumerate(layout.places):
        laid |= seats.pieces(view, seat, place, staging.cast, staging.pack_art, staging.theme)
    return laid | strips.pieces(view, strip, layout, staging.pack_art)


def groups(view: View, staging: Staging, order: HandOrder) -> tuple[hand.Group, ...]:
    tray, pack_art = staging.layout.tray.inset(12, 0), staging.pack_art
    overlaps = hand.overlaps_for(pack_art)
    return hand.arrange(order.groups(view.hand), tray, overlaps, wordy=not pack_art.pack.indexed)


def mat(view: View, staging: Staging) -> Picture:
    """At a party the tray is beside someone else's seat, so a hand lies on a mat of its owner's colour."""
    if view.seat is None or staging.cast.you is not None:
        return []
    owner, tray = staging.cast.seats[view.seat], staging.layout.tray
    box = Box(tray.x + 14, tray.y + 78, tray.w - 28, tray.h)
    return [Panel(box.w, box.h, ANIMAL_COLOURS[owner.animal], 32).over(box)]


def front(view: View, staging: Staging, dressing: Dressing, *, talking: bool) -> Pieces:
    """The hand, and what is being said."""
    held = groups(view, staging, dressing.order)
    laid = hand.pieces(held, staging.pack_art, dressing.focus, dressing.picked, dressing.new)
    for card in dressing.dragged:
        laid["hand", card] = laid["hand", card]._replace(alpha=0.4)
    if talking:
        laid |= talk.pieces(view, staging.layout, staging.cast, staging.pack_art, staging.theme)
    return laid
