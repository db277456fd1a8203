"""What was skipped or guessed in reading a deck: the first remark on the board, and a page of them all."""

from collections.abc import Sequence

import pygame

from gofish_game.words import NOTHING, Line, editor

from ....art.basics import Panel, icon, label
from ....art.buttons import radius
from ....art.signboard import FRAME, paper
from ....context import Context
from ....geometry import Box
from ....input.choice import Choice
from ....paint.brush import Brush
from ....paint.picture import Art, Picture, art
from ....theme import CREAM
from ...crew import Berth, onlookers
from ...page import TOP, PagedPage

_HEIGHT = 170  # of each on the page
_ICON = 56


@art
class Note(Art):
    text: str

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, room = brush.sheet(self.w + 2, self.h + 2), self.w - _ICON - 60
        sheet.put(Panel(self.w, self.h, CREAM, radius(self.w, self.h), line=3))
        sheet.put(icon("hint", _ICON), 20 + (_ICON - self.w) / 2, -2)
        sheet.put(brush.text(self.text, room, self.h - 2, 27, align="left"), _ICON / 2)
        return sheet.surface


def remark_button(context: Context, remarks: Sequence[Line], box: Box) -> Choice:
    look = Note(box.w, box.h, str(editor.first_remark(remarks)))
    return Choice("remark", box, NOTHING, lambda: context.stack.push(RemarksScene(context, remarks)), look)


class RemarksScene(PagedPage):
    title = editor.REMARKS
    per_page = 4

    def __init__(self, context: Context, remarks: Sequence[Line]) -> None:
        super().__init__(context)
        self._remarks = remarks

    def count(self) -> int:
        return len(self._remarks)

    def choices(self) -> list[Choice]:
        return self.pager(self.screen.box.cx, 990)

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, len(self._remarks[self.shown]) * _HEIGHT + 2 * FRAME, 1280)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, self.boards()[0])

    def content(self) -> Picture:
        sheet, remarks = self.boards()[0].inset(FRAME), self._remarks[self.shown]
        picture = [*paper(sheet), *self.page_number(sheet.cx, 990)]
        for remark, row in zip(remarks, sheet.inset(24, 6).down(len(remarks)), strict=True):
            words = row._replace(x=row.x + _ICON + 20, w=row.w - _ICON - 20)
            picture += [
                icon("hint", _ICON).at(row.x + _ICON / 2, row.cy),
                label(words, remark, 32, "left"),
            ]
        return picture
