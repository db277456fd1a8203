"""Past games: go on with an unfinished one, or replay a finished one."""

from collections.abc import Sequence
from functools import partial

from gofish_game.arcade.summary import Summary
from gofish_game.words import labels, screens

from ..art.basics import shout
from ..input.choice import Choice
from ..paint.picture import Picture
from ..widgets import button
from . import launch
from .history import HistoryPage
from .page import PagedPage


class GamesScene(HistoryPage, PagedPage):
    title = labels.GAMES
    per_page = 6
    _games: Sequence[Summary] = ()

    def read(self, games: Sequence[Summary]) -> None:
        self._games = sorted(
            games, key=lambda game: game.finished
        )  # unfinished first, and newest first within

    def count(self) -> int:
        return len(self._games)

    def choices(self) -> list[Choice]:
        rows = self.screen.column(150, 780, 1400).down(self.per_page, 22)
        choices = [
            button(
                f"game:{place}",
                row,
                screens.game_title(game),
                "replay" if game.finished else "continue",
                partial(self._open, game),
                note=screens.game_note(game),
                main=not game.finished,
                said=labels.REPLAY if game.finished else labels.CONTINUE,
            )
            for place, (game, row) in enumerate(zip(self._games[self.shown], rows, strict=False))
        ]
        return choices + self.pager(self.screen.box.cx, 1000)

    def content(self) -> Picture:
        if not self._games:
            return [shout(self.screen.column(460, 100), screens.NO_GAMES, 54)]
        return self.page_number(self.screen.box.cx, 1000)

    def _open(self, game: Summary) -> None:
        if not game.finished:
            launch.resume(self.context, game.id)
        elif record := self.context.home.load(game.id):
            launch.replay(self.context, record)
        if self.context.stack.top is self:  # its file has gone bad since it was listed
            self.enter()
