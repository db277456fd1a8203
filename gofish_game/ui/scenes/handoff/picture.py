"""The next player sails up and waves, the other people cover their eyes, and each tells what it did."""

from gofish_game.engine import View
from gofish_game.words import party
from gofish_game.words.cast import Cast

from ...art.animals import Mood
from ...art.basics import shout
from ...art.cards import PackArt
from ...geometry import Screen
from ...motion.easing import brake, clamp, smooth, spring
from ...paint.picture import Picture
from ...theme import SUN, Theme
from ...world import gestures, poses, rig
from ...world.effects import Effects
from ...world.jetty import jetty
from ...world.layers import Layer, Placed, back_to_front, piled
from ...world.mooring import Mooring
from ...world.perspective import all_carried, carried, under_way
from ...world.sailor import Sailor
from ...world.waters import HORIZON, WATERS, scenery
from . import losses
from .bubbles import Bubbles
from .layout import lay_out
from .recap import recap_for

_SAILING, _COVERING, _POP = 0.7, 0.35, 0.25  # seconds
_FIRST_POP, _NEXT_POP = 0.3, 0.08
_WAVING = 0.3  # when it begins
_SECONDS = _WAVING + gestures.SECONDS
_AFAR = 0.4  # of its size, where the boat sets out
_SKIP = 1  # a step of so many seconds hurries the arrival, and is no time for the water


class HandoffPicture:
    """`view` is the onlooker's, so nothing here can give a card away."""

    _screen: Screen
    _theme: Theme

    def __init__(
        self, view: View, seat: int, cast: Cast, pack_art: PackArt, water: str, *, reminders: bool
    ) -> None:
        self._seat, self._cast, self._pack_art, self._water = seat, cast, pack_art, water
        self._reminders, self._recap = reminders, recap_for(view, seat, reminders=reminders)
        self._age = self._clock = 0.0
        self.sailors: dict[int, Sailor] = {}
        self.effects = Effects()
        self._fixtures: list[Placed] = []
        self._signs: list[Picture] = []

    @property
    def arriving(self) -> bool:
        return self._age < _SECONDS

    @property
    def moving(self) -> bool:
        return self.arriving or self.effects.moving or any(each.moving for each in self.sailors.values())

    def update(self, dt: float, screen: Screen, theme: Theme) -> None:
        if not self.sailors or (screen, theme) != (self._screen, self._theme):
            self._screen, self._theme = screen, theme
            self._arrange()
        if theme.reduced_motion:
            self._age, self._clock = _SECONDS, 0
        else:
            self._age += dt
            self._clock += dt if dt < _SKIP else 0
        self._act()
        self.effects.still = theme.reduced_motion
        self.effects.update(dt)
        for sailor in self.sailors.values():
            sailor.update(dt)

    def picture(self) -> Picture:
        placed = [*self._fixtures, *self.effects.placed()]
        for seat, sailor in self.sailors.items():
            parts = sailor.placed(self._clock, self._theme)
            placed += all_carried(parts, sailor.mooring, self._sailed()) if seat == self._seat else parts
        picture = [*scenery(self._water, self._screen, self._theme, self._clock), *back_to_front(placed)]
        for place, sign in enumerate(self._signs):
            picture += _popped(sign, (self._age - _FIRST_POP - place * _NEXT_POP) / _POP)
        return picture

    def _arrange(self) -> None:
        cast, seat, (deeds, lost) = self._cast, self._seat, self._recap
        reassuring = self._reminders and bool(deeds)
        height = losses.TALL if lost or seat in deeds else losses.SHORT if reassuring else 0
        layout = lay_out(self._screen, len(cast.seats), seat, height)

        self.sailors = {seat: self._sailor(seat, layout.middle)}
        for bank in layout.banks:
            self.sailors |= {other: self._sailor(other, at) for other, at in bank.moorings.items()}

        bubbles = Bubbles(cast.seats, self._pack_art, seat, "" if self._reminders else str(party.LAST_ASK))
        self._signs = [bubble for bank in layout.banks for bubble in bubbles.along(bank, deeds)]
        if seat in deeds:  # with no reminders, the last ask may be their own
            self._signs.append(bubbles.under(layout.middle.point(*rig.FACE), deeds[seat], layout.sign))
        elif lost or reassuring:
            self._signs.append(losses.sign(lost, seat, cast, self._pack_art, layout.sign, self._theme))

        words = [
            shout(layout.title, party.pass_to(cast, seat), 108, SUN),
            shout(layout.footnote, party.OTHERS_LOOK_AWAY, 38),
        ]
        planks = jetty(self._screen, layout.footnote.x, layout.footnote.right)
        self._fixtures = [*planks, *piled(Layer.SIGNS, 0, words)]

    def _sailor(self, seat: int, mooring: Mooring) -> Sailor:
        sailor = Sailor(self._cast.seats[seat], mooring, self._cast.name(seat))
        sailor.rod, sailor.lantern = False, WATERS[self._water].lanterns
        sailor.mood = Mood.GRIN if sailor.seat.is_person else Mood.IDLE
        return sailor

    def _act(self) -> None:
        covering = poses.REST.towards(poses.COVER_EYES, smooth(clamp(self._age / _COVERING)))
        for seat, sailor in self.sailors.items():
            if seat == self._seat:
                sailor.strike(gestures.waving(self._age - _WAVING), 0)
                sailor.lit = self._age >= _SAILING
            elif sailor.seat.is_person:
                sailor.strike(covering, 0)
            else:
                sailor.watching = self.sailors[self._seat].face

    def _sailed(self) -> Mooring:
        end = self.sailors[self._seat].mooring
        if self._age >= _SAILING:
            return end
        return under_way(Mooring(end.x, HORIZON + 50, end.scale * _AFAR), end, brake(self._age / _SAILING))


def _popped(sign: Picture, t: float) -> Picture:
    """It springs up about the middle of its first item."""
    if not 0 < t < 1:
        return sign if t >= 1 else []
    full = Mooring(*sign[0].centre)
    return [carried(item, full, full._replace(scale=round(0.4 + 0.6 * spring(t), 2))) for item in sign]
