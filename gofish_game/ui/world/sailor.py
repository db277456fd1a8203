"""An animal in its boat. It eases into whatever pose it is given, and between poses it is alive."""

import math
from dataclasses import replace
from functools import lru_cache

from gofish_game.match.seats import CHARACTERS, Seat
from gofish_game.words import Text

from ..art.animals import Mood
from ..art.bubbles import plate
from ..geometry import Box, Point
from ..memo import Memo
from ..motion.easing import Ease
from ..motion.script import Script, wait
from ..paint.picture import Item
from ..theme import INK, LILAC, PAPER, SUN, Theme
from . import antics, rig
from .antics import Antic
from .habits import HABITS, Prop, Step
from .layers import Layer, Placed, piled
from .light import Glow, Wake
from .mooring import Mooring
from .poses import REST, Pose
from .tempers import TEMPERS

_BOB, _BREATH = 2.6, 1.4  # how far, each way
_BLINK = 0.13  # seconds
_WAKE, _HALO = Box.around(0, 8, 460, 92), Box.around(0, -180, 480, 480)
_LANTERN, _LAMPLIGHT = Point(150, -60), Box.around(184, -136, 190, 190)
_NAME_WIDTH = 330
_TEAM_COLOURS = {"sun": "#ffd5cc", "moon": LILAC}


class Sailor:
    """Set its attributes and `strike` poses; `update` moves it, and `placed` draws it."""

    def __init__(self, seat: Seat, mooring: Mooring, name: Text = "") -> None:
        self.seat, self.mooring, self.name = seat, mooring, name
        self.mood = Mood.IDLE
        self.watching: Point | None = None
        self.cards = 0  # in its fan
        self.rod = True
        self.turned = False  # round in its boat
        self.lit = False  # it is its turn, or it has won
        self.lantern = False
        self.alpha = 1.0
        self.pose = self._from = self._to = REST
        self._elapsed = self._seconds = 0.0
        self._antic: Antic | None = None
        self._antic_age = 0.0
        self._spelt: Memo[[Text], str] = Memo(str)
        self._temper = TEMPERS[seat.animal]
        self._ease = self._temper.ease
        self._number = CHARACTERS.index(seat.animal)  # so that no two breathe in step

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds or self._antic is not None

    @property
    def face(self) -> Point:
        return self.mooring.point(*rig.FACE)

    @property
    def fan(self) -> Point:
        x, y = rig.skeleton(self.pose).fan_paw
        return self.mooring.turned(self.turned).point(x - 10, y - 34 + self.pose.dip)

    @property
    def tip(self) -> Point:
        """Of its rod."""
        x, y = rig.skeleton(self.pose).tip
        return self.mooring.turned(self.turned).point(x, y + self.pose.dip)

    def strike(self, pose: Pose, seconds: float = 0.3, ease: Ease | None = None) -> None:
        """Start towards a pose. With no seconds, be in it at once."""
        if pose != self._to or not seconds:
            self._from, self._to, self._elapsed, self._seconds = self.pose, pose, 0, seconds
            self._ease = ease or self._temper.ease
        if not seconds:
            self.pose = pose

    def move(self, pose: Pose, seconds: float, ease: Ease | None = None) -> Script:
        """Strike a pose, and wait until it is reached."""
        self.strike(pose, seconds, ease)
        yield from wait(seconds)

    def turn_to(self, point: Point) -> None:
        self.turned = (point.x - self.mooring.x) * self.mooring.facing < 0

    def perform(self, antic: Antic) -> bool:
        """And then go on with whatever it was doing. False if it is in the middle of another."""
        if free := self._antic is None:
            self._antic, self._antic_age = antic, 0
        return free

    def update(self, dt: float, *, still: bool = False) -> None:
        """With `still`, for reduced motion, it cuts from pose to pose."""
        self._elapsed = self._seconds if still else self._elapsed + dt
        self._antic_age += dt
        self._antic = self._antic if self._antic_age < antics.SECONDS else None
        if self._elapsed < self._seconds:
            self.pose = self._from.towards(self._to, self._ease(self._elapsed / self._seconds))
        else:
            self.pose = self._to

    def placed(self, clock: float, theme: Theme, layer: Layer = Layer.AFLOAT) -> tuple[Placed, ...]:
        phase = self._number * 1.7
        bob = round(_BOB * math.sin(clock * 0.9 + phase) + self.pose.dip * self.mooring.scale)
        breath = round(_BREATH * math.sin(clock * self._temper.breath + phase))
        blinking = (clock + 0.4 + phase) % self._temper.blink_every < _BLINK
        mood = Mood.BLINK if blinking and self.mood is Mood.IDLE else self.mood
        pose = self.pose
        if self._antic:
            pose, mood = antics.acted(self._antic, pose, self._antic_age, still=theme.reduced_motion)
        gaze = _gaze(self.mooring, self.watching) if mood is Mood.IDLE else (0, 0)
        prop = None
        if step := self._habit(clock, theme):
            pose, mood, prop = step.pose, step.mood, step.prop
            gaze = (step.gaze[0] * self.mooring.facing, step.gaze[1])
        looks = rig.Looks(
            self.seat.animal,
            self.seat.hat,
            self.seat.sails,
            pose,
            mood,
            gaze,
            self.cards,
            self.rod,
            self.turned,
        )
        name = self._spelt(self.name)
        lantern, team = self.lantern, self.seat.team
        found = _placed(looks, self.mooring, bob, breath, name, self.lit, lantern, team, prop, theme, layer)
        if self.alpha == 1:
            return found
        return tuple(each.showing(each.item._replace(alpha=self.alpha)) for each in found if self.alpha)

    def _habit(self, clock: float, theme: Theme) -> Step | None:
        acting = self.moving or self.lit or self.turned or self.pose != REST or self.mood is not Mood.IDLE
        if acting or theme.reduced_motion:
            return None
        return HABITS[self.seat.animal].at(clock, rested=self._elapsed - self._seconds)


