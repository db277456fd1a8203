"""The table as a scene: it plays a sitting's beats and offers its prompts, and knows no modes."""

from collections.abc import Callable

from gofish_game.match.beats import Beat, End, Prompt, Show, Think

from ...input.choice import Offer
from ...input.inputs import Input
from ...memo import Memo
from ...motion.script import advance
from ...paint.picture import Picture
from ...scene import Scene
from . import controls, cursor, hud, moments
from .table import Table
from .tasks import Task, task_for

_HOLD = 0.4  # holding a press this long runs on to the next choice
_RUNNING_ON = 10
_IDLE = 8  # seconds before the voice says what to do


class TableScene(Scene):
    def __init__(self, table: Table, finish: Callable[[], None]) -> None:
        super().__init__(table.context)
        self.table, self._finish = table, finish
        self._beat: Beat | None = None
        self._task: Task = task_for(table, table.sitting.beat)
        self._begun = self._reminded = False
        self._ticker, self._scoreboard = Memo(hud.ticker), Memo(hud.scoreboard)

    @property
    def busy(self) -> bool:
        return self.table.board.moving or not isinstance(self._beat, Prompt)

    def enter(self) -> None:
        self._follow()

    def hide_secrets(self) -> None:
        if self.table.sitting.hide():
            self._follow()

    def offer(self) -> Offer:
        offer = self._task.offer()
        return offer._replace(choices=[*offer.choices, *controls.choices(self.table, self._task)])

    def handle(self, input: Input) -> None:
        self._reminded = False
        self._follow()
        super().handle(input)
        if self.context.stack.top is self:
            self._run_on()

    def back(self) -> None:
        if not self._task.back():
            controls.pause(self.table)

    def update(self, dt: float) -> None:
        pace = self.context.pace * (_RUNNING_ON if self.controller.held > _HOLD else 1)
        table = self.table
        table.board.update(dt, 1 if isinstance(self._beat, Prompt) else pace)
        if table.pause and not advance(table.pause, dt * pace):
            table.pause = None
        if table.coaching:
            table.sitting.mark_assisted()
        if self.controller.idle > _IDLE and isinstance(self._beat, Prompt) and not self._reminded:
            self._reminded = True
            table.advise(self._task.instruction(aloud=True))
        self._run_on()
        if not self._begun:  # only now, since a prompt that lies under another screen must keep quiet
            self._begun = True
            self._task.begin()

    def picture(self) -> Picture:
        table, task = self.table, self._task
        board = table.board
        if task.covers:
            return task.picture() + self.buttons()
        if isinstance(self._beat, Prompt):
            board.dressing = cursor.dressed(table.dressing(board.view), board, self.controller, task.picked)
        return [
            *self._table_picture(),
            *task.picture(),
            *self.buttons(),
            *cursor.marks(board, self.controller, task.pointed_at()),
        ]

    def sound(self, effect: str) -> None:
        # While a hidden hand is up, even a click could tell the room something about it.
        if not self.table.sitting.revealed:
            self.table.announcer.sound(effect)

    def say(self, text: str) -> None:
        if isinstance(self._beat, Prompt):
            self.table.advise(text)

    def _table_picture(self) -> Picture:
        board = self.table.board
        return [
            *board.picture(self._beat.seat if isinstance(self._beat, Think) else None, self._task.wiggling()),
            *cursor.rings(board, self.controller),
            *self._ticker(board.told, board.staging, self.table.reminders),
            *self._scoreboard(board.told, board.staging),
        ]

    def _run_on(self) -> None:
        """Pass every beat that is over, but let only one computer choose in a frame."""
        self._follow()
        while not isinstance(self._beat, Prompt) and not (self.table.board.playing or self.table.pause):
            if isinstance(self._beat, End):
                self._finish()
                return
            thought = isinstance(self._beat, Think)
            self.table.answer()
            self._follow()
            if thought:
                return

    def _follow(self) -> None:
        """Take up the sitting's beat, if it has moved on."""
        table, board, beat = self.table, self.table.board, self.table.sitting.beat
        if beat is self._beat:
            return
        started, old = self._beat is not None, self._task
        self._beat, self._task = beat, task_for(table, beat)
        if isinstance(beat, Show) and not self.context.instant:
            board.play(moments.show(board, table.announcer, beat, table.dressing(beat.view)))
        else:
            board.show(beat.view, table.dressing(beat.view), talking=self._task.talking)
        pause = moments.pause(beat, table.announcer, table.cast, instant=self.context.instant)
        table.pause = pause if advance(pause) else None
        if started and self._task.covers and not old.covers:
            self.context.stack.wash(self._table_picture())
        self._begun = False
