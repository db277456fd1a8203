"""The focus, a drag and a helping hand, on the parts of the table that are not buttons."""

import math

from ...art.basics import Ring, icon
from ...geometry import HEIGHT
from ...input.choice import Choice
from ...input.controller import Controller
from ...paint.picture import Item, Picture
from ...theme import SUN, WHITE
from ...world.layers import Layer, Placed
from .board import Board
from .setup import Arrangement

POND = "pond"
_FLOATING = "fish:"

_GLOVE = icon("pointer", 104)
_BOUNCE = 9


def seat_id(seat: int) -> str:
    return f"seat:{seat}"


def floating_id(spot: int) -> str:
    return f"{_FLOATING}{spot}"


def with_focus(arrangement: Arrangement, board: Board, controller: Controller) -> Arrangement:
    """With the cards that are raised, and the seats that are ringed."""
    seats = {seat: choice for seat in range(board.view.players) if (choice := controller.find(seat_id(seat)))}
    askable = tuple(
        seat
        for seat, choice in seats.items()
        if (arrangement.picked and callable(choice.act))
        or seat == arrangement.aimed
        or (controller.drag and seat != board.view.seat and board.view.hand_sizes[seat])
    )
    cards = {group.id: group.cards for group in board.groups}
    return arrangement._replace(
        focus=cards.get(controller.focus or "", ()),
        dragged=cards.get(controller.drag.id, ()) if controller.drag else (),
        askable=askable,
        aimed=next((seat for seat in askable if seat_id(seat) == controller.focus), arrangement.aimed),
    )


def on_the_water(controller: Controller) -> list[Placed]:
    if controller.focus == POND and (pond := controller.find(POND)):
        return [Placed(Layer.SURFACE, 0, Ring(pond.box.w, pond.box.h, WHITE, 8).over(pond.box))]
    if (controller.focus or "").startswith(_FLOATING) and (card := controller.find(controller.focus)):
        ring = Ring(card.box.w * 1.45, card.box.w * 0.8, SUN, 9).over(card.box)
        return [Placed(Layer.SURFACE, HEIGHT, ring)]
    return []


def in_front(board: Board, controller: Controller, pointed_at: str | None) -> Picture:
    picture = [_glove(board, target)] if (target := controller.find(pointed_at)) else []
    if controller.drag and (dragged := board.arrangement.dragged):
        x, y = controller.drag.at
        picture.append(board.pack_art.front(dragged[-1], 104).at(x + 44, y + 54, angle=-8))
    return picture


def _glove(board: Board, target: Choice) -> Item:
    """Mostly from below, as a finger would come."""
    bounce, box = _BOUNCE * math.sin(board.clock * 5), target.box
    if any(group.id == target.id for group in board.groups):  # at the corner, or it would hide the creature
        return _GLOVE.at(box.right - 34 + bounce, box.cy + 64 + bounce, angle=220)
    if target.id in ("question", "go-fish", "hide"):  # from above, since the hand is just below
        return _GLOVE.at(box.right - 56, box.y - 26 - bounce)
    if target.id.startswith(_FLOATING):
        return _GLOVE.at(box.cx + 8, box.cy + 64 + bounce, angle=180)
    if box.bottom > HEIGHT - _GLOVE.h:  # there is no room below
        return _GLOVE.at(box.right - 10 + bounce, box.cy + 30 + bounce, angle=240)
    return _GLOVE.at(box.cx + box.w * 0.3, box.bottom + 20 + bounce, angle=180)
