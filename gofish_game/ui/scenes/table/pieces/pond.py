"""The pond is the draw pile: one floating card for each card left."""

import math
from functools import lru_cache
from random import Random

import pygame

from gofish_game.engine import View
from gofish_game.words import table as words

from ....art.basics import badge
from ....art.cards import back_shapes
from ....geometry import Box, Point
from ....paint.brush import Brush
from ....paint.picture import Art, Item, art
from ....theme import INK, SUN, WHITE
from ....world.layers import Layer, Placed
from ..layout import Layout
from ..setup import Hooked
from .kinds import Pieces, PondCard, PondCount

_COUNTED = 5  # so few cards show their count
_BESIDE = ((0, -54), (-120, 0), (120, 0), (0, 54))  # where the count may be, from a card
_FLAT = 0.58  # how much the water's slant shortens what lies on it
_ROOMY = 132  # from one card to the next, where there is room
_FRAME = (132, 84)  # of a card of full size, with its ring


@art
class FloatingCard(Art):
    """It has no identity, so no picture can give a hidden card away."""

    turn: int

    def draw(self, brush: Brush) -> pygame.Surface:
        lying = f"scale(1 {_FLAT}) rotate({self.turn})"
        shadow = f'<rect x="-35" y="-48" width="70" height="96" rx="12" fill="{INK}" opacity="0.22"/>'
        body = f'<ellipse cy="4" rx="63" ry="35" fill="none" stroke="{WHITE}" stroke-width="3" opacity=".3"/>'
        body += (
            f'<g transform="translate(1 7) {lying}">{shadow}</g><g transform="{lying}">{back_shapes()}</g>'
        )
        return brush.shapes(f'<g transform="scale({self.w / _FRAME[0]})">{body}</g>', self.w, self.h)


def in_order(view: View, hooked: Hooked) -> list[int]:
    """The spots of the cards afloat. The last is drawn next, unless a person has chosen another."""
    spots = list(range(_at_the_deal(view)))
    for left, spot in hooked:
        spots.remove(spot)
        spots.insert(left - 1, spot)
    return spots[: view.pond]


def floating(view: View, layout: Layout, hooked: Hooked) -> dict[int, Placed]:
    cards = _floating(layout, _at_the_deal(view))
    return {spot: cards[spot] for spot in in_order(view, hooked)}


def pieces(view: View, layout: Layout, hooked: Hooked) -> Pieces:
    afloat = floating(view, layout, hooked)
    laid: Pieces = {PondCard(spot): card for spot, card in afloat.items()}
    if 0 < view.pond <= _COUNTED:
        count = badge(words.POND_COUNT.of(count=view.pond), 50, SUN)
        laid[PondCount()] = Placed(Layer.SIGNS, 0, _by_the_cards(count, afloat, layout))
    return laid


def _by_the_cards(count: Art, afloat: dict[int, Placed], layout: Layout) -> Item:
    """Over the card nearest the middle, unless it would hide a boat, its books or another card there."""
    cards, taken = [afloat[spot].item.centre for spot in sorted(afloat)], _taken(layout)
    tries = (count.at(x + across, y + down) for across, down in _BESIDE for x, y in cards)
    return min(tries, key=lambda item: (any(map(item.box.meets, taken)), any(map(item.box.holds, cards))))


def _taken(layout: Layout) -> list[Box]:
    return [box for place in layout.places for box in (place.hull, place.log, *[place.raft] * layout.rafts)]


def _at_the_deal(view: View) -> int:
    return len(view.rules.cards()) - view.players * view.rules.hand_size(view.players)


@lru_cache(maxsize=4)
def _floating(layout: Layout, count: int) -> list[Placed]:
    """Fixed for the game and unrelated to the deck, so where a card floats says nothing about it."""
    pond, gap, rng = layout.pond, _ROOMY, Random(count)
    while len(spots := _spots(layout, gap)) < count:
        gap -= 4
    # The pond empties from its edges, more or less, so that the last cards are together.
    spots.sort(key=lambda spot: math.hypot((spot.x - pond.cx) / pond.w, (spot.y - pond.cy) / pond.h / 1.5))
    order = sorted(range(count), key=lambda place: place + rng.uniform(0, count * 0.7))
    floating = []
    for x, y in (spots[place] for place in order):
        x, y = x + rng.uniform(-0.13, 0.13) * gap, y + rng.uniform(-0.06, 0.06) * gap
        size = round(min(1, gap / 108) * (0.78 + 0.3 * (y - pond.y) / pond.h) * 12) / 12
        card = FloatingCard(round(_FRAME[0] * size), round(_FRAME[1] * size), rng.randrange(-75, 76, 15))
        floating.append(Placed(Layer.SURFACE, y, card.at(round(x), round(y))))
    return floating


def _spots(layout: Layout, gap: float) -> list[Point]:
    """Staggered rows, clear of every boat, log and raft."""
    pond, down = layout.pond, gap * 0.5
    taken = _taken(layout)
    reach = int(pond.w / gap)
    spots = (
        Box.around(pond.cx + (column + row % 2 / 2) * gap, pond.bottom - (row + 0.5) * down, gap, down)
        for row in range(int(pond.h / down))
        for column in range(-reach, reach + 1)
    )
    return [box.centre for box in spots if pond.holds(box.centre) and not any(map(box.meets, taken))]
