"""A game that is over, with every hand face up, open at any ask."""

from collections.abc import Iterable, Iterator

from gofish_game.coach import Remark
from gofish_game.coach.reviews import review_each
from gofish_game.engine import Game, Step, View

from .beats import Show
from .record import Record


def each_remark(record: Record) -> Iterator[Remark | None]:
    """`Replay.remarks`, one of the people's asks at a time, for a scene that spreads it over frames."""
    return _review(record, record.games())


def _review(record: Record, games: Iterable[Game]) -> Iterator[Remark | None]:
    turns = zip(games, record.asks, strict=False)
    return review_each((game.view(game.turn), ask) for game, ask in turns if game.turn in record.people)


class Replay:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._games = tuple(record.games())

    def view(self, asks: int) -> View:
        """The table after this many asks."""
        return self._open(self._games[asks])

    def shows(self, asks: int) -> list[Show]:
        """The next ask, step by step."""
        shows: list[Show] = []
        before = self.view(asks)
        for step in self._games[asks + 1].steps:
            shows.append(Show(self._open(step), before, step.view(None)))
            before = shows[-1].view
        return shows

    def remarks(self) -> tuple[Remark, ...]:
        """The coach's review of the people's asks, each judged by what its asker could know."""
        return tuple(filter(None, _review(self.record, self._games)))

    def _open(self, table: Game | Step) -> View:
        return table.view(None, open_hands=True)
