"""The last word before quitting would lose a game that the disk has refused."""

from gofish_game.store.faults import CannotSave
from gofish_game.words import files, labels, screens

from ...art.basics import icon, label, veil
from ...art.signboard import FRAME, paper, ropes, signboard
from ...context import Context
from ...geometry import Box
from ...input.choice import Offer
from ...paint.picture import Picture
from ...theme import INK
from ...widgets import button
from ..page import TOP, Titled

_GUARD = 0.5  # seconds: a press left over from quitting must not answer this too


class UnsavedScene(Titled):
    title = screens.NOT_SAVED
    floats = True

    def __init__(self, context: Context, why: CannotSave) -> None:
        super().__init__(context)
        self._why = why

    def offer(self) -> Offer:
        box = self._box
        stay, again, leave = Box(box.x + 50, box.bottom - 420, box.w - 100, 370).down(3, 20)
        choices = [
            button("stay", stay, labels.KEEP_PLAYING, "play", self.context.stack.pop),
            button("again", again, screens.TRY_AGAIN, "again", self._try_again, main=True),
            button("leave", leave, screens.QUIT_ANYWAY, "quit", self.context.quit),
        ]
        return Offer(choices, "again", guard=0 if self.context.instant else _GUARD)

    def picture(self) -> Picture:
        box = self._box
        sheet = box.inset(FRAME)._replace(h=380)
        return [
            *veil(self.screen.whole, self.screen.scale, INK, 0.55),
            *ropes(box, self.screen.whole),
            signboard(box),
            *self.title_sign(),
            *paper(sheet),
            icon("warning", 90).at(sheet.cx, sheet.y + 64),
            label(Box(sheet.x + 30, sheet.y + 116, sheet.w - 60, 244), files.unsaved(self._why), 36),
            *self.buttons(),
        ]

    @property
    def _box(self) -> Box:
        return self.screen.column(TOP + 10, 850, 900)

    def _try_again(self) -> None:
        if why := self.context.home.save_everything():
            self._why = why
            self.refused(screens.STILL_NOT_SAVED)
            self.context.notices.post(screens.STILL_NOT_SAVED, serious=True)
        else:
            self.context.quit()
