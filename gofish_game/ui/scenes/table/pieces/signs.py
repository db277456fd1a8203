"""What is known of each seat: its latest asks or Sonar's marks by its head, or its open hand on a raft."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pygame

from gofish_game import coach
from gofish_game.engine import Rank, View
from gofish_game.engine.cards import Cards
from gofish_game.match.past import exchanges, latest_turns, since_last_turn

from ....art.animals import portrait
from ....art.basics import Panel, badge, icon
from ....art.cards import PackArt
from ....art.faces import SuitSign
from ....art.outcomes import outcome
from ....geometry import Box
from ....paint.brush import Brush
from ....paint.picture import Art, art
from ....theme import INK, WHITE
from ....world.layers import HAIR, Layer, Placed
from ..layout import Layout, Place
from ..setup import Reminder, Setup
from .kinds import Pieces, Raft, RaftOwner, Sign

_LATEST_ASKS = 3
_BUBBLE, _ON_A_RAFT = 66, 84  # the largest that a sign is
_CORNER, _STAMP = 28, 34
_OWNER = 60
_POLE = 30  # how thick a raft's poles are


class Mark(NamedTuple):
    rank: Rank
    corner: Art | None
    faint: bool = False


@art
class Poles(Art):
    """A raft."""

    def draw(self, brush: Brush) -> pygame.Surface:
        count = max(2, round(self.h / _POLE))
        thick = self.h / count
        body = f'<ellipse cy="{self.h / 2}" rx="{self.w / 2 + 10}" ry="10" fill="{WHITE}" opacity="0.35"/>'
        for pole in range(count):
            w, y = self.w - 10 * (count - 1 - pole), pole * thick - self.h / 2
            paint = f'fill="{("#e9c487", "#dcb06f")[pole % 2]}" stroke="{INK}" stroke-width="3"'
            body += f'<rect x="{-w / 2}" y="{y}" width="{w}" height="{thick}" rx="{thick / 2}" {paint}/>'
        return brush.shapes(body, self.w + 24, self.h + 24)


@art
class Stamp(Art):
    """Sonar's tick or cross, on white so that it reads on any water."""

    drawing: str

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h + 2)
        sheet.put(Panel(self.w, self.h, WHITE, self.w / 2, line=2.5))
        sheet.put(icon(self.drawing, self.w * 0.74))
        return sheet.surface


def pieces(view: View, setup: Setup, reminder: Reminder) -> Pieces:
    laid: Pieces = {}
    places, pack_art = setup.layout.places, setup.pack_art
    if view.open_hands:
        for seat, hand in enumerate(view.open_hands):
            if hand and seat != view.seat:
                laid |= _raft(seat, _open(hand, pack_art), places[seat], setup)
    hidden = [seat for seat in range(view.players) if not view.open_hands or not view.open_hands[seat]]
    if hidden and reminder is not Reminder.NOTHING and view.history:
        known = _sonar(view) if reminder is Reminder.SONAR else _asks(view)
        for seat, marks in (
            (seat, known[seat]) for seat in hidden if view.hand_sizes[seat] or not view.open_hands
        ):
            tiles = _bubbles(places[seat], len(marks), pack_art, setup.layout.score)
            # Whoever is on turn may lean across their own.
            at = (Layer.AFLOAT, places[seat].mooring.y - 1) if seat == view.turn else (Layer.SIGNS, 0)
            laid |= _signs(seat, marks, tiles, pack_art.chip, *at)
    return laid


def rafts(view: View, layout: Layout) -> tuple[Box, ...]:
    """Where the open hands are."""
    hands = enumerate(view.open_hands or ())
    return tuple(layout.places[seat].raft for seat, hand in hands if hand and seat != view.seat)


def _towards(face: Box, room: Box) -> float:
    """How tiles line up in their room, to be near their owner."""
    return 0.5 if room.x < face.cx < room.right else 1 if room.cx < face.cx else 0


def _bubbles(place: Place, count: int, pack_art: PackArt, score: Box) -> list[Box]:
    by_the_head = [box for box in place.by_the_head if not box.meets(score)]
    if count <= len(by_the_head) and not pack_art.wordy:
        return by_the_head[:count]
    room = place.signs
    tiles = pack_art.tiles(room, count, _BUBBLE, _towards(place.face, room))
    return [tile._replace(y=tile.y + room.bottom - tiles[-1].bottom) for tile in tiles]


def _raft(seat: int, marks: list[Mark], place: Place, setup: Setup) -> Pieces:
    room, pack_art = place.raft, setup.pack_art
    tiles = pack_art.tiles(room.inset(10, 4), len(marks), _ON_A_RAFT, _towards(place.face, room))
    left, right = min(tile.x for tile in tiles), max(tile.right for tile in tiles)
    h = tiles[-1].bottom - room.y + 4
    raft = Poles(round(right - left + 20), round(h * 0.8)).at((left + right) / 2, room.y + h * 0.6)
    signs = _signs(seat, marks, tiles, pack_art.small_card, Layer.SIGNS, 0)
    if room.bottom < place.hull.y:  # it floats off towards other boats
        face = portrait(setup.cast.seats[seat], _OWNER).at(left - _OWNER / 2, raft.y)
        signs[RaftOwner(seat)] = Placed(Layer.SIGNS, 0, face)
    return {Raft(seat): Placed(Layer.AFLOAT, room.bottom, raft), **signs}


def _signs(
    seat: int,
    marks: list[Mark],
    tiles: list[Box],
    draw: Callable[[Rank, float, float], Art],
    layer: Layer,
    depth: float,
) -> Pieces:
    laid: Pieces = {}
    seen: Counter[Rank] = Counter()
    for mark, tile in zip(marks, tiles, strict=True):
        seen[mark.rank] += 1
        sign = draw(mark.rank, int(tile.w) - 4, int(tile.h) - 4).at(
            *tile.centre, alpha=0.75 if mark.faint else 1
        )
        laid[Sign(seat, mark.rank, seen[mark.rank])] = Placed(layer, depth, sign)
        if mark.corner:
            corner = mark.corner.at(tile.right - 11, tile.bottom - (min(12, tile.h * 0.15)))
            laid[Sign(seat, mark.rank, seen[mark.rank], corner=True)] = Placed(layer, depth + HAIR, corner)
    return laid


def _sonar(view: View) -> list[list[Mark]]:
    has, lacks = Stamp(_STAMP, _STAMP, "tick"), Stamp(_STAMP, _STAMP, "cross")
    return [
        [Mark(rank, has) for rank in known.holds] + [Mark(rank, lacks, faint=True) for rank in known.lacks]
        for known in coach.marks(view)
    ]


def _asks(view: View) -> list[list[Mark]]:
    """The room is reminded of each seat's latest turn, and a player of what came since their own."""
    history = view.history
    asks = latest_turns(exchanges(history)) if view.seat is None else since_last_turn(history, view.seat)
    asks = [ask for ask in asks if ask.want[0] not in view.books[ask.seat]]  # those are on the log now
    return [
        [Mark(ask.want[0], outcome(ask, _CORNER)) for ask in asks if ask.seat == seat][-_LATEST_ASKS:]
        for seat in range(view.players)
    ]


def _open(hand: Cards, pack_art: PackArt) -> list[Mark]:
    if pack_art.suited:
        return [Mark(card[0], SuitSign(20, 20, card[1]) if card[1].isalpha() else None) for card in hand]
    counts = Counter(card[0] for card in hand)
    return [Mark(rank, badge(str(count), _CORNER) if count > 1 else None) for rank, count in counts.items()]
