"""Waiting for a job, while the frog reels in a fish. Cancel is always there."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gofish_game.packs.importing.job import Progress
from gofish_game.packs.remarks import BadDeck
from gofish_game.words import Line, decks, editor

from ...art.animals import Mood
from ...art.basics import Panel, Sprite, patch
from ...context import Context
from ...geometry import Box
from ...input.choice import Offer
from ...job import Job
from ...paint.picture import Picture
from ...theme import SUN
from ...widgets import button
from ...world import poses, rig
from ...world.line import line
from ...world.mooring import Mooring
from ..crew import FROG, Berth
from ..page import Page

T = TypeVar("T")

_UNSEEN = 0.25  # seconds: a shorter wait would only flash


def wait_for(
    context: Context,
    title: Line,
    work: Callable[[Progress], T],
    then: Callable[[T], object],
    refused: Callable[[BadDeck], object] | None = None,
) -> None:
    """`then` gets what the work returns, unless it is cancelled or fails. A failure is told."""

    def finish() -> None:
        try:
            result = job.result()
        except BadDeck as error:
            refused(error) if refused else tell(context, error)
        except OSError as error:
            cause = error.strerror or type(error).__name__
            context.notices.post(editor.NOT_WRITTEN.of(folder=context.home.folder, cause=cause), serious=True)
        else:
            then(result)

    job = Job(work)
    if job.is_quick():
        finish()
    else:
        context.stack.push(_Interlude(context, title, job, finish))


def tell(context: Context, error: BadDeck) -> None:
    context.notices.post(decks.refusal(error), kind=error.fault)


class WaitingScene(Page, Generic[T]):
    jetty_top = None

    def __init__(self, context: Context, title: Line, job: Job[T], finish: Callable[[], None]) -> None:
        super().__init__(context)
        self.title, self.job, self._finish = title, job, finish

    @property
    def busy(self) -> bool:
        return True

    def offer(self) -> Offer:
        box = Box.around(self.screen.box.cx, 950, 380, 112)
        # Guarded, or the second press of two on whatever began the job would cancel it.
        return Offer([button("cancel", box, editor.CANCEL, "cross", self.back)], guard=_UNSEEN)

    def back(self) -> None:
        self.job.cancel()
        super().back()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.job.finished:
            self._finish()

    def berths(self) -> list[Berth]:
        return [Berth(FROG, Mooring(self.screen.box.cx + 420, 760, 1, -1), poses.HAUL, Mood.GRIN)]

    def content(self) -> Picture:
        """The nearer it is to done, the nearer the fish is to the boat."""
        boat, bar = self.berths()[0].mooring, Box(self.screen.box.cx - 620, 740, 800, 56)
        filled = bar.inset(8)._replace(w=max(40, round((bar.w - 16) * self.job.done, -1)))
        fish = Sprite(150, 150, "creatures/fish", mirrored=True).at(filled.right, bar.y - 10)
        taut = line(boat.point(*rig.skeleton(poses.HAUL).tip), fish.centre, 0)
        return [Panel(bar.w, bar.h, radius=28).over(bar), patch(filled, SUN), *taut, fish]


class _Interlude(WaitingScene[T]):
    """It comes and goes with no wave, and at first the scene below it stays in view."""

    floats = True

    def __init__(self, context: Context, title: Line, job: Job[T], finish: Callable[[], None]) -> None:
        def leave() -> None:
            context.stack.dismiss(self)
            finish()

        super().__init__(context, title, job, leave)
        self._unseen = _UNSEEN if context.stack.shown else 0

    def update(self, dt: float) -> None:
        self._unseen -= dt
        super().update(dt)

    def behind(self, below: Picture) -> Picture:
        return below if self._unseen > 0 else []

    def picture(self) -> Picture:
        return [] if self._unseen > 0 else super().picture()
