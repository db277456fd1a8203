"""The ten best scores, and a tally against each level: the player's own, or everyone's."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from gofish_game.arcade.statistics import BestScore, Tally
from gofish_game.store.index import Index
from gofish_game.words import labels, results, screens, verbatim
from gofish_game.words.players import EVERYONE

from ...art.animals import Mood, head
from ...art.basics import heading, icon, label, patch, sprite
from ...art.signboard import FRAME, paper
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...theme import CREAM
from ...widgets import button
from ...world import poses
from ...world.mooring import Mooring
from ..crew import Berth, alone, saying
from ..page import TOP, WIDTH
from .history import HistoryPage

_ROW, _HEADING, _FOOTNOTE = 54, 68, 40
_SWITCH = 330  # the width of the buttons that say whose scores these are


class ScoresScene(HistoryPage):
    title = labels.SCORES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.best: list[BestScore] = []
        self.levels: Mapping[str, Tally] = {}
        self._everyones = self._has_others = False

    def read(self, index: Index) -> None:
        context = self.context
        whose = context.home if self._everyones else context.history
        self.best = [best._replace(seat=context.players.as_now(best.seat)) for best in whose.best_scores()]
        self.levels = whose.tallies()
        self._has_others = any(not context.player.owns(best.seat) for best in context.home.best_scores())

    def choices(self) -> list[Choice]:
        if not self._has_others and len(self.context.players.all) == 1:
            return []
        seat, right = self.context.player.seat(), self.screen.column(0, 0, WIDTH).right
        own, house = Box(right - _SWITCH, TOP, _SWITCH, 200).down(2, 20)
        mine, everyones = partial(self._show, everyones=False), partial(self._show, everyones=True)
        return [
            button("mine", own, labels.seat_name(seat), head(seat, 72), mine, ticked=not self._everyones),
            button("everyone", house, EVERYONE, "party", everyones, ticked=self._everyones),
        ]

    def boards(self) -> list[Box]:
        h = _HEADING + len(self.best) * _ROW + _FOOTNOTE * self._any_assisted + 2 * FRAME + 12
        return [self.screen.column(TOP, h, WIDTH)._replace(w=1000)] if self.best else []

    def berths(self) -> list[Berth]:
        """Whoever has the best score cheers beside the list."""
        if not self.best:
            return [alone(self.screen)]
        champion, x = self.best[0].seat, self.boards()[0].right + 190
        return [
            Berth(
                replace(champion, own_hat=None),  # to make room for the crown
                Mooring(x, 790, 0.86, -1),
                poses.CHEER,
                Mood.CHEER,
                labels.seat_name(champion),
                rod=False,
            )
        ]

    def content(self) -> Picture:
        (sailor,) = self.berths()
        if not self.best:
            return [saying(sailor, screens.NO_SCORES, self.theme, 720, 52), *self._levels()]
        crown = icon("crown", 110).at(*sailor.mooring.point(0, -400))
        return [*self._best(self.boards()[0].inset(FRAME)), crown, *self._levels()]

    def _show(self, *, everyones: bool) -> None:
        self._everyones = everyones
        self.read(self.context.home.index)

    @property
    def _any_assisted(self) -> bool:
        return any(score.game.assisted for score in self.best)

    def _best(self, box: Box) -> Picture:
        picture = [*paper(box), heading(Box(box.x, box.y + 4, box.w, _HEADING - 6), screens.BEST_SCORES, 44)]
        rows = Box(box.x + 16, box.y + _HEADING, box.w - 32, len(self.best) * _ROW).down(len(self.best))
        for place, (score, row) in enumerate(zip(self.best, rows, strict=True), 1):
            if place % 2:
                picture.append(patch(row, CREAM))
            name = Box(row.x + 130, row.y, row.w - 650, row.h)
            picture += [
                heading(row._replace(w=60), str(place), 34),
                head(score.seat, 54).at(row.x + 90, row.cy),
                label(name, labels.seat_name(score.seat), 30, "left"),
                label(Box(name.right, row.y, 200, row.h), screens.game_name(score.game), 26),
                label(Box(name.right + 210, row.y, 164, row.h), verbatim(score.date), 26),
                heading(
                    Box(row.right - 150, row.y, 134, row.h),
                    screens.ASSISTED.of(points=score.points)
                    if score.game.assisted
                    else verbatim(score.points),
                    36,
                    "right",
                ),
            ]
        if self._any_assisted:
            picture.append(
                label(
                    Box(box.x + 20, box.bottom - _FOOTNOTE - 6, box.w - 40, _FOOTNOTE),
                    results.ASSISTED_NOTE,
                    24,
                )
            )
        return picture

    def _levels(self) -> Picture:
        """A card on the jetty for each."""
        picture: Picture = []
        cards = self.screen.column(900, 156, WIDTH).across(len(self.levels), 20)
        for (level, tally), box in zip(self.levels.items(), cards, strict=True):
            picture += [*paper(box), sprite(f"levels/{level}", 96).at(box.x + 66, box.y + 58)]
            picture.append(heading(Box(box.x + 10, box.bottom - 52, 106, 42), labels.LEVELS[level], 28))
            rows = Box(box.x + 126, box.y + 14, box.w - 140, box.h - 24).down(len(tally))
            for name, number, row in zip(screens.LEVEL_TALLIES, tally, rows, strict=True):
                picture.append(label(row._replace(w=row.w - 56), name, 24, "left"))
                picture.append(heading(Box(row.right - 56, row.y, 56, row.h), verbatim(number), 32, "right"))
        return picture
