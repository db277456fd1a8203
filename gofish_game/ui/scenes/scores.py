"""The ten best scores, and a tally against each level."""

from collections.abc import Mapping, Sequence

from gofish_game.arcade.statistics import PLACES, BestScore, Tally, best_scores, by_level
from gofish_game.arcade.summary import Summary
from gofish_game.words import labels, results, rules, screens, table

from ..art.animals import Head
from ..art.basics import heading, label, panel, patch, sprite
from ..context import Context
from ..geometry import Box
from ..paint.picture import Picture
from ..theme import CREAM
from .history import HistoryPage


class ScoresScene(HistoryPage):
    title = labels.SCORES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.best: list[BestScore] = []
        self.levels: Mapping[str, Tally] = {}

    def read(self, games: Sequence[Summary]) -> None:
        self.best, self.levels = best_scores(games), by_level(games)

    def content(self) -> Picture:
        box = self.screen.column(146, 860)
        left = box._replace(w=box.w * 0.63)
        return self._best(left) + self._levels(
            Box(left.right + 24, box.y, box.right - left.right - 24, box.h)
        )

    def _best(self, box: Box) -> Picture:
        picture = [panel(box), heading(Box(box.x, box.y + 14, box.w, 70), screens.BEST_SCORES, 48)]
        if not self.best:
            picture.append(label(box.inset(60), screens.NO_SCORES, 36))
        rows = Box(box.x + 20, box.y + 92, box.w - 40, box.h - 156).down(PLACES)
        for place, (score, row) in enumerate(zip(self.best, rows, strict=False), 1):
            if place % 2:
                picture.append(patch(row, CREAM))
            name = Box(row.x + 130, row.y, row.w - 620, row.h)
            picture += [
                heading(row._replace(w=60), str(place), 34),
                Head(60, 60, score.animal).at(row.x + 90, row.cy),
                label(name, score.name, 30, "left"),
                label(Box(name.right, row.y, 170, row.h), rules.name(score.rules), 26),
                label(Box(name.right + 170, row.y, 170, row.h), screens.day(score.date), 26),
                heading(
                    Box(row.right - 150, row.y, 134, row.h),
                    table.points(score.points) + "*" * score.assisted,
                    36,
                    "right",
                ),
            ]
        if any(score.assisted for score in self.best):
            picture.append(label(Box(box.x + 20, box.bottom - 62, box.w - 40, 56), results.ASSISTED_NOTE, 24))
        return picture

    def _levels(self, box: Box) -> Picture:
        inner = box.inset(20)
        header = inner._replace(h=80).across(4)
        picture = [
            panel(box),
            *(heading(cell, name, 30) for cell, name in zip(header[1:], screens.LEVEL_COLUMNS, strict=True)),
        ]
        rows = Box(inner.x, inner.y + 84, inner.w, inner.h - 84).down(len(self.levels), 12)
        for (level, tally), row in zip(self.levels.items(), rows, strict=True):
            first, *cells = row.across(4)
            picture += [patch(row, CREAM), sprite(f"levels/{level}", 104).at(first.cx + 6, row.cy - 22)]
            picture.append(heading(Box(first.x + 6, row.bottom - 54, first.w, 44), labels.LEVELS[level], 28))
            picture += [heading(cell, f"{number:,}", 46) for cell, number in zip(cells, tally, strict=True)]
        return picture
