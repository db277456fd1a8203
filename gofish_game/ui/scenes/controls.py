"""F1: the controls, for every device."""

from gofish_game.words import labels, screens

from ..art.basics import heading, icon, label, panel, patch
from ..geometry import Box
from ..paint.picture import Picture
from ..theme import CREAM
from .page import Page


class ControlsScene(Page):
    title = labels.CONTROLS

    def content(self) -> Picture:
        box = self.screen.column(146, 860, 1560)
        head, *rows = box.inset(24).down(len(screens.CONTROLS) + 1)
        picture = [panel(box)]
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
