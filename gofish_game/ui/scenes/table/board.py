"""Shows one view, and travels from one view to the next. Dropping the journey changes nothing."""

from collections.abc import Callable, Hashable

from gofish_game.engine import Caught, Missed, View
from gofish_game.match.beats import Show
from gofish_game.match.record import Record
from gofish_game.packs.pack import Pack
from gofish_game.words.cast import Cast

from ...art.bubbles import Bubble
from ...art.cards import PackArt
from ...context import Context
from ...memo import Memo
from ...motion.glide import Glide, Pieces
from ...motion.script import Script, advance
from ...paint.picture import Picture
from ..water import pond_life
from . import rest
from .hand import Group
from .layout import Layout, layout
from .life import Life
from .rest import Dressing, Staging
from .stage import Stage


class Board:
    def __init__(self, context: Context, record: Record, pack: Pack, view: View) -> None:
        self._context, self._record = context, record
        self.cast, self.pack_art = Cast(record.seats, pack), PackArt.of(pack, record.rules)
        self.view = view
        self.dressing = Dressing()
        self.life = Life()
        self._talking = False
        self._glide = Glide()
        self._stage: Stage | None = None
        self._script: Script | None = None
        self._staging: Staging | None = None
        self._table, self._rest, self._alive = Memo(rest.table), Memo(self._compose), Memo(self._enliven)
        self._groups = Memo(rest.groups)

    @property
    def staging(self) -> Staging:
        context, record = self._context, self._record
        known = self._staging
        if known is None or known.layout.screen != context.screen or known.theme != context.theme:
            places = layout(context.screen, len(record.seats), record.front)
            known = self._staging = Staging(places, self.cast, self.pack_art, context.theme)
            self.skip()
        return known

    @property
    def layout(self) -> Layout:
        return self.staging.layout

    @property
    def groups(self) -> tuple[Group, ...]:
        return self._groups(self.view, self.staging, self.dressing.order)

    @property
    def told(self) -> View:
        """The view as far as the animation has told it."""
        return self._stage.was if self._stage and not self._stage.told else self.view

    @property
    def playing(self) -> bool:
        return self._script is not None

    @property
    def moving(self) -> bool:
        return self.playing or self._glide.moving

    def show(self, view: View, dressing: Dressing, *, talking: bool) -> None:
        """Rest at this view. If it is another viewer's, nothing of the last one lingers."""
        another_viewer = view.seat != self.view.seat
        self.view, self.dressing, self._talking = view, dressing, talking
        self._stage = self._script = None
        if another_viewer or self._context.instant:
            self.skip()

    def stage(self, show: Show, dressing: Dressing, cue: Callable[[str], None]) -> Stage:
        """Set the stage for the journey to `show.view`."""
        answering = isinstance(show.event, Caught | Missed)  # the question must be up
        self.show(show.before, dressing, talking=self._talking or answering)
        before = self._at_rest()
        if self._glide.empty:
            self._glide.jump(before)
        self.show(show.view, dressing, talking=True)
        self._stage = Stage(
            self.staging, (show.before, show.view), (before, self._at_rest()), self._glide, cue
        )
        return self._stage

    def play(self, script: Script) -> None:
        self._script = script if advance(script) else None

    def skip(self) -> None:
        """Drop any animation, and lay out afresh."""
        self._stage = self._script = None
        self._glide.jump({})
        self.life.calm()

    def update(self, dt: float, pace: float) -> None:
        self.life.update(0 if self.staging.theme.reduced_motion else dt)
        self._glide.update(dt * pace)
        if self._script and not advance(self._script, dt * pace):
            self._script = None
        if self._stage and self._stage.splashed:
            self.life.rock(self._stage.splashed)
            self._stage.splashed = None

    def picture(self, thinking: int | None = None, wiggling: frozenset[Hashable] = frozenset()) -> Picture:
        staging = self.staging
        target = self._stage.pieces if self._stage else self._at_rest()
        if self._glide.empty or self._context.instant:
            self._glide.jump(target)
        self._glide.aim(target, fades_only=staging.theme.reduced_motion)
        pieces = self._glide.pieces()
        table = self._alive(pieces, self.life.clock, self.told, self._talking, thinking, wiggling)
        if (stage := self._stage) is None:
            return table
        if stage.tackle:  # a line must not strike out what is being said
            table = sorted([*table, *stage.tackle], key=lambda item: isinstance(item.art, Bubble))
        return [*table, *(actor.item for actor in stage.actors)]

    def _enliven(
        self,
        pieces: Pieces,
        clock: float,
        view: View,
        talking: bool,
        thinking: int | None,
        wiggling: frozenset[Hashable],
    ) -> Picture:
        places, pieces = self.layout, dict(pieces)
        self.life.enliven(pieces, view, places, talking=talking, thinking=thinking, wiggling=wiggling)
        life = pond_life(places.pond, clock, self.staging.theme)
        shore = rest.shore(places, self._record.stop or "pond")
        return [shore, *life, *rest.mat(view, self.staging), *pieces.values()]

    def _at_rest(self) -> Pieces:
        return self._rest(self.view, self.staging, self.dressing, self._talking)

    def _compose(self, view: View, staging: Staging, dressing: Dressing, talking: bool) -> Pieces:
        under = rest.targets(staging.layout, dressing) | self._table(view, staging, dressing.strip)
        return under | rest.front(view, staging, dressing, talking=talking)
