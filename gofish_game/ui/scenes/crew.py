"""The sailors on a page. The page says who is where, and they ease into it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gofish_game.match.line_up import against
from gofish_game.match.players import Player
from gofish_game.match.seats import Seat
from gofish_game.words import Text

from ..art.animals import Mood
from ..art.bubbles import bubble, spoken
from ..geometry import Box, Point, Screen
from ..paint.picture import Item
from ..theme import Theme
from ..world import poses, rig
from ..world.ambient import in_step
from ..world.effects import Effects
from ..world.layers import Placed
from ..world.mooring import Mooring
from ..world.poses import Pose
from ..world.sailor import Sailor
from ..world.waters import HORIZON

_COMPANY = ("minnow", "perch")
FROG, DUCK, BEAR = against(_COMPANY)  # on a page they stand for the player, and two who keep them company

_HOP_SECONDS = 0.55
_SMALLEST_ONLOOKER, _LARGEST_ONLOOKER = 0.56, 0.9
_BOAT = 400  # a sailor, its boat and the water that it needs, either way
_POSTS = 64  # how much of them shows below a board
_LOWEST = 930  # of a waterline: a page's buttons are below it


class Berth(NamedTuple):
    seat: Seat
    mooring: Mooring
    pose: Pose = poses.REST
    mood: Mood = Mood.IDLE
    name: Text = ""
    lit: bool = False
    rod: bool = True

    @property
    def face(self) -> Point:
        return self.mooring.point(*rig.FACE)

    def greeting(self) -> "Berth":
        """As it looks when it has the focus."""
        return self._replace(pose=poses.WAVE, mood=Mood.GRIN, lit=True)


@lru_cache(maxsize=4)
def company(player: Player) -> tuple[Seat, ...]:
    """Who `FROG`, `DUCK` and `BEAR` are, while this player plays."""
    return against(_COMPANY, player.seat())


def cast_for(player: Player, berths: Sequence[Berth]) -> list[Berth]:
    parts = dict(zip(map(id, (FROG, DUCK, BEAR)), company(player), strict=True))  # not their lookalikes
    return [berth._replace(seat=parts.get(id(berth.seat), berth.seat)) for berth in berths]


def fitting(width: float, largest: float = 1) -> float:
    """The scale of a boat that has this much water to itself."""
    return round(min(largest, width / _BOAT), 2)


def alone(screen: Screen) -> Berth:
    """For a page with nothing to list. There is room beside it for what it says."""
    return Berth(DUCK, Mooring(screen.box.cx - 340, 780, 1.25), poses.READY, rod=False)


def foot_of(board: Box) -> float:
    """Where its posts end."""
    return max(board.bottom + _POSTS, HORIZON + 2 * _POSTS)


def onlookers(screen: Screen, board: Box) -> list[Berth]:
    """Two who float below a short board, or beside a tall one if the screen is wide enough."""
    if (below := _LOWEST - foot_of(board) - 6) >= _BOAT * _SMALLEST_ONLOOKER:
        scale, x = fitting(below), screen.box.cx
        y = min(_LOWEST, foot_of(board) + 26 + _BOAT * scale)
        return [Berth(FROG, Mooring(x - 280, y, scale)), Berth(DUCK, Mooring(x + 280, y, scale, -1))]
    margin = min(board.x, screen.width - board.right)
    if (scale := fitting(margin, _LARGEST_ONLOOKER)) < _SMALLEST_ONLOOKER:
        return []
    away = min(margin, _BOAT * scale + 60) / 2
    return [
        Berth(FROG, Mooring(board.x - away, 800, scale), rod=False),
        Berth(DUCK, Mooring(board.right + away, 680, scale, -1), rod=False),
    ]


def saying(berth: Berth, text: Text, theme: Theme, widest: float, size: float = 44) -> Item:
    """A speech bubble on the right of a sailor's head."""
    words, face = bubble(text, theme, widest, size), berth.face
    return spoken(
        words, Box(face.x + 44 + 110 * berth.mooring.scale, face.y - words.h / 2, words.w, words.h), face
    )


class PageCrew:
    def __init__(self) -> None:
        self._sailors: list[Sailor] = []
        self._effects = Effects()

    @property
    def moving(self) -> bool:
        return self._effects.moving or any(sailor.moving for sailor in self._sailors)

    def moor(self, berths: Sequence[Berth], *, lanterns: bool, still: bool) -> None:
        """Whoever joins, or changes their animal or hat, hops into the boat."""
        before, self._sailors = self._sailors, []
        for berth in berths:
            sailor = next((each for each in before if each.seat == berth.seat), None)
            if sailor is None:
                sailor, hops = Sailor(berth.seat, berth.mooring), bool(before) and not still
                sailor.strike(poses.CHEER if hops else berth.pose, 0)
                if hops:
                    sailor.strike(berth.pose, _HOP_SECONDS)
                    self._effects.rings(berth.mooring.point(0, 10), 560 * berth.mooring.scale)
            sailor.mooring, sailor.name, sailor.mood = berth.mooring, berth.name, berth.mood
            sailor.lit, sailor.rod, sailor.lantern = berth.lit, berth.rod, lanterns
            sailor.strike(berth.pose, 0 if still else 0.3)
            self._sailors.append(sailor)

    def update(self, dt: float) -> None:
        self._effects.update(dt)
        for sailor in self._sailors:
            sailor.update(dt)

    def placed(self, clock: float, theme: Theme) -> list[Placed]:
        afloat = (part for sailor in self._sailors for part in sailor.placed(in_step(clock), theme))
        return [*afloat, *self._effects.placed()]