@lru_cache(maxsize=16)
def _gaze(mooring: Mooring, at: Point | None) -> tuple[int, int]:
    if at is None or not (distance := math.dist(face := mooring.point(*rig.FACE), at)):
        return 0, 0
    return round((at.x - face.x) / distance), round((at.y - face.y) / distance)


@lru_cache(maxsize=64)
def name_plate(name: str, boat: str, mooring: Mooring, theme: Theme, fill: str = PAPER) -> Item:
    size = max(25, round(31 * mooring.scale))
    art = plate(name, theme, max(250, _NAME_WIDTH * mooring.scale), 3.4 * size, size)
    art = replace(art, fill=fill, colour=INK)
    return art.at(*mooring.point(0, rig.name_y(boat)))


# The very same items come back while nothing changes, which spares the painter from looking at them.
@lru_cache(maxsize=96)
def _placed(
    looks: rig.Looks,
    mooring: Mooring,
    bob: float,
    breath: float,
    name: str,
    lit: bool,
    lantern: bool,
    team: str | None,
    prop: Prop | None,
    theme: Theme,
    layer: Layer,
) -> tuple[Placed, ...]:
    afloat = mooring.moved(0, bob)
    wake, halo, lamplight = mooring.box(_WAKE), mooring.box(_HALO), mooring.box(_LAMPLIGHT)
    items: list[Item] = []
    if lit:
        items.append(
            Glow(round(halo.w), round(halo.h), SUN if theme.high_contrast else Glow.colour).over(halo)
        )
    if lantern and not (team or theme.high_contrast):
        x, y = afloat.point(*_LANTERN)
        items.append(Glow(round(lamplight.w), round(lamplight.h), SUN, 0.6).over(lamplight))
        items.append(Mooring(x, y, mooring.scale, -mooring.facing).drawing("boats/lantern"))
    items += rig.parts(looks, afloat, breath)
    if prop:
        x, y = afloat.point(*prop.at)
        items.append(afloat._replace(x=x, y=y).drawing(f"habits/{prop.drawing}"))
    if name:
        fill = SUN if lit else _TEAM_COLOURS[team] if team else PAPER
        items.append(name_plate(name, looks.boat, mooring, theme, fill).moved(0, bob))
    rings = Placed(Layer.SURFACE, 0, Wake(round(wake.w), round(wake.h)).over(wake))
    # Behind every boat, so that it never covers a neighbour's hand.
    flag = piled(Layer.LINE, 0, [afloat.drawing(f"boats/flag-{team}")] if team else [])
    return (rings, *flag, *piled(layer, mooring.y, items))
