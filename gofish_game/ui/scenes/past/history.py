"""A page that needs every past game. If their index is lost, it shows progress while that is rebuilt."""

from collections.abc import Sequence

from gofish_game.arcade.summary import Summary
from gofish_game.words import screens

from ...art.basics import shout
from ...context import Context
from ...paint.picture import Picture
from ..crew import Berth
from ..decks.loading import hauling, progress
from ..page import TOP, Page

_A_FRAME = 3  # games indexed


class HistoryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._total = self._remaining = 0

    def read(self, games: Sequence[Summary]) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return bool(self._remaining) or super().busy

    def enter(self) -> None:
        self._catch_up()
        self._total = self._remaining

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._remaining:
            self._catch_up()

    def moored(self) -> Sequence[Berth]:
        return [hauling(self.screen)] if self._remaining else super().moored()

    def picture(self) -> Picture:
        if not self._remaining:
            return super().picture()
        counting = shout(self.screen.column(TOP + 40, 100), screens.COUNTING, 72)
        done = max(0, 1 - self._remaining / self._total)
        return [*self.world([]), *self.title_sign(), counting, *progress(self.screen, done), *self.buttons()]

    def _catch_up(self) -> None:
        self._remaining = self.context.home.catch_up(_A_FRAME)
        if not self._remaining:
            self.read(self.context.home.summaries())
