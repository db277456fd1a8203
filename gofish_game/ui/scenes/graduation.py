"""The end of the lesson, and one press into a real game."""

from gofish_game.arcade.lesson import RECORD
from gofish_game.words import labels, lesson

from ..art.animals import Mood, portrait
from ..art.basics import icon
from ..context import Context
from ..geometry import Box
from ..input.choice import Action, Choice
from ..paint.picture import Picture
from ..widgets import button
from .confetti import confetti
from .page import Page


class GraduationScene(Page):
    title = lesson.READY
    guard = 1.5

    def __init__(self, context: Context, play: Action) -> None:
        super().__init__(context)
        self._play = play

    def enter(self) -> None:
        self.sound("win")
        self.say(lesson.READY)

    def choices(self) -> list[Choice]:
        return [
            button(
                "play",
                Box.around(self.screen.box.cx, 820, 480, 150),
                labels.PLAY,
                "play",
                self._play,
                main=True,
            )
        ]

    def content(self) -> Picture:
        x = self.screen.box.cx
        cheering = [
            portrait(seat, 320, Mood.CHEER).at(x + side * 340, 440)
            for seat, side in zip(RECORD.seats[:2], (-1, 1), strict=True)
        ]
        return [*cheering, icon("trophy", 280).at(x, 440), *confetti(self.screen.whole, self.clock)]
