"""Shows one view, and travels from one view to the next. Dropping the journey changes nothing."""

from collections.abc import Callable

from gofish_game.engine import Caught, Drew, LuckyDraw, Missed, TurnBegan, View
from gofish_game.match.beats import Show
from gofish_game.words.cast import Cast

from ...art.cards import PackArt
from ...geometry import Box, Screen
from ...memo import Memo
from ...motion.easing import mix
from ...motion.script import Script, advance
from ...paint.picture import Picture
from ...theme import Theme
from ...world.ambient import between_beats, in_step
from ...world.camera import Camera
from ...world.effects import Effects
from ...world.glide import Glide
from ...world.jetty import jetty
from ...world.layers import Layer, Placed, back_to_front
from ...world.waters import WATERS, scenery
from .crew import Crew
from .layout import Layout, layout
from .pieces import hand, on_the_water, pond, signs, speech, targets
from .pieces.hand import Group
from .pieces.kinds import LogPart, OfLog, Piece, Pieces, PondCount, Sign, Speech
from .setup import Arrangement, Setup
from .stage import MovingParts, Stage
from .swell import Swell

_SPREAD_SECONDS = 0.2  # for laying out a new viewer's hand, which is too much to draw in one frame


class Board:
    """It is handed one view at a time, so it knows nothing that may not be on screen."""

    def __init__(
        self,
        view: View,
        cast: Cast,
        *,
        front: int,
        water: str,
        screen: Screen,
        theme: Theme,
        goal: bool = False,
        replay: bool = False,
    ) -> None:
        self.view, self.cast, self.water = view, cast, water
        self.pack_art = PackArt.of(cast.pack, view.rules)
        self.arrangement = Arrangement()
        self._front, self._talking, self._time = front, False, 0.0
        self._instant, self._has_goal, self._replay = False, goal, replay
        self._spread = 1.0  # how much of the hand has been laid out, from the left
        self._stage: Stage | None = None
        self._script: Script | None = None
        self._on_the_water, self._speech = Memo(on_the_water), Memo(speech.pieces)
        self._groups, self._composed = Memo(hand.groups), Memo(self._compose)
        self._set_up(screen, theme)

    @property
    def layout(self) -> Layout:
        return self.setup.layout

    @property
    def clock(self) -> float:
        """For ambient motion. It stays at nothing when motion is reduced."""
        return in_step(self._time)

    @property
    def groups(self) -> tuple[Group, ...]:
        """As they stand: a card that is still on its way is no target."""
        view = self._stage.was if self._stage and not self._stage.finished else self.view
        return self._groups(view, self.setup, self.arrangement.order)

    @property
    def told(self) -> View:
        """The view as far as the moment has told it."""
        return self._stage.was if self._stage and not self._stage.told else self.view

    @property
    def being_said(self) -> tuple[Box, ...]:
        """And the open hands: what not even a button may cover."""
        return self._boxes(self._at_rest(), Speech) + signs.rafts(self.view, self.layout)

    @property
    def pond_count(self) -> tuple[Box, ...]:
        return self._boxes(self._at_rest(), PondCount)

    @property
    def counts(self) -> tuple[Box, ...]:
        """Of the pond's cards, and of the books on each log."""
        pieces = self._at_rest()
        tallies = (OfLog(seat, LogPart.TALLY) for seat in range(self.view.players))
        return self.pond_count + tuple(pieces[tally].item.box for tally in tallies if tally in pieces)

    @property
    def being_read(self) -> tuple[Box, ...]:
        """The bubbles and signs, which other words must keep off."""
        return self.being_said + self._boxes(self._at_rest(), Sign)

    @property
    def tense(self) -> bool:
        return bool(self.parts.crew.spotlight)

    @property
    def playing(self) -> bool:
        return self._script is not None

    @property
    def moving(self) -> bool:
        return self.playing or self._spread < 1 or any(part.moving for part in self.parts)

    def fit(self, screen: Screen, theme: Theme, *, instant: bool) -> None:
        self._instant = instant
        if screen != self.layout.screen or theme != self.setup.theme:
            self._set_up(screen, theme)

    def show(self, view: View, arrangement: Arrangement, *, talking: bool) -> None:
        """Rest at this view. If it is another viewer's, nothing of the last one lingers."""
        another_viewer = view.seat != self.view.seat
        self.view, self.arrangement, self._talking = view, arrangement, talking
        if another_viewer or self._instant:
            self.skip()
            if view.hand and not (self._instant or self.setup.theme.reduced_motion):
                self._spread = 0
        else:
            self._rest()
            self._aim()

    def arrange(self, arrangement: Arrangement) -> None:
        if arrangement != self.arrangement:
            self.show(self.view, arrangement, talking=self._talking)

    def stage(self, show: Show, arrangement: Arrangement, cue: Callable[[str], None]) -> Stage:
        """Set the stage for the journey to `show.view`."""
        answering = isinstance(show.event, Caught | Missed)  # the question must be up
        # A line that is out, or a sigh, carries on from the last moment.
        carrying_on = self._talking and isinstance(show.event, Drew | LuckyDraw | TurnBegan)
        elsewhere = len(self.view.history) != len(show.before.history)
        self.show(show.before, arrangement, talking=answering or carrying_on)
        if elsewhere:
            self.skip()
        before = self._at_rest()
        self.view, self._talking = show.view, True
        self._stage = Stage(self.setup, self.parts, (show.before, show.view), (before, self._at_rest()), cue)
        self._stage.afloat = pond.in_order(show.before, arrangement.hooked)
        return self._stage

    def play(self, script: Script) -> None:
        self._script = script if advance(script) else None
        self._aim()

    def skip(self) -> None:
        """Drop any animation, and be at rest."""
        crew, glide, swell, effects, camera = self.parts
        self._rest()
        self._spread = 1
        glide.jump(self._at_rest())
        crew.settle()
        swell.calm()
        effects.clear()
        camera.reset()

    def update(self, dt: float, pace: float) -> None:
        before, self._time = self._time, 0 if self.setup.theme.reduced_motion else self._time + dt
        self.parts.crew.between_beats = self.parts.swell.between_beats = between_beats(before, self._time)
        self._spread = min(1, self._spread + dt / _SPREAD_SECONDS)
        dt *= pace * (self._stage.speed if self._stage else 1)
        if self._script and not advance(self._script, dt):
            self._script = None
        self._aim()
        for part in self.parts:
            part.update(dt)

    def picture(self, also: list[Placed]) -> Picture:
        """`also` are other things that stand in the same world."""
        crew, glide, swell, effects, camera = self.parts
        screen, tray, clock, advised = (
            self.layout.screen,
            self.layout.tray,
            self.clock,
            self.arrangement.advised,
        )
        placed = [
            *jetty(screen, tray.x + 30, tray.right + 4),
            *swell.placed(
                crew.lit(glide.placed()), clock, advised.want[0] if advised else "", self.arrangement.bouncing
            ),
            *crew.placed(clock),
            *(self._stage.placed() if self._stage else ()),
            *effects.placed(),
            *camera.placed(screen),
            *also,
        ]
        if self._spread < 1 and (groups := self.groups):
            edge = mix(groups[0].box.cx, tray.right, self._spread)
            placed = [each for each in placed if each.layer is not Layer.HAND or each.item.box.x < edge]
        return scenery(self.water, screen, self.setup.theme, clock) + back_to_front(placed)

    @staticmethod
    def _boxes(pieces: Pieces, kind: type[Piece]) -> tuple[Box, ...]:
        return tuple(placed.item.box for piece, placed in pieces.items() if type(piece) is kind)

    def _set_up(self, screen: Screen, theme: Theme) -> None:
        rafts = self.view.open_hands is not None
        places = layout(
            screen,
            self.view.players,
            self._front,
            rafts=rafts,
            contest=self.cast.contest,
            goal=self._has_goal,
            replay=self._replay,
        )
        self.setup = Setup(places, self.cast, self.pack_art, theme)
        crew, still = Crew(self.setup, lanterns=WATERS[self.water].lanterns), theme.reduced_motion
        self.parts = MovingParts(crew, Glide(), Swell(), Effects(), Camera())
        self.parts.effects.still = self.parts.camera.still = still
        self._time = 0 if still else self._time
        self.skip()

    def _rest(self) -> None:
        self._stage = self._script = None
        self.parts.crew.rest(self.view, self.arrangement, talking=self._talking)
        self.parts.camera.pull_out()

    def _aim(self) -> None:
        pieces = self._stage.pieces if self._stage else self._at_rest()
        self.parts.glide.aim(pieces, fades_only=self.setup.theme.reduced_motion)

    def _at_rest(self) -> Pieces:
        return self._composed(self.view, self.setup, self.arrangement, self._talking)

    def _compose(self, view: View, setup: Setup, arrangement: Arrangement, talking: bool) -> Pieces:
        return (
            self._on_the_water(view, setup, arrangement.reminder, arrangement.hooked)
            | targets.pieces(setup.layout, arrangement)
            | hand.pieces(view, setup, arrangement)
            | (self._speech(view, setup) if talking else {})
        )
