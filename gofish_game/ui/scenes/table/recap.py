"""The handoff's recap, in pictures: what was taken from a person, then a row for each other seat."""

from gofish_game.engine import Asked, Booked, View
from gofish_game.match.past import Exchange, Losses, exchanges, losses_of, since_last_ask, since_last_turn
from gofish_game.words import log, party

from ...art.animals import Mood, head
from ...art.basics import Panel, heading, icon, label, panel, patch
from ...art.faces import FaceArt, SuitSign
from ...geometry import Box
from ...paint.picture import Picture
from ...theme import CREAM, tint
from .rest import Staging
from .strips import outcome


def picture(view: View, seat: int, box: Box, staging: Staging, reminders: bool) -> Picture:
    cast = staging.cast
    asks = since_last_turn(view.history, seat) if reminders else exchanges(view.history)[-1:]
    if not exchanges(view.history):
        box = Box.around(box.cx, box.cy, box.w * 0.8, 300)
        return [
            panel(box),
            icon("rod", 150).at(box.cx, box.y + 104),
            label(Box(box.x, box.y + 190, box.w, 80), log.EMPTY, 40),
        ]
    first_turn = not any(isinstance(event, Asked) and event.seat == seat for event in view.history)
    title = party.recap_title(cast, seat, first_turn=first_turn) if reminders else party.LAST_ASK
    others = [(seat + step) % view.players for step in range(1, view.players)]
    rows = others if reminders else [ask.seat for ask in asks]
    recent = since_last_ask(view.history, seat) if reminders else ()
    books = [event for event in recent if isinstance(event, Booked)]
    losses = losses_of(seat, asks, recent)

    things: list[Exchange | Booked] = [*asks, *books]
    top = 96 + (200 if losses else 80 if reminders else 0)
    counts = [max(1, sum(each.seat == other for each in things)) for other in rows]
    heights = _heights(counts, box.w - 150, box.h - top - 24)
    box = Box.around(box.cx, box.cy, box.w, top + sum(heights) + 24)
    drawn = [panel(box), heading(Box(box.x + 24, box.y + 12, box.w - 48, 76), title, 48)]
    if losses or reminders:
        drawn += _losses(seat, losses, Box(box.x + 24, box.y + 92, box.w - 48, top - 104), staging)
    y = box.y + top
    for other, h in zip(rows, heights, strict=True):
        drawn.append(head(cast.seats[other], min(h, 104)).at(box.x + 70, y + h / 2))
        own = [each for each in things if each.seat == other]
        drawn += _row(own, Box(box.x + 126, y, box.w - 150, h), staging)
        y += h
    return drawn


def _heights(counts: list[int], w: float, h: float) -> list[float]:
    """Rows of equal tiles, as large as lets them all fit without scrolling."""
    for tile in range(160, 8, -2):
        across = max(1, int(w / (tile * 1.55)))
        heights = [float(tile * -(-count // across)) for count in counts]
        if sum(heights) <= h:
            break
    return heights


def _losses(seat: int, losses: Losses, box: Box, staging: Staging) -> Picture:
    if not losses:
        return [patch(box, CREAM), label(box, party.NOTHING_TAKEN)]
    cast, y = staging.cast, box.y + 68
    line = Box(box.x + 10, box.bottom - 62, box.w - 20, 60)
    needed = sum(290 + 44 * len(cards) for cards in losses.values())
    squeeze = min(1, (box.w - 20) / needed)
    x = box.cx - needed * squeeze / 2
    drawn = [patch(box, CREAM), label(line, party.taken(cast, seat, losses), 30)]
    size = round(88 * squeeze)
    for taker, cards in losses.items():
        drawn.append(head(cast.seats[seat], size, Mood.DROOP).at(x + 52 * squeeze, y))
        x += 100 * squeeze
        for card in cards:
            drawn.append(staging.pack_art.front(card, 84 if squeeze > 0.7 else 56).at(x + 46 * squeeze, y))
            x += 44 * squeeze
        gainer = icon("waves", size) if taker is None else head(cast.seats[taker], size, Mood.GRIN)
        drawn += [icon("arrow", size // 2).at(x + 76 * squeeze, y), gainer.at(x + 146 * squeeze, y)]
        x += 190 * squeeze
    return drawn


def _row(things: list[Exchange | Booked], box: Box, staging: Staging) -> Picture:
    if not things:
        return [label(box, party.NO_ASKS, 28, "left")]
    drawn: Picture = []
    for thing, cell in zip(things, box.tiles(len(things), 250, aspect=1 / 1.55), strict=True):
        tile = cell.inset(cell.h * 0.07)
        w, h = int(tile.w), int(tile.h)
        if isinstance(thing, Booked):
            drawn.append(staging.pack_art.book(thing.rank, h * 0.85, h).at(tile.cx - h * 0.3, tile.cy))
            drawn.append(icon("book", h // 2).at(tile.cx + h * 0.42, tile.cy))
            continue
        drawn += [
            Panel(w, h, tint(thing.want[0]), h * 0.2, None).over(tile),
            FaceArt(h * 0.92, h * 0.92, staging.pack_art.emblem(thing.want[0])).at(
                tile.x + h * 0.52, tile.cy
            ),
            head(staging.cast.seats[thing.target], h * 0.58).at(
                tile.right - h * 0.34, tile.bottom - h * 0.32
            ),
            outcome(thing, max(28, h * 0.38)).at(tile.right - h * 0.2, tile.y + h * 0.14),
        ]
        if suit := thing.want[1:]:
            drawn.append(SuitSign(h * 0.26, h * 0.26, suit).at(tile.x + h * 0.16, tile.y + h * 0.16))
    return drawn
