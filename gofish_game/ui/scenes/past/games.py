"""Past games: go on with an unfinished one, or replay a finished one."""

from collections.abc import Sequence
from functools import partial

from gofish_game.arcade.summary import Summary
from gofish_game.words import labels, screens

from ...art.signboard import FRAME
from ...geometry import Box
from ...input.choice import Choice
from ...paint.lettering import Font, width
from ...paint.picture import Picture
from ...widgets import button
from .. import launch
from ..crew import Berth, alone, onlookers, saying
from ..page import TOP, WIDTH, PagedPage
from .history import HistoryPage

_ROW, _GAP = 104, 16
_BESIDE_WORDS = 220  # a row's picture and margins, and the frame


class GamesScene(HistoryPage, PagedPage):
    title = labels.GAMES
    per_page = 6
    jetty_top = None
    _games: Sequence[Summary] = ()

    def read(self, games: Sequence[Summary]) -> None:
        self._games = sorted(
            games, key=lambda game: game.finished
        )  # unfinished first, and newest first within

    def count(self) -> int:
        return len(self._games)

    def choices(self) -> list[Choice]:
        games = self._games[self.shown]
        rows = [row for board in self.boards() for row in board.inset(FRAME + 4).down(len(games), _GAP)]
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
            for place, (game, row) in enumerate(zip(games, rows, strict=True))
        ]
        return choices + self.pager(self.screen.box.cx, 1016)

    def boards(self) -> list[Box]:
        games = self._games[self.shown]
        if not games:
            return []
        titles = (width(str(screens.game_title(game)), Font.HEADING, 40) for game in games)
        notes = (width(str(screens.game_note(game)), Font.WORDS, 26) for game in games)
        w = round(max(*titles, *notes) * self.theme.text_scale) + _BESIDE_WORDS
        return [self.screen.column(TOP, len(games) * (_ROW + _GAP) - _GAP + 2 * (FRAME + 4), min(w, WIDTH))]

    def berths(self) -> list[Berth]:
        if not self._games:
            return [alone(self.screen)]
        (board,) = self.boards()
        return onlookers(self.screen, board)

    def content(self) -> Picture:
        if not self._games:
            return [saying(alone(self.screen), screens.NO_GAMES, self.theme, 720, 52)]
        return self.page_number(self.screen.box.cx, 1016)

    def _open(self, game: Summary) -> None:
        if not game.finished:
            launch.resume(self.context, game.id)
        elif record := self.context.home.load(game.id):
            launch.replay(self.context, record)
        if self.context.stack.top is self:  # its file has gone bad since it was listed
            self.enter()
