"""The sailors at the table, the line that one of them has out, and the light on them."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from gofish_game.engine import Asked, Missed, View
from gofish_game.words import table as words

from ...art.animals import Mood
from ...art.basics import veil
from ...geometry import HEIGHT, Point
from ...paint.picture import Picture
from ...theme import INK
from ...world import poses, rig
from ...world.layers import Layer, Placed, piled
from ...world.line import FLOAT, line
from ...world.sailor import Sailor
from .pieces.kinds import OfLog, Pennant, Piece, Raft, Rider, Sign
from .setup import Arrangement, Setup

SLACK = 46  # how far a line at rest sags

_DUSK, _DUSK_SECONDS, _DUSK_STEPS = 0.55, 0.3, 4
_FLOAT_DEPTH = 120  # it rides in front of the log that it lands by


class FishingLine(NamedTuple):
    seat: int
    end: Point
    sag: float = SLACK
    float: bool = True  # or else something else is on its end


class Crew:
    def __init__(self, setup: Setup, *, lanterns: bool) -> None:
        self._setup, cast = setup, setup.cast
        self.sailors = [
            Sailor(seat, place.mooring, words.plate(cast, number))
            for number, (seat, place) in enumerate(zip(cast.seats, setup.layout.places, strict=True))
        ]
        for sailor in self.sailors:
            sailor.lantern = lanterns
        self.line: FishingLine | None = None
        self.spotlight: tuple[int, ...] = ()  # the seats that the light has narrowed on
        self.between_beats = False
        self._dusk = 0.0
        self._glancing = cycle(self.sailors)  # one on each beat, as every new gaze is a head to draw
        self._watched = setup.layout.pond.centre

    @property
    def moving(self) -> bool:
        return any(sailor.moving for sailor in self.sailors) or self._dusk != bool(self.spotlight)

    def rest(self, view: View, arrangement: Arrangement, *, talking: bool) -> None:
        """Ease into what this view shows. With `talking`, an ask that is under way is still held."""
        places = self._setup.layout.places
        acts = dict.fromkeys(_out(view), (poses.SLUMP, Mood.IDLE))
        if view.turn is not None:
            acts[view.turn] = (poses.READY, Mood.IDLE)
        if arrangement.advised:
            acts[arrangement.advised.target] = (poses.WAVE, Mood.IDLE)
        for seat in (arrangement.aimed, arrangement.waving):
            if seat is not None:
                acts[seat] = (poses.WAVE, Mood.GRIN)
        if arrangement.thinking is not None:
            acts[arrangement.thinking] = (poses.THINK, Mood.THINK)
        acts |= dict.fromkeys(arrangement.looking_away, (poses.COVER_EYES, Mood.GRIN))
        self.line = None
        ask = view.history[-1] if talking and view.history else None
        if isinstance(ask, Asked) or (isinstance(ask, Missed) and view.pond):
            self.line = FishingLine(ask.seat, places[ask.target].float)
            acts[ask.seat] = (poses.FISHING, Mood.IDLE)
            acts[ask.target] = (
                (poses.THINK, Mood.THINK) if isinstance(ask, Asked) else (poses.REST, Mood.GRIN)
            )
        else:
            self.spotlight = ()
        watched = view.turn if arrangement.aimed is None else arrangement.aimed
        self._watched = self._setup.layout.pond.centre if watched is None else places[watched].face.centre
        for seat, sailor in enumerate(self.sailors):
            pose, sailor.mood = acts.get(seat, (poses.REST, Mood.IDLE))
            sailor.strike(pose)
            sailor.mooring, sailor.lit = places[seat].mooring, seat == view.turn
            sailor.rod = seat not in arrangement.looking_away
            sailor.turned, sailor.alpha = False, 1
            sailor.cards = view.hand_sizes[seat] if sailor.rod else 0
        if self.line:
            self.sailors[self.line.seat].turn_to(self.line.end)

    def settle(self) -> None:
        """Be at once where everything was going."""
        self._dusk = bool(self.spotlight)
        for sailor in self.sailors:
            sailor.update(0, still=True)
            self._watch(sailor)

    def update(self, dt: float) -> None:
        self._dusk = max(0, min(self._dusk + (dt if self.spotlight else -dt) / _DUSK_SECONDS, 1))
        still = self._setup.theme.reduced_motion
        glancing = None if self.between_beats else next(self._glancing)
        for sailor in self.sailors:
            was = sailor.pose
            sailor.update(dt, still=still)
            if self.between_beats and sailor.moving and sailor.pose.is_near(was):
                sailor.pose = was
            if still or sailor is glancing:
                self._watch(sailor)

    def lit(self, pieces: Mapping[Piece, Placed]) -> Mapping[Piece, Placed]:
        """With what is at stake brought into the spotlight: those seats' books and open hands."""
        if not self.spotlight:
            return pieces
        return {
            piece: Placed(Layer.SPOTLIGHT, placed.layer * HEIGHT + placed.depth, placed.item)
            if isinstance(piece, OfLog | Pennant | Rider | Raft | Sign) and piece.seat in self.spotlight
            else placed
            for piece, placed in pieces.items()
        }

    def placed(self, clock: float) -> list[Placed]:
        theme, screen = self._setup.theme, self._setup.layout.screen
        found: list[Placed] = []
        for seat, sailor in enumerate(self.sailors):
            found += sailor.placed(clock, theme, Layer.SPOTLIGHT if seat in self.spotlight else Layer.AFLOAT)
        if dusk := round(self._dusk * _DUSK_STEPS) / _DUSK_STEPS:
            found += piled(Layer.DUSK, 0, veil(screen.whole, screen.scale, INK, _DUSK * dusk))
        if out := self.line:
            behind, among = (Layer.SPOTLIGHT,) * 2 if self.spotlight else (Layer.LINE, Layer.AFLOAT)
            found += piled(behind, 0, line(self.sailors[out.seat].tip, out.end, out.sag))
            if out.float:
                found.append(Placed(among, out.end.y + _FLOAT_DEPTH, FLOAT.at(*out.end)))
        return found

    def coming(self) -> Picture:
        """The faces that several sailors may pull at once."""
        return [
            rig.face(sailor.seat.animal, sailor.seat.hat, place.mooring.scale, mood).at(0, 0)
            for mood in (Mood.THINK, Mood.GRIN, Mood.CHEER)
            for sailor, place in zip(self.sailors, self._setup.layout.places, strict=True)
        ]

    def _watch(self, sailor: Sailor) -> None:
        """Every eye follows the float, or else is on whoever is choosing, who looks at the pond."""
        watched = self.line.end if self.line else self._watched
        own = sailor.mooring.box(rig.FACE_BOX).holds(watched)
        sailor.watching = self._setup.layout.pond.centre if own else watched


def _out(view: View) -> list[int]:
    over = view.turn is None
    return [] if view.pond or over else [seat for seat, held in enumerate(view.hand_sizes) if not held]
