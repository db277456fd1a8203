"""Each seat's books, riding its log, the leader's pennant and the Shark's net."""

from collections.abc import Sequence

from gofish_game.engine import Rank, View
from gofish_game.match.drama import leader

from ....art.basics import Sprite
from ....geometry import Box
from ....paint.picture import Item
from ....world.layers import Layer, piled
from ....world.logs import log
from ....world.net import net_over
from ..setup import Setup
from .kinds import LogPart, OfLog, Pennant, Piece, Pieces, Rider

_PENNANT = (0.78, 1.0)  # its size, in heights of the log: any taller and it would cover a name
_NET = 0.8  # of the log's height
_PLANTED = 22  # how far it overlaps the end of the timber


def pieces(view: View, setup: Setup) -> Pieces:
    laid: Pieces = {}
    contest = setup.cast.contest
    leading = None if contest.has_teams else leader(view)
    for seat, (books, place) in enumerate(zip(view.books, setup.layout.places, strict=True)):
        netting = seat == contest.shark
        if netting or (books and not contest.frees(seat)):
            riders = (Rider(seat, number) for number in range(len(books)))
            wake, timber, tally, net = (OfLog(seat, part) for part in LogPart)
            parts: list[Piece] = [wake, timber, *riders, tally]
            if seat == leading:
                parts, items = [Pennant(seat), *parts], _with_pennant(books, setup, place.log)
            else:
                items = log(books, setup.pack_art, place.log).items
            if netting:
                parts.insert(-1, net)
                items.insert(-1, net_over(items[1].box, place.log.h * _NET))
            laid.update(zip(parts, piled(Layer.AFLOAT, place.log.bottom, items), strict=True))
    return laid


def _with_pennant(books: Sequence[Rank], setup: Setup, room: Box) -> list[Item]:
    w, h = (round(room.h * share) for share in _PENNANT)
    shorter = log(books, setup.pack_art, room._replace(w=room.w - w + _PLANTED))
    timber = shorter.timber.box
    pennant = Sprite(w, h, "scenery/pennant").at(timber.right - _PLANTED + w / 2, timber.cy - h / 2)
    return [pennant, *shorter.items]
