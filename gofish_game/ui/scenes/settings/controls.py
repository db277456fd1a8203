"""F1: the controls, for every device."""

from gofish_game.words import labels, screens

from ...art.basics import heading, icon, label, patch
from ...art.signboard import FRAME, paper
from ...geometry import Box
from ...paint.picture import Picture
from ...theme import CREAM
from ..crew import Berth, onlookers
from ..page import TOP, WIDTH, Page


class ControlsScene(Page):
    title = labels.CONTROLS
    jetty_top = None

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, 810, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, *self.boards())

    def content(self) -> Picture:
        box = self.boards()[0].inset(FRAME)
        head, *rows = box.inset(16).down(len(screens.CONTROLS) + 1)
        picture = paper(box)
        for name, drawing, cell in zip(
            screens.CONTROL_COLUMNS, ("keyboard", "mouse", "pad"), head.across(4)[1:], strict=True
        ):
            picture.append(icon(drawing, 60).at(cell.x + 44, cell.cy))
            picture.append(heading(Box(cell.x + 84, cell.y, cell.w - 88, cell.h), name, 34, "left"))
        for place, (line, row) in enumerate(zip(screens.CONTROLS, rows, strict=True)):
            if place % 2 == 0:
                picture.append(patch(row, CREAM))
            first, *cells = (cell.inset(16, 2) for cell in row.across(4))
            picture.append(heading(first, line[0], 32, "left"))
            picture += [label(cell, text, 30, "left") for cell, text in zip(cells, line[1:], strict=True)]
        return picture
