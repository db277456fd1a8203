"""A page about past games. It opens from their index, and follows as that catches up with the folder."""

from gofish_game.store.index import Index
from gofish_game.words import screens

from ...art.bubbles import plate
from ...context import Context
from ...paint.picture import Picture
from ..page import TOP, Page

_READ_EVERY = 0.5  # seconds
_HURRY = 0.004  # seconds of each frame, on top of what any scene gives the survey
_WORTH_SAYING = 10  # games still to be read


class HistoryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._since_read: float | None = None  # None once it has read all there is
        self._to_count = 0

    def read(self, index: Index) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self._since_read is not None or super().busy

    def enter(self) -> None:
        self.context.home.survey.look_again()
        self._read()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._since_read is not None:
            survey = self.context.home.survey
            if survey.backlog:
                survey.work(_HURRY)
            self._since_read += dt
            if self._since_read > _READ_EVERY or not survey.under_way:
                self._read()

    def title_sign(self) -> Picture:
        if self._to_count < _WORTH_SAYING:
            return super().title_sign()
        counting = plate(screens.COUNTING.of(count=self._to_count), self.theme, 640)
        return [*super().title_sign(), counting.at(self.screen.box.cx, TOP - 16)]

    def _read(self) -> None:
        home = self.context.home
        self.read(home.index)
        self._since_read, self._to_count = 0 if home.survey.under_way else None, len(home.survey.backlog)
