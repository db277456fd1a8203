"""Past games: go on with an unfinished one, or replay a finished one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gofish_game.arcade.summary import Summary
from gofish_game.engine.rules import preset_name
from gofish_game.store.index import Index
from gofish_game.words import labels, screens

from ...art.animals import Mood, head
from ...art.basics import Row, icon, side_by_side, sprite
from ...art.signboard import FRAME
from ...art.tallies import Standing
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...widgets import alike, button
from ...world.waters import WATERS
from .. import launch
from ..crew import Berth, alone, onlookers, saying
from ..page import TOP, WIDTH, PagedPage
from .history import HistoryPage

_ROW, _GAP = 116, 10
_FACE = 112  # the width of each
_BESIDE_FACES = 700  # a row's other pictures, its words and the frame


def _glimpse(game: Summary, seats: int) -> Row:
    """What a press does, where or what was played, and who has how many. It leaves room for `seats`."""
    preset = preset_name(game.rules)
    emblem = (
        f"waters/{game.stop}" if game.stop in WATERS else f"presets/{preset}" if preset else "icons/rules"
    )
    faces = []
    for number, (seat, books) in enumerate(zip(game.seats, game.books, strict=True)):
        won = game.won(number)
        face = head(seat, 70, Mood.CHEER if won else Mood.IDLE)
        faces.append(Standing(_FACE, 96, face, str(labels.seat_name(seat)), books, won))
    row = side_by_side(icon("replay" if game.finished else "continue", 60), sprite(emblem, 84), *faces, gap=6)
    return replace(row, w=row.w + (seats - len(faces)) * (_FACE + row.gap))


class GamesScene(HistoryPage, PagedPage):
    title = labels.GAMES
    per_page = 6
    jetty_top = None
    _games: Sequence[Summary] = ()  # those on the page
    _count = _page_read = 0

    def read(self, index: Index) -> None:
        self._count = index.count()
        as_now, games = self.context.players.as_now, index.games(self.shown.start, self.per_page)
        self._games = [game._replace(seats=tuple(map(as_now, game.seats))) for game in games]
        self._page_read = self.page

    def count(self) -> int:
        return self._count

    def refresh(self) -> None:
        if self.page != self._page_read:
            self.read(self.context.home.index)
        super().refresh()

    def choices(self) -> list[Choice]:
        games = self._games
        rows = [row for board in self.boards() for row in board.inset(FRAME + 4).down(len(games), _GAP)]
        choices = [
            button(
                f"game:{place}",
                row,
                screens.game_title(game),
                _glimpse(game, max(len(each.seats) for each in games)),
                partial(self._open, game),
                note=screens.game_note(game),
                main=not game.finished,
                said=labels.REPLAY if game.finished else labels.CONTINUE,
            )
            for place, (game, row) in enumerate(zip(games, rows, strict=True))
        ]
        return alike(choices) + self.pager(self.screen.box.cx, 1016)

    def boards(self) -> list[Box]:
        games = self._games
        if not games:
            return []
        w = max(len(game.seats) for game in games) * _FACE + _BESIDE_FACES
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
