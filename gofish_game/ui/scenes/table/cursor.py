"""The focus, a drag and a helping hand, on the parts of the table that are not buttons."""

import math

from gofish_game.engine.cards import Cards

from ...art.basics import Ring, icon
from ...art.buttons import FocusRing
from ...input.choice import Choice
from ...input.controller import Controller
from ...paint.picture import Picture
from ...theme import WHITE
from .board import Board
from .layout import PORTRAIT
from .rest import Dressing


def seat_id(seat: int) -> str:
    return f"seat:{seat}"


def dressed(dressing: Dressing, board: Board, controller: Controller, picked: Cards) -> Dressing:
    """With the cards that are raised, and the seats that are ringed."""
    seats = {seat: choice for seat in range(board.view.players) if (choice := controller.find(seat_id(seat)))}
    askable = tuple(
        seat
        for seat, choice in seats.items()
        if callable(choice.act)
        or (controller.drag and seat != board.view.seat and board.view.hand_sizes[seat])
    )
    return dressing._replace(
        focus=next((group.cards for group in board.groups if group.id == controller.focus), ()),
        picked=picked,
        dragged=next(
            (group.cards for group in board.groups if controller.drag and group.id == controller.drag.id), ()
        ),
        askable=askable,
        aimed=next((seat for seat in askable if seat_id(seat) == controller.focus), None),
    )


def marks(board: Board, controller: Controller, pointed_at: str | None) -> Picture:
    picture: Picture = []
    layout, dressing = board.layout, board.dressing
    for seat in dressing.askable:
        sign = icon("question", 64 if seat == dressing.aimed else 44)
        picture.append(sign.at(*layout.places[seat].inward(26, 24)))
    if target := controller.find(pointed_at):
        picture += _glove(board, target)
    if controller.drag and dressing.dragged:
        x, y = controller.drag.at
        picture.append(board.pack_art.front(dressing.dragged[-1], 104).at(x + 44, y + 54, angle=-8))
    return picture


def rings(board: Board, controller: Controller) -> Picture:
    """Under the ticker and the caption."""
    if controller.focus == "pond" and (pond := controller.find("pond")) and not pond.eager:
        return [Ring(pond.box.w, pond.box.h, WHITE, 8).over(pond.box)]
    box = board.layout.ticker
    return [FocusRing(box.w - 8, box.h - 8, 20).over(box)] if controller.focus == "log" else []


def _glove(board: Board, target: Choice) -> Picture:
    bounce = 9 * math.sin(board.life.clock * 5)
    glove, box = icon("pointer", 104), target.box
    for seat, place in enumerate(board.layout.places):
        if target.id == seat_id(seat):
            x, y = place.inward(PORTRAIT + 52 + bounce, 44)
            return [glove.at(x, y, angle=90 if place.align else -90)]
    # From below, as a finger would come, and clear of the caption above.
    if any(group.id == target.id for group in board.groups):  # at the corner, or it would hide the creature
        return [glove.at(box.right - 34 + bounce, box.cy + 84 + bounce, angle=220)]
    if target.id == "question":  # from above, since the picked card is just below
        return [glove.at(box.right - 56, box.y - 26 - bounce)]
    tip = box.cy + 30 if target.look is None else box.bottom - 16
    return [glove.at(box.cx + 10, tip + 44 + bounce, angle=180)]
