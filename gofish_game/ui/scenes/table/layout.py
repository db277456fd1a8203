"""Where things stand at the table, for a screen and a number of seats."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gofish_game.match.contest import Contest

from ...geometry import HEIGHT, Box, Point, Screen
from ...world import rig
from ...world.mooring import Mooring

KNOB, BIG_KNOB = 88, 116  # the sizes of round buttons
ABOVE_HAND = 702  # how far down a prompt's own buttons stand

_WIDEST = 2200  # on a wider screen the table keeps to the middle
_MARGIN = 10
_CORNERS = KNOB + 40  # how far down the buttons and the score reach
_WIDEST_WORDS = 1300
_POINTS, _SIDES = 230, 390  # how wide the score is
_FRONT = Mooring(192, 970, 0.88)  # from the table's left

# Clockwise from the front seat, by the number of seats: the share of the way across, then y and scale.
_AROUND = {
    2: ((0.68, 462, 1.05),),
    3: ((0.27, 460, 0.95), (0.77, 530, 1.05)),
    4: ((0.2, 520, 0.9), (0.51, 410, 0.82), (0.83, 570, 0.95)),
    5: ((0.125, 535, 0.82), (0.375, 405, 0.78), (0.625, 405, 0.78), (0.875, 610, 0.88)),
    6: ((0.1, 550, 0.8), (0.3, 425, 0.76), (0.5, 390, 0.74), (0.7, 425, 0.76), (0.9, 650, 0.86)),
}
_COLUMN = 410  # how much of the screen's width a boat needs, in its own units
_WITH_RAFT = (452, 0.8)  # the nearest and largest that a boat can be with a raft and a log in front of it

# In a boat's own units.
_LOG = Box(-200, 18, 400, 88)
_FLOAT = Point(222, 26)
_BY_THE_HEAD = (Point(-134, -250), Point(-128, -326), Point(-96, -396))

_BANK = Box(0, 0, 370, 404)  # every water has land here
_LOG_HEIGHT, _NET_HEIGHT = 64, 104  # at the least
_RAFT = (520.0, 104.0)  # at the most
_FRONT_RAFT, _FLAG_ROOM = 380, 30  # its width, and the room for its owner's face
_GOAL = (300, 100)
_SIGNS = (420.0, 130.0)


class Place(NamedTuple):
    mooring: Mooring
    log: Box
    signs: Box  # for more signs than fit by the head
    raft: Box  # for an open hand
    float: Point  # where a line that is cast at this boat lands

    @property
    def box(self) -> Box:
        """The sailor and the boat."""
        return self.mooring.box(rig.OUTLINE)

    @property
    def face(self) -> Box:
        return self.mooring.box(rig.FACE_BOX)

    @property
    def fans(self) -> list[Box]:
        """Where its cards are held, whichever way it has turned."""
        return [self.mooring.turned(turned).box(rig.HAND_BOX) for turned in (False, True)]

    @property
    def hull(self) -> Box:
        return self.mooring.box(rig.HULL_BOX)

    @property
    def name(self) -> Box:
        return self.mooring.box(rig.NAME_BOX)

    @property
    def rod(self) -> Box:
        return self.mooring.box(rig.ROD_BOX)

    @property
    def by_the_head(self) -> list[Box]:
        size = max(50, 74 * self.mooring.scale)
        return [Box.around(*self.mooring.point(*spot), size, size) for spot in _BY_THE_HEAD]


@dataclass(frozen=True, eq=False)
class Layout:
    screen: Screen
    places: tuple[Place, ...]  # by seat
    rafts: bool  # whether hands are open
    pond: Box
    tray: Box  # where the hand stands, on the jetty
    knobs: tuple[Box, Box, Box]  # top left
    goal: Box  # on the trip. In other games it is the last knob's place
    score: Box
    hint: Box
    sonar: Box

    @property
    def sky(self) -> Point:
        """Where words for everyone would like to be."""
        return Point(self.screen.box.cx, 60)

    @property
    def sky_width(self) -> float:
        """Between the buttons and the score."""
        return min(_WIDEST_WORDS, self.score.x - self.goal.right - 3 * _MARGIN)

    @property
    def centre_stage(self) -> Point:
        """Where a card is held up for all to see."""
        return Point(self.pond.cx, self.pond.cy - 40)


@lru_cache(maxsize=8)
def layout(
    screen: Screen,
    players: int,
    front: int,
    *,
    rafts: bool,
    contest: Contest | None = None,
    goal: bool = False,
    replay: bool = False,
) -> Layout:
    table = Box.around(screen.box.cx, HEIGHT / 2, min(screen.width, _WIDEST), HEIGHT)
    first, second, third = (Box.around(64 + 102 * place, 62, KNOB, KNOB) for place in range(3))
    w = _SIDES if contest and contest.has_teams else _POINTS
    score = Box(screen.width - 20 - w, 12, w, 112)
    sign = Box(third.x, third.cy - _GOAL[1] / 2, *_GOAL) if goal else third
    sky = Box(sign.right, 0, score.x - sign.right, HEIGHT)
    around = [_front(table), *(_rival(table, sky, players, spot, rafts) for spot in _AROUND[players])]
    if not replay and contest and contest.shark is not None and (place := (contest.shark - front) % players):
        around[place] = _with_net(around[place])
    hint = Box.around(screen.width - 78, 998, BIG_KNOB, BIG_KNOB)
    left = around[0].log.right + 14
    return Layout(
        screen,
        places=tuple(around[(seat - front) % players] for seat in range(players)),
        rafts=rafts,
        pond=Box(left + 20, 510, table.right - left - 290, 280),
        tray=Box(left, 802, min(table.right - 60, hint.x - 16) - left, 276),
        knobs=(first, second, third),
        goal=sign,
        score=score,
        hint=hint,
        sonar=Box.around(hint.cx, hint.y - 16 - KNOB / 2, KNOB, KNOB),
    )


def _front(table: Box) -> Place:
    mooring = _FRONT.moved(table.x, 0)
    beside = Box(mooring.x + 240, 664, 300, _RAFT[1])
    raft = beside._replace(x=beside.x + _FLAG_ROOM, w=_FRONT_RAFT)
    return Place(mooring, mooring.box(_LOG), beside, raft, Point(mooring.x + 215, 806))


def _rival(table: Box, sky: Box, players: int, spot: tuple[float, float, float], rafts: bool) -> Place:
    (across, y, scale), column = spot, table.w / (players - 1)
    if rafts and players > 2:
        y, scale = min(y, _WITH_RAFT[0]), min(scale, _WITH_RAFT[1])
    scale = round(min(scale, column / _COLUMN), 2)
    mooring = Mooring(round(table.x + table.w * across), y, scale, 1 if across <= 0.5 else -1)
    log = mooring.box(_LOG)
    log = log._replace(h=max(log.h, _LOG_HEIGHT))
    w = min(column - 2 * _MARGIN, _RAFT[0])
    raft = Box(mooring.x - w / 2, log.y + 8, w, _RAFT[1]).kept_in(table.inset(_MARGIN))
    if players == 2:  # there is room beside the boat
        raft = Box(log.x - 70 - w, y - _RAFT[1], w, _RAFT[1] * 1.4)
        if raft.meets(_BANK):
            raft = raft._replace(y=_BANK.bottom, h=_RAFT[1])
    elif rafts:
        log = log._replace(y=raft.bottom - 4)
    return Place(mooring, log, _signs(table, sky, mooring, column), raft, mooring.point(*_FLOAT))


def _with_net(place: Place) -> Place:
    """Until the replay the Shark has no raft, so his catch has its room too."""
    log = place.mooring.box(_LOG)
    return place._replace(log=log._replace(h=max(log.h, _NET_HEIGHT)))


def _signs(table: Box, sky: Box, mooring: Mooring, column: float) -> Box:
    """Behind the head where the seats are few, and above it where they are many."""
    face, fan, (w, h) = mooring.box(rig.FACE_BOX), mooring.box(rig.HAND_BOX), _SIGNS
    if column > _COLUMN * 1.5:
        w = min(w, (face.x - table.x if mooring.facing > 0 else table.right - face.right) - 3 * _MARGIN)
        x = face.x - w - 2 * _MARGIN if mooring.facing > 0 else face.right + 2 * _MARGIN
        top = max(fan.y - h - 4, _CORNERS if x + w > sky.right else 0)
        return Box(x, top, w, fan.y - 4 - top)
    w, bottom = min(w, column - 2 * _MARGIN), mooring.box(rig.OUTLINE).y
    left, right, top = mooring.x - w / 2, mooring.x + w / 2, max(_MARGIN, bottom - h)
    if top < _CORNERS:
        left, right = max(left, sky.x + _MARGIN), min(right, sky.right - _MARGIN)
    return Box(left, top, right - left, bottom - top)
