"""The fishing trip's map: eight waters along a winding path."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gofish_game.arcade.summary import Summary
from gofish_game.arcade.trip import LANDED_GOAL, STOP_BY_ID, STOPS, Stop, is_open, progress
from gofish_game.match.line_up import against
from gofish_game.words import labels, screens

from ..art.animals import Mood, head, portrait
from ..art.basics import heading, icon, label, panel, sprite
from ..art.bubbles import plate
from ..art.buttons import Medallion
from ..art.chart import Chart
from ..art.scenery import WATERS
from ..context import Context
from ..geometry import Box, Point
from ..input.choice import Choice
from ..paint.picture import Picture
from .history import HistoryPage
from .water import bob


def star_row(x: float, y: float, stars: int, size: float) -> Picture:
    return [
        icon("star" if star < stars else "star-empty", size).at(x + (star - 1) * size, y)
        for star in range(LANDED_GOAL)
    ]


class TripScene(HistoryPage):
    title = labels.TRIP

    def __init__(self, context: Context, play: Callable[[Stop], None], at: Stop | None) -> None:
        super().__init__(context)
        self._play, self._at = play, at
        self.stars: Mapping[str, int] = {}
        self._described = STOPS[0]

    def read(self, games: Sequence[Summary]) -> None:
        self.stars = progress(games)
        self._described = self._at or self._furthest
        self.say(screens.stop_aloud(self._described))
        self.start = self.controller.focus = self._described.id

    def focused(self, choice: Choice) -> None:
        super().focused(choice)
        self._described = STOP_BY_ID.get(choice.id, self._described)

    def choices(self) -> list[Choice]:
        choices = [
            Choice(
                stop.id,
                box,
                screens.stop_aloud(stop),
                partial(self._play, stop) if is_open(stop, self.stars) else labels.LOCKED,
                Medallion(box.w, box.h, f"waters/{stop.id}", faded=not is_open(stop, self.stars)),
            )
            for stop, box in self._places()
            if self.stars
        ]
        return sorted(choices, key=lambda choice: (choice.box.y, choice.box.x))

    def content(self) -> Picture:
        sheet = self._sheet()
        stops = tuple(Point(box.cx - sheet.cx, box.cy - sheet.cy) for _, box in self._places())
        plants = tuple(WATERS[stop.id].ashore for stop in STOPS)
        picture = [Chart(sheet.w, sheet.h, stops, plants).over(sheet)]
        for stop, box in self._places():
            picture.append(plate(labels.WATERS[stop.id], self.theme, 230).at(box.cx, box.bottom + 40))
            if is_open(stop, self.stars):
                picture += star_row(box.cx, box.bottom + 90, self.stars.get(stop.id, 0), 50)
            else:
                picture.append(icon("lock", 50).at(box.cx, box.bottom + 90))
        return picture + self._description(self._described)

    def buttons(self) -> Picture:
        """The player's animal waits at the furthest water that is open."""
        box = dict(self._places())[self._furthest]
        you = portrait(against(())[0], 88, Mood.GRIN).at(box.x - 10, box.y + 32 + 2 * bob(0, self.clock))
        return [*super().buttons(), you]

    @property
    def _furthest(self) -> Stop:
        return [stop for stop in STOPS if is_open(stop, self.stars)][-1]

    def _sheet(self) -> Box:
        return self.screen.column(128, 704)

    def _places(self) -> list[tuple[Stop, Box]]:
        """Out along the upper row, and back along the lower."""
        cells = self._sheet().inset(60, 22).grid(4, 2)
        boxes = (Box.around(cell.cx, cell.cy - 50, 184, 184) for cell in cells[:4] + cells[:3:-1])
        return list(zip(STOPS, boxes, strict=True))

    def _description(self, stop: Stop) -> Picture:
        box = self.screen.column(846, 190)
        picture = [panel(box)]
        for place, seat in enumerate(against(stop.opponents)[1:]):
            picture.append(
                head(seat, 116, Mood.GRIN).at(
                    box.x + 170 + (place - (len(stop.opponents) - 1) / 2) * 90, box.cy
                )
            )
        picture.append(sprite(f"levels/{stop.opponents[0]}", 84).at(box.x + 286, box.bottom - 48))
        text = Box(box.x + 340, box.y + 12, box.w - 800, 60)
        picture.append(heading(text, labels.WATERS[stop.id], 46, "left"))
        picture.append(label(Box(text.x, text.bottom, text.w, 100), screens.stop_news(stop), 30, "left"))
        for stars, (goal, row) in enumerate(
            zip(screens.star_goals(stop), Box(box.right - 440, box.y + 14, 420, 162).down(3), strict=True), 1
        ):
            picture += [
                *star_row(row.x + 62, row.cy, stars, 40),
                label(Box(row.x + 140, row.y, 280, row.h), goal, 28, "left"),
            ]
        return picture
