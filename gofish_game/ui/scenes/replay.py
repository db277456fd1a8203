"""A finished game with all hands face up: step through it, or jump to the moments that the coach noticed."""

from collections import deque
from functools import partial

from gofish_game.coach import Verdict
from gofish_game.match.beats import Show
from gofish_game.match.record import Record
from gofish_game.match.replay import Replay
from gofish_game.packs.pack import Pack
from gofish_game.words import coach, labels, screens

from ..art.basics import Panel, disc, icon, panel, shout
from ..art.bubbles import bubble
from ..context import Context
from ..geometry import Box
from ..input.choice import Action, Choice, Offer
from ..input.inputs import Key
from ..memo import Memo
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import CREAM, SKY, SUN
from ..widgets import button
from .table import cursor, hud, moments
from .table.announcer import Announcer
from .table.board import Board
from .table.controls import open_log
from .table.rest import Dressing

_SIGNS = {Verdict.TAKEN: "tick", Verdict.MISSED: "hint", Verdict.HOPELESS: "cross"}


class ReplayScene(Scene):
    def __init__(self, context: Context, record: Record, pack: Pack) -> None:
        super().__init__(context)
        self._replay, self._total = Replay(record), len(record.asks)
        self._remarks = {remark.number: remark for remark in self._replay.remarks()}
        self.asks = 0  # how many have been made, or are being shown
        self._rested = 0  # where the table last stood still
        self.board = Board(context, record, pack, self._replay.view(0))
        self._announcer = Announcer(context, self.board.cast)
        self._coming: deque[Show] = deque()
        self._running = False
        self._ticker = Memo(hud.ticker)

    @property
    def busy(self) -> bool:
        return self.board.moving

    def offer(self) -> Offer:
        asks, layout = self.asks, self.board.layout
        earlier = max((number for number in self._remarks if number < asks), default=None)
        later = min((number for number in self._remarks if number > asks), default=None)
        more = asks < self._total
        controls: tuple[tuple[str, str, str, Action | str, tuple[str, ...]], ...] = (
            ("earlier", labels.PREVIOUS_MOMENT, "first", self._jump_or_say(earlier), (Key.PAGE_UP,)),
            (
                "step-back",
                labels.STEP_BACK,
                "previous",
                partial(self._jump, asks - 1) if asks else labels.NO_MORE,
                (),
            ),
            (
                "run",
                labels.PAUSE if self._running else labels.PLAY,
                "pause" if self._running else "play",
                self._run,
                (Key.PAUSE,),
            ),
            ("step", labels.STEP_FORWARD, "next", self._step if more else labels.NO_MORE, ()),
            ("later", labels.NEXT_MOMENT, "last", self._jump_or_say(later), (Key.PAGE_DOWN,)),
        )
        row = Box.around(layout.middle.cx, 722, min(layout.middle.w + 50, 900), 124).across(len(controls), 14)
        choices = [
            button(id, box, text, icon(picture, 44), act, keys=keys)
            for box, (id, text, picture, act, keys) in zip(row, controls, strict=True)
        ]
        back, log = layout.buttons.down(3, 20)[2], partial(open_log, self.context, self.board, whole=True)
        choices.append(button("back", back, labels.BACK, "back", self.context.stack.pop))
        choices.append(Choice("log", layout.ticker, labels.LOG, log, keys=(Key.LOG,)))
        return Offer(choices, "step")

    def update(self, dt: float) -> None:
        board = self.board
        board.update(dt, self.context.pace)
        if board.playing:
            return
        if self._coming and not self.context.instant:
            board.play(moments.show(board, self._announcer, self._coming.popleft(), Dressing()))
            return
        self._coming.clear()
        if self._rested != self.asks:
            self._rest()
        if self._running and self.asks < self._total:
            self._step()
        else:
            self._running = False

    def picture(self) -> Picture:
        board, layout = self.board, self.board.layout
        picture = (
            board.picture()
            + cursor.rings(board, self.controller)
            + self._ticker(board.told, board.staging, True)
        )
        place = screens.replay_place(self._rested, self._total)
        picture.append(shout(Box(*layout.score[:3], 70), place, 40, align="right"))
        if (remark := self._remarks.get(self.asks)) and self._rested == self.asks:
            sign = icon(_SIGNS[remark.verdict], 60)
            note = bubble(coach.remark(board.cast, remark), self.theme, layout.middle.w, 32, sign, CREAM)
            picture.append(note.at(layout.middle.cx, 572 - note.h / 2))
        return (
            picture
            + self._timeline(Box.around(layout.middle.cx, 618, min(layout.middle.w, 850), 16))
            + self.buttons()
        )

    def _timeline(self, bar: Box) -> Picture:
        """The whole game, with a sign at each of the coach's moments."""

        def x(asks: int) -> float:
            return bar.x + bar.w * asks / max(self._total, 1)

        signs = (
            icon(_SIGNS[remark.verdict], 36).at(x(number), bar.cy) for number, remark in self._remarks.items()
        )
        deck = Box.around(bar.cx, 690, min(bar.w + 50, 900) + 40, 220)
        return [
            panel(deck, SKY),
            Panel(bar.w + 16, bar.h, line=3).over(bar),
            disc(40, SUN).at(x(self._rested), bar.cy),
            *signs,
        ]

    def _jump_or_say(self, asks: int | None) -> Action | str:
        return screens.NO_MOMENTS if asks is None else partial(self._jump, asks)

    def _jump(self, asks: int) -> None:
        self.asks, self._running = asks, False
        self._coming.clear()
        self.context.speaker.hush()
        self._rest()

    def _rest(self) -> None:
        self._rested = self.asks
        self.board.show(self._replay.view(self.asks), Dressing(), talking=False)

    def _step(self) -> None:
        self._rest()
        self._coming = deque(self._replay.shows(self.asks))
        self.asks += 1

    def _run(self) -> None:
        if not self._running and self.asks == self._total:
            self._jump(0)
        self._running = not self._running
