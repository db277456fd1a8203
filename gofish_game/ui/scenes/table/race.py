"""How the sides stand, in the screen's corner: two flags and their books, or the race against the Shark."""

from gofish_game.engine import Booked, Rank, View
from gofish_game.match.contest import books_in, books_in_all
from gofish_game.match.seats import TEAMS
from gofish_game.words import verbatim
from gofish_game.words.cast import Cast

from ...art.animals import head
from ...art.basics import Panel, disc, heading, icon
from ...art.cards import PackArt
from ...art.faces import FaceArt
from ...geometry import Box
from ...paint.picture import Art, Picture
from ...theme import CREAM, MIST, PAPER, SKY, SUN, WHITE
from ...world.net import Net

_PLACE, _SIGN, _PAD = 52, 54, 8  # the largest place in a lane, and the picture at its start


def picture(view: View, cast: Cast, pack_art: PackArt, room: Box) -> Picture:
    """Nothing, if each boat plays for itself."""
    if cast.contest.net:
        return _shark(view, cast, pack_art, room)
    return _teams(view, cast, room) if cast.contest.has_teams else []


def _teams(view: View, cast: Cast, room: Box) -> Picture:
    """The one that is ahead is golden, and taller."""
    contest, picture = cast.contest, []
    flags = (cast.seats[side[0]].team for side in contest.sides)
    by_flag = dict(zip(flags, contest.totals(books_in(view)), strict=True))
    totals = [by_flag.get(flag, 0) for flag in TEAMS]
    for flag, total, box in zip(TEAMS, totals, room.across(2, 12), strict=True):
        ahead = total > min(totals)
        box = box.inset(0, 0 if ahead else 10)
        picture += [
            Panel(box.w, box.h, SUN if ahead else PAPER, 28, shadow=True).over(box),
            icon(f"team-{flag}", 76).at(box.x + 54, box.cy),
            heading(Box(box.x + 96, box.y + 4, box.w - 106, box.h - 8), verbatim(total), 72),
        ]
    return picture


def _shark(view: View, cast: Cast, pack_art: PackArt, box: Box) -> Picture:
    """A lane for each side, with a place for every book that it needs."""
    contest = cast.contest
    assert contest.net and contest.shark is not None
    laid = [event for event in view.history if isinstance(event, Booked)]
    freed = [book.rank for book in laid if book.seat != contest.shark]
    to_free = max(1, books_in_all(view) - contest.net + 1)
    size = min(_PLACE, int((box.w - _SIGN - 3 * _PAD) / max(to_free, contest.net)))
    w = _SIGN + 3 * _PAD + size * max(to_free, contest.net)
    box = Box(box.right - w, box.y, w, box.h)
    free, netted = box.inset(_PAD, 4).down(2)
    net = Net(size * contest.net, size - 8)
    return [
        Panel(box.w, box.h, CREAM, 26, shadow=True).over(box),
        *_lane(pack_art, free, icon("waves", _SIGN - 8), disc(size - 4, SKY, WHITE), freed, to_free),
        *_lane(
            pack_art,
            netted,
            head(cast.seats[contest.shark], _SIGN),
            disc(size - 4, MIST, None),
            list(view.books[contest.shark]),
            contest.net,
        ),
        net.at(netted.x + _SIGN + _PAD + net.w / 2, netted.cy + 2),
    ]


def _lane(pack_art: PackArt, lane: Box, sign: Art, place: Art, books: list[Rank], needed: int) -> Picture:
    step = place.w + 4
    xs = [lane.x + _SIGN + _PAD + step * (number + 0.5) for number in range(needed)]
    filled = (
        icon("tick", step) if pack_art.wordy else FaceArt(step, step, pack_art.emblem(r)) for r in books
    )
    return [
        sign.at(lane.x + _SIGN / 2, lane.cy),
        *(place.at(x, lane.cy) for x in xs),
        *(art.at(x, lane.cy) for art, x in zip(filled, xs, strict=False)),
    ]
