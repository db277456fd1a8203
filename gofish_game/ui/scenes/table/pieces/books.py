"""Each seat's books, riding its log."""

from gofish_game.engine import View

from ....world.layers import Layer, piled
from ....world.logs import log
from ..setup import Setup
from .kinds import LogPart, OfLog, Piece, Pieces, Rider


def pieces(view: View, setup: Setup) -> Pieces:
    laid: Pieces = {}
    for seat, (books, place) in enumerate(zip(view.books, setup.layout.places, strict=True)):
        if books:
            riders = (Rider(seat, number) for number in range(len(books)))
            wake, timber, tally = (OfLog(seat, part) for part in LogPart)
            parts: list[Piece] = [wake, timber, *riders, tally]
            items = log(books, setup.pack_art, place.log).items
            laid.update(zip(parts, piled(Layer.AFLOAT, place.log.bottom, items), strict=True))
    return laid
