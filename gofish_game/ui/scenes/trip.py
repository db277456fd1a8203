"""The fishing trip's map: eight waters along a winding path."""

from collections.abc import Callable, Mapping
from functools import partial

from gofish_game.arcade.trip import LANDED_GOAL, STOP_BY_ID, STOPS, Stop, is_open, progress
from gofish_game.match.line_up import against
from gofish_game.store.index import Index
from gofish_game.words import labels, screens

from ..art.animals import Mood, portrait
from ..art.basics import heading, icon, label, sprite
from ..art.bubbles import plate
from ..art.buttons import Medallion
from ..art.chart import Chart
from ..art.signboard import paper, signboard
from ..context import Context
from ..geometry import Box, Point
from ..input.choice import Choice
from ..paint.picture import Picture
from ..theme import SUN
from ..widgets import door, door_picture
from ..world.mooring import Mooring
from .crew import FROG, Berth, fitting
from .page import TOP
from .past.history import HistoryPage

_RIVALS = 410  # the width of water that they have
_DOOR = 200
_BELOW = Box(0, 836, 0, 222)  # the strip under the map


def _star_row(x: float, y: float, stars: int, size: float) -> Picture:
    return [
        icon("star" if star < stars else "star-empty", size).at(x + (star - 1) * size, y)
        for star in range(LANDED_GOAL)
    ]


class TripScene(HistoryPage):
    title = labels.TRIP
    jetty_top = None
    hangs = True

    def __init__(self, context: Context, play: Callable[[Stop], None], at: Stop | None) -> None:
        super().__init__(context)
        self._play, self._at = play, at
        self.stars: Mapping[str, int] = {}
        self._described = self._bound_for = STOPS[0]  # the second is open, and the door leads there

    def enter(self) -> None:
        super().enter()
        self._go_to(self._at or self._furthest)

    def read(self, index: Index) -> None:
        self.stars = progress(index.best_of_trip())

    def update(self, dt: float) -> None:
        furthest = self._furthest
        super().update(dt)
        if self._described is furthest is not self._furthest:  # games have been found meanwhile
            self._go_to(self._furthest)

    def focused(self, choice: Choice) -> None:
        super().focused(choice)
        self._described = STOP_BY_ID.get(choice.id, self._bound_for)
        if is_open(self._described, self.stars):
            self._bound_for = self._described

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
        ]
        box, stop = _BELOW._replace(x=self.boards()[0].right - _DOOR, w=_DOOR), self._bound_for
        water = sprite(f"waters/{stop.id}", door_picture(box))
        go = door("go", box, screens.SET_OFF, water, partial(self._play, stop), SUN)
        return [*sorted(choices, key=lambda choice: (choice.box.y, choice.box.x)), go]

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, 660, 1500)]

    def berths(self) -> list[Berth]:
        """Those who wait at the water that is described."""
        rivals, x = against(self._described.opponents)[1:], self.boards()[0].x + _RIVALS / 2
        step, scale = _RIVALS / len(rivals), fitting(1.2 * _RIVALS / len(rivals), 0.6)
        return [
            Berth(
                seat,
                Mooring(x + (place - (len(rivals) - 1) / 2) * step, 1044, scale),
                mood=Mood.GRIN,
                name=labels.seat_name(seat),
                rod=False,
            )
            for place, seat in enumerate(rivals)
        ]

    def content(self) -> Picture:
        sheet = self._sheet()
        stops = tuple(Point(box.cx - sheet.cx, box.cy - sheet.cy) for _, box in self._places())
        picture = [Chart(sheet.w, sheet.h, stops).over(sheet)]
        for stop, box in self._places():
            picture.append(plate(labels.WATERS[stop.id], self.theme, 230).at(box.cx, box.bottom + 36))
            if is_open(stop, self.stars):
                picture += _star_row(box.cx, box.bottom + 82, self.stars.get(stop.id, 0), 44)
            else:
                picture.append(icon("lock", 44).at(box.cx, box.bottom + 82))
        return picture + self._description(self._described)

    def buttons(self) -> Picture:
        """The player's animal waits at the furthest water that is open."""
        box = dict(self._places())[self._furthest]
        you = portrait(FROG, 88, Mood.GRIN).at(box.x - 10, box.y + 32)
        return [*super().buttons(), you]

    @property
    def _furthest(self) -> Stop:
        return [stop for stop in STOPS if is_open(stop, self.stars)][-1]

    def _go_to(self, stop: Stop) -> None:
        self._described = self._bound_for = stop
        self.say(screens.stop_aloud(stop))
        self.start = self.controller.focus = stop.id

    def _sheet(self) -> Box:
        return self.boards()[0].inset(14)

    def _places(self) -> list[tuple[Stop, Box]]:
        """Out along the upper row, and back along the lower."""
        cells = self._sheet().inset(60, 12).grid(4, 2)
        boxes = (Box.around(cell.cx, cell.cy - 46, 164, 164) for cell in cells[:4] + cells[:3:-1])
        return list(zip(STOPS, boxes, strict=True))

    def _description(self, stop: Stop) -> Picture:
        board = self.boards()[0]
        sign = _BELOW._replace(x=board.x + _RIVALS + 10, w=board.w - _RIVALS - _DOOR - 36)
        box = sign.inset(14)
        text = Box(box.x + 24, box.y + 10, box.w - 336, 56)
        picture = [signboard(sign), *paper(box), heading(text, labels.WATERS[stop.id], 44, "left")]
        picture.append(label(Box(text.x, text.bottom, text.w, 120), screens.stop_news(stop), 28, "left"))
        for stars, (goal, row) in enumerate(
            zip(screens.star_goals(stop), Box(box.right - 306, box.y + 16, 298, 162).down(3), strict=True), 1
        ):
            picture += [
                *_star_row(row.x + 45, row.cy, stars, 30),
                label(Box(row.x + 96, row.y, 202, row.h), goal, 24, "left"),
            ]
        return picture
